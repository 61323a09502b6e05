"""Taking progress to another device, and what to do when it cannot be read or saved."""

import streamlit as st

from engine import BadFile
from engine.text_files import decode
from engine.words import Voice
from tutorial.activities import summary
from tutorial.progress import files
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
    label, text = words.word("progress-export"), files.dumps(kept.record.without_secrets())
    st.download_button(label, text, "pathshala-progress.json", key="export", width="stretch")
    file_chooser(words.word("progress-import"), "import", _import)
    match st.session_state.pop("imported", None):
        case True:
            good_news(words.word("progress-imported"))
        case BadFile() as error:
            trouble(f"{error.text(words.lang)} {words.word('progress-unchanged')}")
    for slot, (text, _) in kept.unreadable.items():
        name, stored = f"pathshala-unreadable-{slot}.json", text.encode(errors="replace")
        st.download_button(words.word("progress-rescue"), stored, name, key=name, width="stretch")


def _import(data: bytes) -> None:
    try:
        keeper().keep(keeper().record.importing(files.loads(decode(data)).without_secrets()))
    except BadFile as error:
        st.session_state["imported"] = error
    else:
        st.session_state["imported"] = True
