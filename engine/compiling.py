"""How the inner loops are compiled. Importing this imports Numba."""

from collections.abc import Callable
from pickle import UnpicklingError
from typing import Any, TypeVar, cast

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])


def compiled(signature: str) -> Callable[[F], F]:
    def compile_now(function: F) -> F:
        # Nothing here allocates, so reference counting is turned off.
        options: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}
        try:
            try:
                return cast(F, njit(signature, cache=True, **options)(function))
            except (EOFError, UnpicklingError):  # A power cut has left the cache cut short.
                njit(cache=True, **options)(function).recompile()  # This empties it.
                return cast(F, njit(signature, cache=True, **options)(function))
        except (RuntimeError, OSError):  # Neither the package nor the user's cache is writable.
            return cast(F, njit(signature, **options)(function))

    return compile_now
