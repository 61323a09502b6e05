"""Running the tests against one mutant. No file is changed."""

import gc
import os
import pickle
import resource
import signal
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from itertools import count, product
from pathlib import Path
from textwrap import indent
from time import process_time
from types import CodeType, FunctionType

import pytest

from benchmarks.mutation.mutants import Mutant

KILLED, TIMED_OUT, SURVIVED = "killed", "timed out", "survived"
_MOST_BYTES = 2 << 30
_SLOW_SECONDS = 0.1
_OURS = tuple(f"{Path.cwd() / folder}/" for folder in ("engine", "tests"))

Place = tuple[str, str]
"""A function's file and qualified name."""


@dataclass
class Test:
    module: str
    number: int
    seconds: float
    calls: set[Place]
    last_kill: int = 0

    @cached_property
    def folders(self) -> set[str]:
        return {str(Path(file).parent) for file, _ in self.calls}


@cache
def _cases(module: str) -> list[Callable[[], None]]:
    """A module's tests, with their parameters. Starting pytest would cost more than they do."""
    cases = []
    for name, test in vars(import_module(module)).items():
        if name.startswith("test_"):
            marks = [mark for mark in getattr(test, "pytestmark", ()) if mark.name == "parametrize"]
            for rows in product(*(mark.args[1] for mark in marks)):
                given = {}
                for (names, _), row in zip((mark.args for mark in marks), rows, strict=True):
                    given.update(
                        {names: row} if isinstance(names, str) else zip(names, row, strict=True)
                    )
                cases.append(partial(test, **given))
    return cases


def _forked(work: Callable[[], tuple[str, int]]) -> tuple[str, int]:
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            os.write(writer, pickle.dumps(work()))
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(writer)
    os.waitpid(child, 0)
    with os.fdopen(reader, "rb") as pipe:
        return pickle.load(pipe)


def _place(code: CodeType) -> Place:
    return code.co_filename, code.co_qualname


def _watched(work: Callable[[], object]) -> tuple[float, set[Place]]:
    called, began = {}, process_time()
    sys.settrace(lambda frame, *_: called.__setitem__(id(frame.f_code), frame.f_code))
    work()
    sys.settrace(None)
    return process_time() - began, set(map(_place, called.values()))


def _time_out(*_: object) -> None:
    raise TimeoutError


def _first_to_fail(tests: list[Test]) -> tuple[str, int]:
    """What becomes of the code as it now is, and the place of the test that fails."""
    for place, test in enumerate(tests):
        try:
            signal.setitimer(signal.ITIMER_PROF, 1 + 5 * test.seconds)
            _cases(test.module)[test.number]()
        except (Exception, pytest.fail.Exception) as error:
            return TIMED_OUT if isinstance(error, TimeoutError) else KILLED, place
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return SURVIVED, 0


class Bench:
    """The tests, with the functions that each one calls."""

    def __init__(self, modules: list[str], paths: list[Path]) -> None:
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
        signal.signal(signal.SIGPROF, _time_out)
        _, self._called_on_import = _watched(lambda: [_cases(module) for module in modules])
        files, things = {str(path.resolve()) for path in paths}, gc.get_objects()
        self._functions = {_place(f.__code__): f for f in things if type(f) is FunctionType}
        self._caches = [
            item
            for item in things
            if type(item) is type(_cases) and sys.modules[item.__module__].__file__ in files
        ]
        self._clock = count(1)
        self.tests = []
        for module in modules:
            for number, case in enumerate(_cases(module)):
                self._forget()
                self.tests.append(Test(module, number, *_watched(case)))
        gc.freeze()

    def control(self, path: Path) -> None:
        """A kill means nothing unless the file as it is survives the same handling."""
        file, source = str(path.resolve()), path.read_text(encoding="utf-8")
        if _forked(partial(_imported_again, file, source, self.tests[::10]))[0] != SURVIVED:
            raise SystemExit(f"The tests fail when {path} is imported again, unchanged")

    def fate_of(self, mutant: Mutant) -> str:
        place = str(mutant.path.resolve()), mutant.scope
        swappable = mutant.function and place not in self._called_on_import
        if swappable:
            tests = [test for test in self.tests if place in test.calls]
        else:
            tests = [test for test in self.tests if str(Path(place[0]).parent) in test.folders]
        tests.sort(key=lambda test: (test.seconds > _SLOW_SECONDS, -test.last_kill, test.seconds))
        if swappable:
            fate, killer = self._with_code_swapped(self._functions[place], mutant, tests)
        else:
            fate, killer = _forked(partial(_imported_again, place[0], mutant.module, tests))
        if fate != SURVIVED:
            tests[killer].last_kill = next(self._clock)
        return fate

    def _with_code_swapped(
        self, function: FunctionType, mutant: Mutant, tests: list[Test]
    ) -> tuple[str, int]:
        # Inside a class, so that `super()` compiles.
        code = compile("class _:\n" + indent(mutant.function, " "), mutant.path, "exec")
        for name in ("_", function.__code__.co_name):
            code = next(item for item in code.co_consts if getattr(item, "co_name", "") == name)
        self._forget()
        sound, function.__code__ = function.__code__, code
        fate, killer = _first_to_fail(tests)
        function.__code__ = sound
        self._forget()
        if fate != SURVIVED and _first_to_fail([tests[killer]])[0] != SURVIVED:
            raise SystemExit(f"Some cache has kept the work of a mutant, at {mutant.name}")
        return fate, killer

    def _forget(self) -> None:
        for cached in self._caches:
            cached.cache_clear()


def _imported_again(file: str, source: str, tests: list[Test]) -> tuple[str, int]:
    """Forget the module, and each of ours that was loaded after it and so may rest on it."""
    files = {name: getattr(module, "__file__", None) or "" for name, module in sys.modules.items()}
    for name in list(files)[list(files.values()).index(file) :]:
        if files[name].startswith(_OURS):
            package, _, last = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], last)
            del sys.modules[name]
    _cases.cache_clear()
    code, get_code = compile(source, file, "exec"), SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: (
        code if loader.path == file else get_code(loader, name)
    )
    return _first_to_fail(tests)
