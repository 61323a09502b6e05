"""Taking progress to another device, and what to do when it cannot be read or saved."""

from base64 import b64decode
from importlib.resources import files as package_files

import streamlit as st
from streamlit.components.v2 import component

from engine import BadFile
from engine.text_files import MOST_BYTES, decode
from engine.words import Voice
from tutorial.activities import summary
from tutorial.progress import files
from tutorial.web.markup import heading, paragraph
from tutorial.web.storage import keeper

_chooser = component(
    "pathshala_chooser",
    html='<button type="button" class="chooser"></button><input type="file" hidden>',
    js=(package_files("tutorial.web") / "chooser.js").read_text("utf-8"),
    isolate_styles=False,
)


def report_trouble(words: Voice) -> None:
    for trouble in keeper().troubles(words):
        paragraph(trouble, "trouble")


def progress_page(words: Voice) -> None:
    kept = keeper()
    heading(words.word("progress"))
    paragraph(words.say(summary(kept.record)))
    paragraph(words.word("progress-about"), "soft")
    label, text = words.word("progress-export"), files.dumps(kept.record)
    st.download_button(label, text, "pathshala-progress.json", key="export", width="stretch")
    data = {"label": words.word("progress-import"), "most": MOST_BYTES}
    _chooser(key="import", data=data, on_file_change=_import)
    match st.session_state.pop("imported", None):
        case True:
            st.success(words.word("progress-imported"))
        case BadFile() as error:
            paragraph(f"{error.text(words.lang)} {words.word('progress-unchanged')}", "trouble")
    for slot, (text, _) in kept.unreadable.items():
        name, stored = f"pathshala-unreadable-{slot}.json", text.encode(errors="replace")
        st.download_button(words.word("progress-rescue"), stored, name, key=name, width="stretch")


def _import() -> None:
    try:
        text = decode(b64decode(st.session_state["import"]["file"]["bytes"]))
        keeper().keep(keeper().record.importing(files.loads(text)))
    except BadFile as error:
        st.session_state["imported"] = error
    else:
        st.session_state["imported"] = True
