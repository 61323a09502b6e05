"""One person's browser tab: its address, language and record, and the page that it is on."""

import logging
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime, timedelta, timezone
from typing import NamedTuple
from urllib.parse import parse_qsl

from engine.facts import Fact, fact
from engine.verdicts import UserError
from engine.words import LANGUAGES, Voice
from tutorial.classroom import news
from tutorial.classroom.membership import ProgressCopier
from tutorial.progress.drafts import Language
from tutorial.table.layouts.base import Json
from tutorial.table.vocabulary import vocabulary
from tutorial.visit import blocks
from tutorial.visit.blocks import Address, Block, query
from tutorial.visit.messages import Go, Hello, Message, NeedsFont, Press, Speak, Stored, Tap
from tutorial.visit.seat import Exits, Seat, SitDown
from tutorial.visit.storage import BrowserKeeper
from tutorial.voices import LANGUAGE_NAMES, voice

BOOKMARK = "at"
"""The field of an address that says where its table stands."""

Deed = Callable[[str], Fact | None]
"""What a control does with its value. It may return good news, or raise `UserError`."""


class Page(NamedTuple):
    name: str
    """The same for as long as the person is on one page."""
    subject: str
    up: Block
    blocks: Sequence[Block]
    is_a_form: bool = False
    """One of the teacher's, which the host draws."""


class Elsewhere(Exception):
    """Raised by a page that has nothing to show."""

    def __init__(self, address: Address, because: UserError | None = None) -> None:
        self.address, self.because = address, because


