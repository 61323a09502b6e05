"""A browser's envelopes, taken as the server takes them, and real ones to start from."""

import json
import logging
import os
import random
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.browser_tab import Json, Scripts
from engine.catalogue import GAMES
from lessons.catalogue import lessons_of
from lessons.puzzles.catalogue import puzzles
from tutorial.classroom import membership
from tutorial.classroom.access import hashed, secret_from
from tutorial.classroom.database import records
from tutorial.classroom.teachers import Teacher, make_class
from tutorial.data_folder import VARIABLE
from tutorial.pages.routes import new_visit
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.visit.channel import Channel, unknown
from tutorial.visit.messages import read_envelope
from tutorial.visit.visit import Visit

ON_SHOW = 0
"""In a tap, it stands for the serial of the table on show, which is random."""
_CODE, _KEY = "123456", secret_from("fuzz")
_SCRATCH = TemporaryDirectory(prefix="fuzz-class-")


class Line:
    """`_VisitLine` of `tutorial/web/sockets.py`, without its socket and threads."""

    def __init__(self) -> None:
        self._channel: Channel | None = None
        self._serial = ON_SHOW

    def take(self, text: str) -> Json:
        """Raises `BadMessage`."""
        envelope = read_envelope(
            text.replace(f'"serial": {ON_SHOW},', f'"serial": {self._serial},')
        )
        if self._channel and self._channel.name != envelope.visit:
            self.close()
        if not self._channel and envelope.hello:
            # A new address, so that no input pays for the wrong codes of earlier ones.
            self._channel = Channel(envelope.visit, envelope.hello, new_visit(ip=token_hex()))
        if not self._channel or not self._channel.follows(envelope):
            return _as_a_browser_reads(unknown(envelope))
        self._channel.receive(envelope)
        answer = _as_a_browser_reads(self._channel.answer())
        for block in answer["screen"]["blocks"]:
            self._serial = block["screen"]["serial"] if block["kind"] == "table" else self._serial
        return answer

    def close(self) -> None:
        if self._channel:
            self._channel.visit.close()
        self._channel = None


def _as_a_browser_reads(text: str) -> Json:
    def refuse(constant: str) -> None:
        raise ValueError(f"{constant} is not JSON")

    answer: Json = json.loads(text.encode(), parse_constant=refuse)
    return answer


class _Raising(logging.Handler):
    """A visit logs the error of a page that fails, and apologises. Here it is a find."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        raise error or AssertionError(record.getMessage())


@contextmanager
def fresh_server() -> Iterator[Line]:
    """With one class, which is being asked."""
    with (
        patch.dict(os.environ, {VARIABLE: _SCRATCH.name}),
        patch.object(logging.getLogger(Visit.__module__), "handlers", [_Raising()]),
    ):
        records().path.write_bytes(_class_file())
        random.seed(0)
        line = Line()
        try:
            yield line
        finally:
            line.close()
            records().close()


def _teachers_record() -> str:
    membership.teach(keeper := Keeper(), Teacher(records(), _KEY))
    return files.dumps(keeper.record)


@cache
def _class_file() -> bytes:
    make_class(records(), "Class 7", "")
    with records().transaction(writes=True) as db:
        db.execute("UPDATE classes SET code = ?, key_hash = ?", [_CODE, hashed(_KEY)])
    teacher = _Person(line := Line(), "demo=t.follow", _teachers_record())
    teacher.tap("forward")
    teacher.tap("ask", "0")
    line.close()
    records().close()
    return records().path.read_bytes()


class _Person(Scripts):
    """Each envelope is answered at once, and noted."""

    def __init__(self, line: Line, address: str, record: str = "") -> None:
        super().__init__(self._exchange, address, record)
        self._line, self.waiting = line, []
        self.sent: list[Json] = []
        self.flush()

    def _exchange(self, envelope: Json) -> None:
        messages = [m | {"serial": ON_SHOW} if "serial" in m else m for m in envelope["messages"]]
        self.sent.append(envelope | {"messages": messages})
        self.receive(self._line.take(json.dumps(envelope)))

    def outlive_the_server(self) -> None:
        self.receive({"visit": self.sent[-1]["visit"], "unknown": True})

    def wander(self, dice: random.Random) -> None:
        """Does one of the things that the page offers."""
        if self.screen:
            self.tap(*dice.choice([*_taps(self.screen), ("hint", "")]))
        elif controls := list(self.controls()):
            control = dice.choice(controls)
            self.press(control["do"], dice.choice(_values(control)))


def _taps(screen: Json) -> Iterator[tuple[str, str]]:
    if screen.get("more"):
        yield from [("more", "")] * 100
    for option in (screen.get("question") or {}).get("options", ()):
        yield "answer", option["key"]
    tries = [move for card in screen["cards"].values() for move in card["tries"]]
    yield from (("move", move["move"]) for move in (*tries[:3], *screen["buttons"]))
    yield from ((control["do"], "") for control in screen["controls"])


def _values(control: Json) -> list[str]:
    match control:
        case {"options": options}:
            return [value for value, _ in options]
        case {"rows": rows}:
            return [card for row in rows for card in row]
        case {"kind": "file"}:
            return [b64encode(b'game = "twenty-nine"\nseed = 7\nmoves = ["1 bid 17"]').decode()]
        case {"kind": "field"}:
            return ["Rina", "১৭", "25"]
    return [""]


def _addresses() -> Iterator[str]:
    yield from ("", "page=glossary", "page=progress", "class=new", "rule=t.follow")
    for game in GAMES:
        pages = ("course", "practice", "puzzles", "rules", "teach", "test", "mistakes", "room")
        yield from (f"{page}={game}" for page in (*pages, "play", "referee", "referee"))
        yield from (f"lesson={lesson}" for lesson in lessons_of(game)[:3])
        yield next(f"puzzle={name}" for name, puzzle in puzzles().items() if puzzle.game == game)


def _recorded(address: str, opening: Callable[[_Person], None], teaches: bool = False) -> str:
    dice = random.Random(address)
    with fresh_server() as line:
        person = _Person(line, address, _teachers_record() if teaches else "")
        opening(person)
        for step in range(6):
            person.wander(dice)
            if step == 3:
                person.outlive_the_server()
        person.send("speak", lang="en")
        person.send("stored", slots={"1": files.dumps(Keeper().record)}, cannotSave=False)
        person.send("go", address=address, step=False)
    return json.dumps({"envelopes": person.sent})


def _join(person: _Person) -> None:
    person.press("name", "রিনা")
    person.press("join")


def exchanges(samples: Path) -> Iterator[str]:
    yield from (_recorded(address, lambda _: None) for address in _addresses())
    for path in sorted(samples.glob("links/*")):
        yield _recorded(path.read_text("utf-8").strip().rpartition("?")[2], lambda _: None)
    yield from (_recorded(f"play={game}", lambda person: person.press("deal")) for game in GAMES)
    yield _recorded(f"class={_CODE}", _join)
    yield _recorded("demo=t.follow", lambda person: person.tap("reveal"), teaches=True)
    yield _recorded("demo=t.follow", lambda person: person.tap("done"), teaches=True)
