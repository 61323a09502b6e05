"""Reading the words and the course once, before anyone's page. After a restart a whole class asks
at one instant, and each of them would read it all.
"""

import asyncio
import gc
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from engine.words import LANGUAGES


def _read_what_every_page_needs() -> None:
    from lessons import course
    from tutorial import pages
    from tutorial.pages.routes import routes
    from tutorial.table.vocabulary import vocabulary

    for lang in LANGUAGES:
        vocabulary(lang)
    list(course().values())
    routes()
    for module in iter_modules(pages.__path__, "tutorial.pages."):
        import_module(module.name)


def _read_the_rest() -> None:
    from engine.wasm.machine import load
    from lessons.puzzles.catalogue import puzzles
    from tutorial.table.font import bengali_font

    bengali_font()
    puzzles()
    load()
    # All this lives for ever, and a collection that looked through it would hold up every tap.
    gc.freeze()


@cache
def warming() -> Future[None]:
    """The first call starts it."""
    reader = ThreadPoolExecutor(1)
    needed = reader.submit(_read_what_every_page_needs)
    reader.submit(_read_the_rest)
    reader.shutdown(wait=False)
    return needed


async def warmed() -> None:
    await asyncio.shield(asyncio.wrap_future(warming()))
