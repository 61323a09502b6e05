"""The sheet and its buttons, in any game."""

from collections.abc import Callable, Sequence

from engine.facts import Fact
from tutorial.pages.forms import Form
from tutorial.score_sheets.kept import Score
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button


def sheet_buttons(
    form: Form, score: Score, label: str, undo: Callable[[], Fact | None], typed: Sequence[str] = ()
) -> Block:
    """`typed` are the form's keys that a fresh start clears too."""
    visit, words, has_entries = form.visit, form.words, not score.is_blank

    def wipe() -> None:
        score.wipe()
        form.forget(*typed)

    back = button(label, visit.offer("sheet-undo", undo), "", has_entries)
    sure = button(words.word("sheet-wipe"), visit.offer("sheet-wipe", wipe), "", has_entries)
    return blocks.group("across", [back, blocks.asking_first(words.word("sheet-new"), sure)])
