"""Whole games and their reviews, as widgets."""

from collections.abc import Mapping
from dataclasses import asdict
from os import PathLike
from typing import Any

import ipywidgets

from engine import BadFile, Game, load
from engine.catalogue import GAMES
from engine.facts import Fact, fact
from engine.fields import Fields
from engine.house_rules import option_fact
from engine.opponents import LEVELS
from tutorial.notebook.host import (
    Notice,
    Page,
    Table,
    in_controls,
    must_be_one_of,
    poster_of,
    with_languages,
)
from tutorial.play.analysis import Moment
from tutorial.play.match import Match
from tutorial.play.match_screens import LEVEL_NAMES
from tutorial.play.mistakes import NoneWaiting, Retrying, next_mistake
from tutorial.play.playing import Playing, begin
from tutorial.play.reviewing import Reviewing, must_be_reviewable
from tutorial.play.saving import SavedMatch
from tutorial.progress.keepers import FolderKeeper, Keeper
from tutorial.table.sitting import Sitting
from tutorial.voices import voice


class _Setup:
    """The choices for a new game, in plain words."""

    def __init__(self, game: str) -> None:
        rules, self._game = GAMES[game].house_rules, game
        sizes = rules(**{k: values[-1] for k, values in rules.choices().items()}).table_sizes
        presets = {name: fact(f"preset-{name}") for name in rules.presets}
        self._choices: dict[str, Mapping[Any, Fact]] = {
            "level": LEVEL_NAMES,
            "players": {size: fact("play-against", opponents=size - 1) for size in sizes},
            "preset": {"default": fact("preset-default")} | presets,
            **{
                name: {value: option_fact(name, value) for value in values}
                for name, values in rules.choices().items()
            },
        }
        self._lists = {
            name: ipywidgets.Dropdown(options=list(choices), layout={"width": "98%"})
            for name, choices in self._choices.items()
            if len(choices) > 1
        }
        self._lists["preset"].observe(self._follow_preset, "value")
        self.deal = ipywidgets.Button(button_style="success")
        self.widget = ipywidgets.Accordion([ipywidgets.VBox([*self._lists.values(), self.deal])])

    def _follow_preset(self, change: Mapping[str, str]) -> None:
        rules = GAMES[self._game].house_rules
        for name, value in asdict(rules(**rules.presets.get(change["new"], {}))).items():
            self._lists[name].value = value

    def speak(self, lang: str) -> None:
        words, chosen = voice(lang), {name: box.value for name, box in self._lists.items()}
        for name, box in self._lists.items():
            box.options = [(words.say(label), key) for key, label in self._choices[name].items()]
            box.value = chosen[name]
        self.deal.description = words.word("play-start")
        self.widget.titles = (words.word("play-new"),)

    def show(self, match: Match) -> None:
        rules = asdict(match.game.view(1).house_rules)
        for name, value in {"level": match.level, "players": match.game.players, **rules}.items():
            if name in self._lists:
                self._lists[name].value = value

    def dealt(self, keys: Mapping[str, object]) -> Match:
        chosen = {name: box.value for name, box in self._lists.items()}
        players = {"players": chosen.pop("players")} if "players" in chosen else {}
        level, rules = chosen.pop("level"), GAMES[self._game].house_rules.read(Fields(chosen))
        options = rules.seating(*players.values()) if players else rules
        return Match.dealt(self._game, level, {**keys, **players, "options": options.changed()})


def play(game: str, lang: str = "bn", level: str = "", **keys: object) -> ipywidgets.Widget:
    """The game in progress. A `level`, `players`, `options` or `seed` sets up the next."""
    must_be_one_of(game, GAMES, lang)
    must_be_one_of(level or LEVELS[0], LEVELS, lang)
    if unknown := keys.keys() - {"players", "options", "seed"}:
        must_be_one_of(unknown.pop(), ("players", "options", "seed"), lang)
    setup = _Setup(game)
    wanted = Match.dealt(game, level or LEVELS[0], keys)
    setup.speak(lang)
    setup.show(wanted)
    page, keeper = Page(), FolderKeeper()
    page.poster = poster_of(
        lambda: Playing(Match.dealt(game, wanted.level, {"seed": 1, **keys}), Keeper()), lang
    )

    def sit_down(match: Match) -> None:
        table = Table(lambda keeper: Playing(match, keeper), lang)
        table.observe(lambda change: setup.speak(change["new"]), "lang")
        page.children = with_languages(table, setup.widget).children
        setup.speak(lang)

    def deal(_button: object) -> None:
        setup.widget.selected_index = None
        sit_down(begin(setup.dealt(keys), keeper))

    setup.deal.on_click(deal)
    # Running the cell again must not throw a game away, so only the button replaces one.
    try:
        match = SavedMatch(game).of(keeper.record)
    except BadFile as error:
        page.children = (ipywidgets.Label(error.text(lang)), setup.widget)
    else:
        sit_down(match if match and (match.game.moves or match.entries) else begin(wanted, keeper))
    return page


def review(hand: Game | str | PathLike[str], seat: int = 1, lang: str = "bn") -> ipywidgets.Widget:
    """One seat's play in a game, or in a scenario file. Its mistakes are kept only on request."""
    game = load(hand) if isinstance(hand, str | PathLike) else hand
    must_be_reviewable(game)
    return in_controls(lambda keeper: Reviewing(game, seat, keeper, (), is_own=False), lang)


def mistakes(game: str, lang: str = "bn") -> ipywidgets.Widget:
    """Those that reviews have found, one after another."""
    must_be_one_of(game, GAMES, lang)
    if next_mistake(FolderKeeper().record, game) is None:
        told = (fact("play-no-mistakes"), fact("mistakes-whence"))
        notice = Notice(voice(lang).tell(told))
        notice.poster = poster_of(lambda: NoneWaiting(game), lang)
        return notice
    last: Moment | None = None

    def sit_down(keeper: Keeper) -> Sitting:
        nonlocal last
        if (last := next_mistake(keeper.fresh(), game, last)) is None:
            return NoneWaiting(game)
        return Retrying(last, keeper, ("on", fact("control-next-mistake")))

    return in_controls(sit_down, lang)
