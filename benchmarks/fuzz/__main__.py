"""Fuzz one reader: `python -m benchmarks.fuzz READER [--minutes 3] [--seed 1]`.

It needs `pip install atheris`. A find is an input that raises anything but one of our own errors,
or that takes too long. Each is saved, and `--replay FILE` runs it again with its traceback.
"""

import os
import signal
import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from time import process_time

import atheris

SECONDS_AN_INPUT = 20
"""Of CPU time, with the code several times slower for being watched."""
_SECONDS_A_REPORT = 15
_PACKAGES = ("engine", "lessons", "tutorial")
_ROOT = Path(__file__).parents[2]


class Hang(BaseException):
    """No `except Exception` may swallow it."""


def _hang(*_):
    raise Hang


class Campaign:
    def __init__(self, name, reader, mutator, minutes):
        self.name, self.reader, self.mutator, self.minutes = name, reader, mutator, minutes
        self.folder = Path(mkdtemp(prefix=f"fuzz-{name}-"))
        self.outcomes, self.places, self.slowest = Counter(), set(), 0.0
        self.began = self.told_at = process_time()

    def mutate(self, data, most_bytes, seed):
        return self.mutator.changed(data, Random(seed), atheris.Mutate)[:most_bytes]

    def run(self, data):
        began = process_time()
        signal.setitimer(signal.ITIMER_PROF, SECONDS_AN_INPUT)
        try:
            self.outcomes["accepted" if self.reader(data) else "refused"] += 1
        except (Exception, Hang) as error:
            self._note(error, data)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        if (spent := process_time() - began) > self.slowest:
            self.slowest = spent
            (self.folder / "slowest").write_bytes(data)
        is_over = process_time() - self.began > self.minutes * 60
        if is_over or process_time() - self.told_at > _SECONDS_A_REPORT:
            self._report()
        if is_over:
            os._exit(bool(self.places))  # libFuzzer stops only by the wall clock, if at all.

    def _note(self, error, data):
        self.outcomes["failed"] += 1
        frames = traceback.extract_tb(error.__traceback__)
        last = [frame for frame in frames if frame.filename.startswith(str(_ROOT))][-1]
        place = f"{type(error).__name__} at {Path(last.filename).relative_to(_ROOT)}:{last.lineno}"
        if place not in self.places:
            self.places.add(place)
            (path := self.folder / f"find-{len(self.places)}").write_bytes(data)
            print(f"{path}: {place}: {ascii(error)[:200]}", flush=True)

    def _report(self):
        self.told_at = process_time()
        print(
            f"{self.name}: {self.outcomes.total()} runs in "
            f"{(self.told_at - self.began) / 60:.1f} CPU minutes, "
            f"{self.outcomes['accepted']} accepted, {len(self.places)} finds; "
            f"{self.folder / 'slowest'} took {self.slowest:.1f} s",
            flush=True,
        )


def main():
    with atheris.instrument_imports(include=_PACKAGES):
        from benchmarks.fuzz.mutations import Mutator
        from benchmarks.fuzz.readers import READERS
        from benchmarks.fuzz.seeds import SEEDS

    parser = ArgumentParser(prog="python -m benchmarks.fuzz", description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--minutes", type=float, default=3, help="of CPU time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--replay", type=Path, metavar="FILE")
    options = parser.parse_args()
    reader = READERS[options.reader]
    if options.replay:
        print("accepted" if reader(options.replay.read_bytes()) else "refused")
        return
    mutator = Mutator(list(SEEDS[options.reader]()))
    campaign = Campaign(options.reader, reader, mutator, options.minutes)
    signal.signal(signal.SIGPROF, _hang)
    flags = [f"-seed={options.seed}", "-max_len=200000", "-len_control=0", "-mutate_depth=1"]
    flags += ["-verbosity=0", f"-artifact_prefix={campaign.folder}/"]
    atheris.Setup([sys.argv[0], *flags], campaign.run, custom_mutator=campaign.mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
