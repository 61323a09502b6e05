"""Taking progress to another device."""

from collections.abc import Iterator
from functools import partial

from engine import BadFile
from engine.facts import Fact, fact
from engine.text_files import MOST_BYTES, decode
from tutorial.learning.activities import summary
from tutorial.progress import files
from tutorial.progress.clashes import Holding, Opened, open_file
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button
from tutorial.visit.visit import Visit
from tutorial.voices import BadInput


def progress_page(visit: Visit) -> Iterator[Block]:
    keeper, words = visit.keeper, visit.words

    def export() -> None:
        text = files.dumps(keeper.record.without_secrets())
        visit.save_file("pathshala-progress.json", text.encode())

    yield blocks.heading(words.word("progress"), 1)
    yield blocks.text(words.say(summary(keeper.record)))
    yield blocks.text(words.word("progress-about"), "soft")
    yield button(words.word("progress-export"), visit.offer("export", export), "wide")
    importing = visit.accept_file("import", partial(_import, visit))
    yield blocks.file(words.word("progress-import"), importing, MOST_BYTES)
    if isinstance(opened := visit.scratch.get("imported"), Opened) and opened.clashes:
        yield blocks.text(words.word("progress-clashes"), "announced")
        yield from (blocks.group("panel", _choice(visit, opened, c)) for c in opened.clashes)
    for slot, (text, _) in keeper.unreadable.items():
        name, stored = f"pathshala-unreadable-{slot}.json", text.encode(errors="replace")
        rescue = visit.offer(f"rescue-{slot}", partial(visit.save_file, name, stored))
        yield button(words.word("progress-rescue"), rescue, "wide")


def _import(visit: Visit, data: bytes) -> Fact | None:
    try:
        record, opened = open_file(visit.keeper.record, files.loads(decode(data)))
    except BadFile as error:
        raise BadInput([*error.defects, fact("progress-unchanged")]) from None
    visit.keeper.keep(record)
    visit.scratch["imported"] = opened
    return None if opened.clashes else fact("progress-imported")


def _choice(visit: Visit, opened: Opened, clash: Holding) -> Iterator[Block]:
    keeper, words = visit.keeper, visit.words

    def choose(takes: bool) -> Fact | None:
        if takes:
            keeper.keep(clash.taken(keeper.record, opened.file))
        rest = visit.scratch["imported"] = opened.settled(clash)
        return None if rest.clashes else fact("progress-chosen")

    keep = visit.offer(f"keep-{clash.name}", partial(choose, False))
    take = visit.offer(f"take-{clash.name}", partial(choose, True))
    taking = blocks.asking_first(words.word("clash-take"), button(words.word("clash-sure"), take))
    yield blocks.heading(words.say(clash.title))
    yield blocks.text(words.tell(opened.compared(clash, keeper.record)), "soft")
    yield blocks.group("across", [button(words.word("clash-keep"), keep), taking])
