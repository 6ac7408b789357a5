"""The HTTP server."""

import socket

import uvicorn


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for every reply to finish, and a stream of changes would keep it waiting.
        self.config.app.state.changes.end_streams()  # type: ignore[union-attr]
        await super().shutdown(sockets)
