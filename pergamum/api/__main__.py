import sys
from contextlib import suppress

import uvicorn

from pergamum.api.app import create_app
from pergamum.api.server import Server
from pergamum.domain.errors import PergamumError
from pergamum.logs import configure_logging
from pergamum.services.runtime import Runtime, prepare_to_serve
from pergamum.settings import Settings


def main() -> None:
    settings = Settings()
    config = uvicorn.Config(
        create_app(Runtime.open(settings)),
        host=settings.api_host,
        port=settings.api_port or 8000,
        log_config=None,
        access_log=False,  # its lines would hold what people search for
        timeout_graceful_shutdown=5,
    )
    prepare_to_serve()
    with suppress(KeyboardInterrupt):
        Server(config).run()


if __name__ == "__main__":
    configure_logging()
    try:
        main()
    except PergamumError as error:
        sys.exit(str(error))
