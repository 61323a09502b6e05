"""The files of the teacher's folder, as a list."""

from collections.abc import Iterator

from engine.words import Voice
from tutorial.teaching.folder import own_files
from tutorial.visit import blocks
from tutorial.visit.blocks import Block


def own_list(words: Voice) -> Iterator[Block]:
    if files := own_files():
        yield blocks.heading(words.word("teach-own"))
    for name, file in files.items():
        if file.trouble:
            why = f"{words.word('teach-own-broken')} {name}\n{file.trouble.text(words.lang)}"
            yield blocks.text(why, "trouble")
        else:
            title = blocks.text(file.title(name, words.lang), "strong")
            opening = blocks.link(words.word("teach-own-open"), {"own": name}, "main")
            yield blocks.group("panel across apart", [title, opening])
