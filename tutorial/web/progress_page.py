"""Taking progress to another device, and what to do when it cannot be read or saved."""

from functools import partial

import streamlit as st

from engine import BadFile
from engine.text_files import decode
from engine.words import Voice
from tutorial.learning.activities import summary
from tutorial.progress import files
from tutorial.progress.clashes import Holding, Opened, open_file
from tutorial.web.downloads import file_saver
from tutorial.web.landmarks import mark_landmarks
from tutorial.web.markup import good_news, heading, paragraph, trouble
from tutorial.web.storage import keeper
from tutorial.web.uploads import file_chooser


def report_trouble(words: Voice) -> None:
    for text in keeper().troubles(words):
        trouble(text)


def progress_page(words: Voice) -> None:
    kept = keeper()
    heading(words.word("progress"))
    mark_landmarks(words)
    paragraph(words.say(summary(kept.record)))
    paragraph(words.word("progress-about"), "soft")
    file_saver(
        words.word("progress-export"),
        "export",
        "pathshala-progress.json",
        lambda: files.dumps(kept.record.without_secrets()).encode(),
    )
    file_chooser(words.word("progress-import"), "import", _import)
    match st.session_state.get("imported"):
        case Opened(clashes=clashes) as opened if clashes:
            _choices(opened, words)
        case BadFile() as error:
            trouble(f"{error.text(words.lang)} {words.word('progress-unchanged')}")
            del st.session_state["imported"]
        case str(message):
            good_news(words.word(message))
            del st.session_state["imported"]
    for slot, (text, _) in kept.unreadable.items():
        name, stored = f"pathshala-unreadable-{slot}.json", partial(text.encode, errors="replace")
        file_saver(words.word("progress-rescue"), f"rescue-{slot}", name, stored)


def _import(data: bytes) -> None:
    try:
        record, opened = open_file(keeper().record, files.loads(decode(data)))
    except BadFile as error:
        st.session_state["imported"] = error
    else:
        keeper().keep(record)
        st.session_state["imported"] = opened if opened.clashes else "progress-imported"


def _choices(opened: Opened, words: Voice) -> None:
    paragraph(words.word("progress-clashes"), "announced")
    for clash in opened.clashes:
        with st.container(key=f"card-{clash.name}"):
            heading(words.say(clash.title), 2)
            paragraph(words.tell(opened.compared(clash, keeper().record)), "soft")
            with st.container(horizontal=True):
                for label, takes in (("clash-keep", False), ("clash-take", True)):
                    choose = partial(_choose, opened, clash, takes)
                    st.button(words.word(label), f"{label}-{clash.name}", on_click=choose)


def _choose(opened: Opened, clash: Holding, takes: bool) -> None:
    if takes:
        keeper().keep(clash.taken(keeper().record, opened.file))
    rest = opened.settled(clash)
    st.session_state["imported"] = rest if rest.clashes else "progress-chosen"
