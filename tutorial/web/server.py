"""What `pathshala` serves. Streamlit reads the settings in `.streamlit` beside this file."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Thread

import streamlit as st
from starlette.middleware import Middleware

from engine.words import LANGUAGES
from tutorial.web.compression import CompressedScripts
from tutorial.web.preloading import PreloadedScripts

# The pages are imported late, because a component can be registered only with a running server.


def _page() -> None:
    from tutorial.web.app import main

    main()


def _apologise(error: Exception) -> bool:
    from tutorial.web.app import apologise

    return apologise(error)


def _get_ready() -> None:
    """Load now what the first visitors would have to wait for."""
    from lessons.puzzles.catalogue import puzzles
    from tutorial.table.font import bengali_font
    from tutorial.web.app import loaded_voice

    for lang in LANGUAGES:
        loaded_voice(lang)
    bengali_font()
    puzzles()
    # All this lives for ever, and a collection that looked through it would hold up every tap.
    gc.freeze()


@asynccontextmanager
async def _lifespan(_app: st.App) -> AsyncIterator[None]:
    Thread(target=_get_ready, daemon=True).start()
    yield


def make_app() -> st.App:
    quicker = [Middleware(PreloadedScripts), Middleware(CompressedScripts)]
    return st.App(_page, lifespan=_lifespan, middleware=quicker, on_script_error=_apologise)
