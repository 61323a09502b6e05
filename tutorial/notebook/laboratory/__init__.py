"""Estimates with their intervals, and charts of them, in the notebook's language."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from engine.pictures import drawn_in
from engine.words import Voice
from tutorial.notebook.pictures.charts import Bar, bar_chart, column_chart
from tutorial.notebook.pictures.picture import Picture
from tutorial.voices import voice

_SURE = 1.96
"""Standard errors, for a 95% interval."""
_MOST_COLUMNS = 400


def _words() -> Voice:
    return voice(drawn_in()[0])


def _need(least: int, found: Sized) -> None:
    if len(found) < least:
        raise ValueError(_words().word("lab-too-few", least=least, found=len(found)))


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float
    is_share: bool

    def __repr__(self) -> str:
        value, low, high = map(self._spelled, (self.value, self.low, self.high))
        figure = _words().word("lab-percent", figure=value) if self.is_share else value
        return (
            figure
            if self.low == self.high
            else _words().word("lab-interval", figure=figure, low=low, high=high)
        )

    def _spelled(self, number: float) -> str:
        scale = 100 if self.is_share else 1
        is_fine = 0 < scale * (self.high - self.low) < 0.2 or 0 < scale * abs(self.value) < 1
        text = f"{scale * number:z.{2 if is_fine else 1}f}"
        return "".join(
            _words().number(int(sign)) if sign.isdigit() else sign for sign in text
        ).replace("-", "−")


def share(trials: Iterable[object]) -> Estimate:
    """How often they are true, with Wilson's interval, which holds for rare events too."""
    outcomes = [bool(trial) for trial in trials]
    _need(1, outcomes)
    seen, spread = fmean(outcomes), _SURE**2 / len(outcomes)
    middle = (seen + spread / 2) / (1 + spread)
    doubt = sqrt(spread * seen * (1 - seen) + spread**2 / 4) / (1 + spread)
    return Estimate(seen, max(middle - doubt, 0), min(middle + doubt, 1), is_share=True)


def mean(values: Iterable[float]) -> Estimate:
    """Of two or more independent values."""
    found = list(values)
    _need(2, found)
    middle, doubt = fmean(found), _SURE * stdev(found) / sqrt(len(found))
    return Estimate(middle, middle - doubt, middle + doubt, is_share=False)


def bars(title: str, figures: Mapping[object, Estimate | float]) -> Picture:
    """A bar for each estimate. A plain number is a share that is known exactly."""
    _need(1, figures)
    rows = []
    for label, figure in figures.items():
        known = figure if isinstance(figure, Estimate) else Estimate(figure, figure, figure, True)
        name = _words().number(label) if isinstance(label, int) else str(label)
        rows.append(Bar(name, known.value, repr(known), (known.low, known.high)))
    return bar_chart(title, rows)


def histogram(title: str, values: Iterable[float], at_least: int) -> Picture:
    """How often each whole number was the nearest. Those that reach `at_least` stand out."""
    words, counts = _words(), Counter(round(value) for value in values)
    _need(1, counts)
    low, high = min(counts), max(counts)
    if high - low >= _MOST_COLUMNS:
        raise ValueError(words.word("lab-too-wide", low=low, high=high, most=_MOST_COLUMNS))
    columns = [(words.number(n), counts[n], n >= at_least) for n in range(low, high + 1)]
    told = words.word("lab-spread", low=low, high=high, usual=counts.most_common(1)[0][0])
    return column_chart(title, columns, told)
