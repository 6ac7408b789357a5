"""The HTTP API."""

from fastapi import FastAPI
from sqlalchemy import text

from pergamum import __version__
from pergamum.api import problems
from pergamum.api.changes import ChangeFeed
from pergamum.api.limits import BodyLimit
from pergamum.api.routes import (
    administration,
    board,
    cases,
    content,
    extraction,
    hecate,
    history,
    knowledge,
    proposals,
    review,
    source,
    uploads,
)
from pergamum.domain.wire.common import Problem
from pergamum.services.runtime import Runtime

_ROUTES = (
    board,
    cases,
    uploads,
    source,
    content,
    extraction,
    proposals,
    review,
    hecate,
    knowledge,
    history,
    administration,
)


def create_app(runtime: Runtime) -> FastAPI:
    changes = ChangeFeed(runtime.engine)
    app = FastAPI(
        title="Pergamum Pulse",
        version=__version__,
        lifespan=changes.running,
        # FastAPI's pages load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem, "content": {problems.MEDIA_TYPE: {}}}},
        generate_unique_id_function=lambda route: route.name,
        telemetry={
            "tracing": False,
            "metrics": False,
            "logs": False,
            "operation_spans": False,
            "auto_configure": False,
        },
    )
    app.state.runtime, app.state.changes = runtime, changes
    app.add_middleware(BodyLimit, max_upload_bytes=runtime.settings.max_upload_bytes)
    problems.install(app)
    for module in _ROUTES:
        app.include_router(module.router, prefix="/pp")

    @app.get("/healthz", tags=["Operations"])
    def health() -> dict[str, str]:
        with runtime.engine.connect() as connection:
            connection.execute(text("SELECT 1"))
        return {"status": "ok"}

    return app
