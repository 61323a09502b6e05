"""Opening what other people made: a link, an upload, or a file of the teacher's folder."""

from collections.abc import Callable, Iterator, Sequence
from zlib import crc32

from engine import BadFile
from engine.facts import fact
from engine.notation import read_number
from engine.text_files import decode
from lessons import Lesson
from lessons.puzzles.model import Puzzle
from tutorial.learning.own_line import KeptLesson
from tutorial.pages.projector import PROJECTOR_EXITS, projector_table
from tutorial.table.sitting import Sitting
from tutorial.teaching import links
from tutorial.teaching.drafts import UploadedFile
from tutorial.teaching.folder import own_files
from tutorial.teaching.materials import Material, shared_materials
from tutorial.teaching.opening import as_a_lesson, sit_down_to
from tutorial.visit import blocks
from tutorial.visit.blocks import Address, Block
from tutorial.visit.visit import Visit
from tutorial.voices import BadInput

_UPLOAD = "upload"
"""In place of a link, for a file that is too large for one."""


def open_upload(visit: Visit, data: bytes) -> None:
    """Raises `BadFile`."""
    cargo = links.carried(decode(data))
    try:
        visit.go({links.KEY: links.token(cargo)})
    except BadFile:
        UploadedFile().keep(visit.keeper, cargo.text)
        visit.go({links.KEY: _UPLOAD})


def open_page(visit: Visit, token: str) -> Iterator[Block]:
    def read() -> links.Carried:
        if token != _UPLOAD:
            return links.read_token(token)
        if not (text := UploadedFile().of(visit.keeper.record)):
            raise BadInput([fact("upload-forgotten")])
        return links.Carried(text)

    return _table_for(visit, {links.KEY: token}, read)


def own_page(visit: Visit, name: str) -> Iterator[Block]:
    def read() -> links.Carried:
        if (file := own_files()[name]).trouble:
            raise file.trouble
        return links.Carried(file.text)

    return _table_for(visit, {"own": name}, read)


def _table_for(visit: Visit, where: Address, read: Callable[[], links.Carried]) -> Iterator[Block]:
    item = read_number(visit.address.get("item", "1")) or 1

    def sit_down() -> Sitting:
        text, seat = read()
        materials: Sequence[Material] = shared_materials(text)
        label = fact("control-next-item" if len(materials) > 1 else "control-restart")
        material, onward = materials[(item - 1) % len(materials)], [("on", label)]
        if isinstance(material, Lesson | Puzzle) and not seat:
            name = f"{crc32(text.encode()):08x}/{item}"
            return KeptLesson(as_a_lesson(material), name, visit.keeper, onward)
        return sit_down_to(material, seat, onward, PROJECTOR_EXITS)

    try:
        following = {**where, "item": str(item + 1)}
        yield projector_table(visit, "opened", sit_down, {"on": lambda _: following})
    except BadFile as error:
        yield blocks.heading(visit.words.word("open-failed"), 1)
        yield blocks.trouble(error.text(visit.lang))
