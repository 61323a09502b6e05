"""Lists each mutant that survives the rule tests and is not in `equivalents.toml`. Needs Linux."""

import sys
import tomllib
from collections import Counter
from pathlib import Path

from benchmarks.mutation.mutants import mutants_of
from benchmarks.mutation.trials import SURVIVED, Bench

BOTH = (
    "candidates dealing events flow game knowledge match moves options pack previews rules "
    "scoring state view"
)
FOLDERS = {
    "engine/twenty_nine": f"{BOTH} auction pairs singles teams tricks",
    "engine/continental": f"{BOTH} contracts meld_search melds setups/positions table_melds",
    "engine": "packs seats shuffling surplus",
}
SOURCES = [Path(folder, f"{name}.py") for folder in FOLDERS for name in FOLDERS[folder].split()]
TESTS = Path("tests/engine")
RULE_TESTS = (
    "test_*_rules.py",
    "test_*_told.py",
    "test_*_positions.py",
    "test_known_faults.py",
    "test_meld_search.py",
)


def _equivalents() -> dict[str, str]:
    """The kind of each mutant that no test could tell from the real thing."""
    kinds = tomllib.loads(Path(__file__).with_name("equivalents.toml").read_text(encoding="utf-8"))
    return {name: kind for kind, group in kinds.items() for name in group["mutants"]}


def _bench() -> Bench:
    sys.path.append(str(TESTS.resolve()))
    sys.dont_write_bytecode = False  # The engine is imported again for each changed constant.
    return Bench([path.stem for name in RULE_TESTS for path in sorted(TESTS.glob(name))], SOURCES)


def _summary(fates: Counter[str]) -> str:
    counts = (f"{times} {fate}" for fate, times in fates.most_common())
    return ", ".join([f"{fates.total()} mutants", *counts])


def main(paths: list[Path]) -> int:
    bench, equivalents, total = _bench(), _equivalents(), Counter()
    for path in paths:
        bench.control(path)
        fates = Counter()
        for mutant in mutants_of(path):
            kind = equivalents.pop(mutant.name, None)
            fate = f"equivalent ({kind})" if kind else bench.fate_of(mutant)
            if fate == SURVIVED:
                print(f"  line {mutant.line}, {mutant.name}", flush=True)
            fates[fate] += 1
        print(f"{path}: {_summary(fates)}", flush=True)
        total += fates
    print(f"{len(paths)} files, {len(bench.tests)} tests: {_summary(total)}")
    for name in equivalents if paths == SOURCES else ():
        print(f"Listed, but no longer made: {name}")
    return bool(total[SURVIVED])


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]] or SOURCES))
