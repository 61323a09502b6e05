"""What `pathshala` and `streamlit run` both serve. The settings are in `.streamlit`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from tutorial.web.compression import CompressedScripts
from tutorial.web.open_files import allow_many_open_files
from tutorial.web.shell import OwnPage
from tutorial.web.sockets import serve_socket
from tutorial.web.visits import Visits
from tutorial.web.warming import warming

# The script is imported late, because a component can be registered only with a running server.


def script() -> None:
    from tutorial.web.app import main

    main()


def _apologise(error: Exception) -> bool:
    from tutorial.web.app import apologise

    apologise()
    return True


@asynccontextmanager
async def _lifespan(_app: st.App) -> AsyncIterator[None]:
    allow_many_open_files()
    warming()
    yield


def parts() -> dict[str, Any]:
    """For `st.App`, besides the script."""
    visits = Visits()

    async def socket(connection: WebSocket) -> None:
        await serve_socket(connection, visits)

    return {
        "lifespan": _lifespan,
        # Under any path, because the app's own is not known until Streamlit has read its settings.
        "routes": [WebSocketRoute("/{base:path}visit", socket)],
        "middleware": [Middleware(OwnPage), Middleware(CompressedScripts)],
        "on_script_error": _apologise,
    }
