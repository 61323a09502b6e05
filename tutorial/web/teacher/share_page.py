"""Passing something on as a link, a QR code or a file."""

from html import escape

import streamlit as st

from engine import BadFile
from engine.words import Voice
from tutorial.classroom.membership import teacher_of
from tutorial.classroom.work import holds_work
from tutorial.teaching import links
from tutorial.teaching.drafts import SharedFile
from tutorial.teaching.materials import shared_materials
from tutorial.teaching.opening import seats_of
from tutorial.web import address
from tutorial.web.buttons import button
from tutorial.web.choices import one_of
from tutorial.web.classroom.work_page import set_file
from tutorial.web.downloads import file_saver
from tutorial.web.host import keeper, visit
from tutorial.web.markup import heading, paragraph, trouble


def share_page(game: str, words: Voice) -> None:
    if not (file := SharedFile(game).of(keeper().record)):
        return
    heading(words.word("share-heading"))
    try:
        _link(file, words)
    except BadFile as error:
        trouble(error.text(words.lang))
    file_saver(words.word("share-file"), "file", f"{game}.toml", file.encode)
    if (teacher := teacher_of(keeper())) and holds_work(file):

        def set_it() -> None:
            set_file(teacher, file)
            visit().go({"room": game, "part": "work"})

        button(words.word("work-set-this"), "set-work", set_it, width="stretch")


def _link(file: str, words: Voice) -> None:
    seats = {n: words.word("seat-other", seat=n) for n in seats_of(shared_materials(file)[0])}
    sights = {0: words.word("share-all")} | seats
    seat = one_of(words.word("share-whose"), "share-seat", sights) if seats else 0
    link = links.address(address.base(), links.carried(file, seat), words.lang)
    _show_link(link, words)
    paragraph(words.word("share-seat-about" if seat else "share-about"), "soft")


def _show_link(link: str, words: Voice) -> None:
    show_code(link, words)
    warn_if_unreachable(words)
    st.html(
        f'<code class="link" tabindex="0">{escape(link)}</code>'
        f'<a class="try" href="{escape(link)}" target="_blank">{words.word("share-try")}</a>'
    )


def show_code(link: str, words: Voice) -> None:
    if code := links.qr_code(link):
        st.html(
            f'<img class="qr" tabindex="0" src="{code}" alt="{escape(words.word("share-code"))}">'
        )
        paragraph(words.word("share-enlarge"), "soft")
    else:
        paragraph(words.word("share-no-code"))


def warn_if_unreachable(words: Voice) -> None:
    if address.is_only_for_this_computer():
        paragraph(words.word("share-local"), "trouble")
