"""What the widgets of a teacher's form do. Each deed is done once and whole, before the drawing.

Streamlit drops the callbacks that are left when a newer message cuts a run short. So a callback
only puts its deed in a queue, which outlasts the run.
"""

import logging
from collections.abc import Callable
from secrets import token_hex
from typing import NamedTuple

from engine.facts import Fact, fact
from engine.verdicts import UserError
from tutorial.pages.routes import find
from tutorial.visit.visit import Visit
from tutorial.voices import Refused

Deed = Callable[[], Fact | None]
"""It may return good news, or raise `UserError`. It reads any widget's value before it acts."""


class Remark(NamedTuple):
    told: Fact | UserError
    under: str
    """The key of a control, or nothing for the top of the form."""
    page: tuple[str, str]


class Deeds:
    def __init__(self) -> None:
        self.name = token_hex(8)
        self.remark: Remark | None = None
        self.confirming = ""
        """The second question that is open. Any other deed closes it."""
        self._edits: list[tuple[Deed, str]] = []
        self._presses: list[tuple[Deed, str]] = []
        self._spent: set[str] = set()

    def on_change(self, deed: Deed, under: str = "") -> Callable[[], None]:
        return lambda: self._edits.append((deed, under))

    def on_press(self, key: str, deed: Deed, under: str = "") -> Callable[[], None]:
        """A second press does nothing until the result of the first has been drawn."""

        def pressed() -> None:
            if key not in self._spent:
                self._spent.add(key)
                self._presses.append((deed, under))

        return pressed

    def do(self, visit: Visit) -> bool:
        """Whether there were any. Edits first, so that text entered by the same tap counts."""
        has_any = bool(self._edits or self._presses)
        if self._presses or (self.remark and self.remark.page != find(visit.address)):
            self.remark = None
        for queue in (self._edits, self._presses):
            while queue:
                (deed, under), self.confirming = queue[0], ""
                if told := _outcome(deed):
                    self.remark = Remark(told, under, find(visit.address))
                queue.pop(0)
        return has_any

    def all_drawn(self) -> None:
        self._spent.clear()


def _outcome(deed: Deed) -> Fact | UserError | None:
    try:
        return deed()
    except UserError as error:
        return error
    except Exception:
        logging.getLogger(__name__).exception("a deed failed")
        return Refused([fact("page-failed")])