class Visit:
    def __init__(
        self,
        draw: Callable[["Visit"], Page],
        is_live: bool = True,
        ip: str = "",
        has_a_server: bool = True,
    ) -> None:
        """It `is_live` if its host can speak first, as a class needs."""
        self.is_live, self.ip, self.has_a_server = is_live, ip, has_a_server
        self.keeper = BrowserKeeper()
        self.address: dict[str, str] = {}
        """Without the language."""
        self.lang = LANGUAGES[0]
        self.base = ""
        """The app's own address, as another device must type it. Only a live host knows it."""
        self.nonce = ""
        """Of the press that is being acted on."""
        self.scratch: dict[str, object] = {}
        """What a page holds from one drawing to the next, and nobody would be sorry to lose."""
        self.on_news: Callable[[], None] = lambda: None
        """The host's, called from any thread when the screen has gone out of date."""
        self._draw, self._seat, self._copier = draw, Seat(not has_a_server), ProgressCopier()
        self._zone = UTC
        self._screen: Json = {}
        self.is_stale, self._has_failed = True, False
        self._has_chosen_a_language = self._names_the_language = False
        self._worded_in = ""
        self._offers: dict[str, Deed] = {}
        self._remark: tuple[str, Fact | UserError] | None = None
        self._effects: list[Json] = []
        self._topics: set[str] = set()
        self._watched: set[str] = set()

    # For the host.

    def begin(self, hello: Hello) -> None:
        self._zone = timezone(timedelta(minutes=hello.zone))
        self.keeper.hear(hello.stored.slots, hello.stored.cannot_save)
        self._arrive(hello.address)
        if hello.mark:
            self.screen()
            self._seat.forgive_one_serial()
            if self._seat.mark != hello.mark:
                self._notify("begun-again")

    def take(self, message: Message) -> None:
        self.screen()
        before = self.keeper.record
        try:
            self._act(message)
            self.is_stale = True
            self._refresh()
        except Exception:
            # Or the step that failed would be made again at each reload.
            if not isinstance(message, Stored):
                self.keeper.record = before
            self._fail()

    def screen(self) -> Json:
        try:
            self._refresh()
        except Exception:
            self._fail()
        return self._screen

    def new_effects(self) -> list[Json]:
        """What the browser is to do once, such as saving a file."""
        effects, self._effects = self._effects, []
        return effects

    def close(self) -> None:
        self._watched = set()
        self._drop_old_topics()

    # For the pages.

    @property
    def words(self) -> Voice:
        return voice(self.lang)

    @property
    def today(self) -> date:
        """Where the person is."""
        return datetime.now(self._zone).date()

    def go(self, address: Address) -> None:
        """As a step that Back undoes."""
        self._move(address)
        self._effects.append({"kind": "step"})

    def offer(self, action: str, deed: Callable[[], Fact | None]) -> str:
        """Let a button do something for as long as it is on the page. Returns the action."""
        return self.accept(action, lambda _: deed())

    def accept(self, action: str, deed: Deed) -> str:
        self._offers[action] = deed
        return action

    def accept_file(self, action: str, deed: Callable[[bytes], Fact | None]) -> str:
        return self.accept(action, lambda sent: deed(b64decode(sent)))

    def save_file(self, name: str, data: bytes) -> None:
        self._effects.append({"kind": "file", "name": name, "bytes": b64encode(data).decode()})

    def table(
        self, name: str, sit_down: SitDown, exits: Exits | None = None, has_company: bool = False
    ) -> Block:
        """`sit_down` is called unless the table of that name is the one in use."""
        sitting = self._seat.take(name, sit_down, self.address.get(BOOKMARK, ""), exits or {})
        sitting.has_company = has_company
        self.address.pop(BOOKMARK, None)
        if sitting.bookmark:
            self.address[BOOKMARK] = sitting.bookmark
        return self._seat.block(self.lang, self.keeper.troubles(self.words))

    def watch(self, topic: str) -> None:
        """Redraw whenever there is news on it. Call before reading what the news is about."""
        news.listen(topic, self._hear_news)
        self._topics.add(topic)
        self._watched.add(topic)

    # Acting.

    def _act(self, message: Message) -> None:
        match message:
            case Go(address, is_a_step):
                self._arrive(address)
                self._effects += [{"kind": "step"}] * is_a_step
            case Speak(lang) if lang in LANGUAGES:
                self.lang, self._has_chosen_a_language, self._names_the_language = lang, True, True
                Language().keep(self.keeper, lang)
            case Press(action, value, nonce):
                self._remark, self.nonce = None, nonce
                self._press(action, value)
            case Tap() if not self._seat.is_for_this_screen(message):
                if message.action != "more":
                    self._notify("tap-void")
            case Tap():
                if (way_out := self._seat.tap(message)) is not None:
                    self.go(way_out)
            case Stored(slots, cannot_save):
                self.keeper.hear(slots, cannot_save)
            case NeedsFont():
                from tutorial.table.font import bengali_font

                self._effects.append({"kind": "font", "bytes": bengali_font()})

    def _press(self, action: str, value: str) -> None:
        if action not in self._offers:
            self._notify("tap-void")
            return
        try:
            if told := self._offers[action](value):
                self._remark = action, told
        except UserError as error:
            self._remark = action, error

    def _arrive(self, address: str) -> None:
        """A language chosen on this visit outlasts Back. An older one yields to the address."""
        fields = dict(parse_qsl(address.removeprefix("?")))
        wanted = fields.pop("lang", "") or Language().of(self.keeper.record)
        fields.pop("host", None)
        if not self._has_chosen_a_language:
            self.lang = wanted if wanted in LANGUAGES else LANGUAGES[0]
        self._move(fields)
        self._names_the_language = bool(wanted or fields)

    def _move(self, address: Mapping[str, str]) -> None:
        self.address, self._names_the_language = dict(address), True
        self._remark, self._has_failed, self.is_stale = None, False, True
        self._seat.leave()

    def _notify(self, notice: str) -> None:
        self._effects.append({"kind": "notice", "name": notice})

    def _hear_news(self) -> None:
        self.is_stale = True
        self.on_news()

    # Drawing.

    def _refresh(self) -> None:
        if not self.is_stale:
            return
        # First, so that news that comes during the drawing is not lost.
        self.is_stale = False
        self._offers, self._watched = {}, set()
        self._seat.begin_drawing()
        try:
            page = self._apology() if self._has_failed else self._draw(self)
        except Elsewhere as elsewhere:
            self._move(elsewhere.address)
            self._remark = ("", elsewhere.because) if elsewhere.because else None
            self._refresh()
            return
        self._seat.end_drawing()
        self._drop_old_topics()
        self._screen = self._framed(page)
        if self.is_live:
            self._copier.copy(self.keeper.record)

    def _drop_old_topics(self) -> None:
        for topic in self._topics - self._watched:
            news.stop_listening(topic, self._hear_news)
        self._topics &= self._watched

    def _fail(self) -> None:
        logging.getLogger(__name__).exception("a page failed")
        self._has_failed = self.is_stale = True
        self._refresh()

    def _apology(self) -> Page:
        home = blocks.link(f"‹ {self.words.word('app-name')}", {})
        return Page("failed", "", home, [blocks.trouble(self.words.word("page-failed"))])

    def _framed(self, page: Page) -> Json:
        words, language = self.words, {"lang": self.lang} if self._names_the_language else {}
        if self._worded_in != self.lang:
            self._worded_in = self.lang
            notices = {k.removeprefix("-"): v for k, v in words.forms(fact("connection")).items()}
            names = vocabulary(self.lang) | {"ui": notices}
            self._effects.append({"kind": "words", "words": names})
        return {
            "address": query(language | self.address),
            "page": page.name,
            "isAForm": page.is_a_form,
            "lang": self.lang,
            "languages": LANGUAGE_NAMES,
            "title": " · ".join(filter(None, (page.subject, words.word("app-name")))),
            "up": page.up,
            "blocks": page.blocks,
            "remark": self._remark_block(),
        }

    def _remark_block(self) -> Block | None:
        """It stands under the control that caused it, or at the top if that has gone."""
        if not self._remark:
            return None
        action, told = self._remark
        if isinstance(told, UserError):
            block = blocks.trouble(told.text(self.lang))
        else:
            block = blocks.good_news(self.words.say(told))
        return block | {"under": action if action in self._offers else ""}
