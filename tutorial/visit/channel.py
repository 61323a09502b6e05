"""Each message acts once and in order, whatever the line does. `js/channel.js` is the other half.

Both sides number what they send, and repeat whatever the other has not confirmed in all that they
send next. So a lost, late or repeated envelope or answer does no harm, and nothing needs a timer.
"""

import json

from tutorial.table.layouts.base import Json
from tutorial.visit.messages import Envelope, Hello
from tutorial.visit.visit import Visit

_MOST_UNCONFIRMED = 500_000


class Channel:
    def __init__(self, name: str, hello: Hello, visit: Visit) -> None:
        self.name, self.visit = name, visit
        self.done, self._answers = hello.done, 0
        self._effects: list[tuple[int, Json]] = []
        """Each with the number of the first answer that had it."""
        visit.begin(hello)

    def follows(self, envelope: Envelope) -> bool:
        """False if the browser has been talking to another visit, which has been forgotten."""
        first = min(envelope.messages, default=0)
        is_in_step = envelope.heard <= self._answers and first <= self.done + 1
        return envelope.visit == self.name and is_in_step

    def receive(self, envelope: Envelope) -> None:
        self.visit.keeper.confirm(envelope.heard)
        self._effects = [(at, effect) for at, effect in self._effects if at > envelope.heard]
        while self._has_room and (message := envelope.messages.get(self.done + 1)):
            self.done += 1
            self.visit.take(message)
            self._gather_effects()

    @property
    def _has_room(self) -> bool:
        """A browser that confirms no file is sent no more. Its messages wait until it does."""
        sizes = (len(str(effect.get("bytes", ""))) + 100 for _, effect in self._effects)
        return sum(sizes) < _MOST_UNCONFIRMED

    def _gather_effects(self) -> None:
        self._effects += [(self._answers + 1, effect) for effect in self.visit.new_effects()]

    def answer(self) -> str:
        """An acknowledgement, the screen and the record's changes, which arrive all or none."""
        screen, keeper = self.visit.screen(), self.visit.keeper
        self._gather_effects()
        self._answers += 1
        return _written(
            visit=self.name,
            number=self._answers,
            done=self.done,
            screen=screen,
            effects=[effect | {"number": at} for at, effect in self._effects],
            slot=keeper.slot,
            changes=keeper.changes(self._answers),
        )


def unknown(envelope: Envelope) -> str:
    """The answer for a visit that is not known. The browser then says hello under a new name."""
    return _written(visit=envelope.visit, unknown=True)


def _written(**answer: object) -> str:
    text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()
