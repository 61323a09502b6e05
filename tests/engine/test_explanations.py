"""Every message about a move, a refusal or a score is said, in both languages."""

import re
from importlib.resources import files
from random import Random

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor
from positions import (
    ONE_SUIT_EACH,
    RANDOM_GAMES,
    SAMPLES,
    TWO_OF_EACH,
    WITH_VOIDS,
    attempts,
    auction,
    continental,
    drawn_out,
    exchanged,
    played_out,
    random_game,
    short_stock,
    twenty_nine,
)

import engine
from engine.cards import DECK, RANKS, SUITS, written
from engine.catalogue import GAMES
from engine.continental.moves import Lay
from engine.facts import Fact, fact
from engine.rulebook import rule_fact
from engine.words import LANGUAGES, Voice

LAID = ["1 set 3H 3D JK", "2 run 4C 5C JK 7C", "2 set 8H 8H 8D 8D 8S 8S 8C JK"]
ALL_TO_ONE_TEAM = exchanged(TWO_OF_EACH, "JS QS", "9S 8S")
SAFE_SINGLE = exchanged(ONE_SUIT_EACH, "7H 7D")


def _rare_games():
    """What random play seldom reaches."""
    penalty = {"dealer": 1, "stock": "QH 4D"}
    claim = "2 draw; 1 claim; 2 discard 2D; 1 take"
    close = "1 take; 1 lay set 7H 7D 7S, set 9H 9D 9C; 1 discard QS"
    return [
        engine.load(SAMPLES / "twenty-nine.toml"),
        engine.load(SAMPLES / "continental.toml"),
        auction("1 pass; 2 pass; 3 pass; 4 pass"),
        auction("1 pass; 2 pass; 3 pass", auction="duel"),
        twenty_nine("1 single", SAFE_SINGLE),
        twenty_nine("4 pass", ONE_SUIT_EACH),
        twenty_nine("1 play JH; 2 play 7S; 3 ask", ONE_SUIT_EACH),
        twenty_nine("1 play JH; 2 ask; 2 play 7S; 3 play 8S", exchanged(ONE_SUIT_EACH, "8S 8D")),
        played_out(twenty_nine("1 single", SAFE_SINGLE, single_catch="played")),
        played_out(twenty_nine("", ONE_SUIT_EACH, trump="seventh")),
        played_out(twenty_nine("2 double; 1 redouble", ALL_TO_ONE_TEAM, redouble=True)),
        played_out(twenty_nine("", ALL_TO_ONE_TEAM, bidder=2, sixes=[0, -5])),
        played_out(twenty_nine(unshown_trump="void")),
        played_out(twenty_nine("", ONE_SUIT_EACH, trump="D", redeal=True)),
        played_out(twenty_nine("", exchanged(TWO_OF_EACH, "JS 7S", "JC 7C"), redeal=True)),
        played_out(
            twenty_nine("", exchanged(TWO_OF_EACH, "JH KH", "9H 7H", "JD KD", "9D 7D"), redeal=True)
        ),
        played_out(twenty_nine("2 double; 1 redouble; 2 set", redouble=True, set_call=True)),
        auction("1 pass; 2 pass; 3 pass", all_pass="dealer-must"),
        auction("1 pass; 2 pass; 3 pass", all_pass="dealer-may"),
        twenty_nine(
            "1 play JH; 2 play 7S; 3 play 7H; 4 play 8H", WITH_VOIDS, trump="none", no_trump=True
        ),
        twenty_nine(
            "1 play JH; 2 ask; 2 play JD; 3 play 7H; 4 play 8H; 2 play AD; 3 play 8S; 4 play KD",
            WITH_VOIDS,
            trump="D reverse",
            reverse=True,
        ),
        twenty_nine("1 play JH; 2 ask", WITH_VOIDS, trump="none", no_trump=True),
        twenty_nine("1 play 8D; 2 play 7D; 3 ask", WITH_VOIDS, trump="D reverse", reverse=True),
        continental("2C", "2 draw; 1 pass", dealer=1, table=LAID, claim_after_laying=False),
        continental("7H 7D 7S 9H 9D 9C", close),
        continental("KS AS 2S 2H", "1 take; 1 lay run QS KS AS 2S", table=LAID),
        continental("7H 7D 7S QD 2C", f"{claim}; 1 lay set 7H 7D 7S, set QS QH QD", **penalty),
        short_stock(0, "1 draw; 2 claim"),
        drawn_out(short_stock(1)),
    ]


def _rare_verdicts():
    hand = "3S 6C 8C 9C 9C 10C QC JK"
    tried = [
        *(f"1 lay {meld}" for meld in ("set JK", "run 8C 9C 9C 10C", "run 6C 8C 9C QC")),
        *(f"1 add {where}" for where in ("8C to 2 low", "8C to 3")),
    ]
    after_penalty = {"moves": "2 draw; 1 claim; 2 discard 2D; 1 take", "dealer": 1, "stock": "QH"}
    sets = continental("7H 7D 7S 9H 9D 9C QH QD")
    return [
        *map(continental(hand, table=LAID).check, tried),
        continental(hand, table=LAID, joker_swap="runs").check("1 swap 3S in 1"),
        continental("QH QH QD QD QC QC QS JK 2C").check("1 lay set QH QH QD QD QC QC QS QS JK"),
        continental("QH QD", table=LAID).check("1 lay set QH QD QS"),
        continental("7H 7D 7S QD", **after_penalty).check("1 lay set 7H 7D 7S, set QS QH QD"),
        sets.check("1 lay set 7H 7D 7S"),
        sets.check("1 lay set 7H 7D 7S, set 9H 9D 9C, set QH QD QS"),
        sets.check(Lay(1, ())),
        *(
            continental("QH JK JK", joker_limit=n).check("1 lay set QH JK JK")
            for n in ("half", "one")
        ),
        twenty_nine("1 play AH; 2 ask", WITH_VOIDS).check("2 play 7D"),
        twenty_nine("1 play JH; 2 ask", WITH_VOIDS, trump="none", no_trump=True).check("2 play JD"),
        continental("2C 5D", "2 draw", dealer=1, table=LAID).check("1 claim"),
        continental("2C 5D", "2 draw; 1 pass", dealer=1).check("1 claim"),
        engine.new_game("continental", 1, players=4, dealer=4, moves=["1 draw"]).check("3 claim"),
        twenty_nine("1 play JH", WITH_VOIDS, bidder=2, trump="none", no_trump=True).check("2 ask"),
        auction("1 bid 32").check("2 bid 32"),
        twenty_nine("2 single", single_catch="played").check("4 play QH"),
    ]


def _rare_errors():
    stock = written(DECK * 2)
    for mistake in (
        lambda: auction().next_hand(),
        lambda: auction(hands=[f"{ONE_SUIT_EACH[0]} 7S", "", "", ""]),
        lambda: engine.new_game("continental", hands=[""]),
        lambda: engine.new_game("continental", stock=stock),
        lambda: engine.new_game("continental", players=5),
        lambda: engine.new_game("continental", players=5, options={"max_players": 8}),
    ):
        with pytest.raises((engine.BadFile, engine.IllegalMove)) as caught:
            mistake()
        error = caught.value
        yield from error.defects if isinstance(error, engine.BadFile) else error.verdict.facts


def _facts_of(game, dice, probed):
    line = game.history()
    for position in line:
        yield from position.events()
    for position in [*dice.sample(line, min(probed, len(line))), game]:
        yield from (position.heading(), *position.describe())
        tried = [*position.legal_moves(), *attempts(position, position.to_move or 1, dice)]
        for move in tried + dice.sample(attempts(position, dice.randint(1, 5), dice), 6):
            yield from position.check(move).facts
    for position in line:
        yield from position.events(position.last_move and position.last_move.seat % 2 + 1)
    yield from game.result.lines if game.result else ()


def _within(detail):
    if isinstance(detail, Fact):
        yield detail
        yield from _within(tuple(value for _, value in detail.details))
    elif type(detail) is tuple:
        for part in detail:
            yield from _within(part)


@pytest.fixture(scope="module")
def examples():
    """For each message, up to a dozen facts that use it."""
    dice, found = Random(0), {}
    facts = [*_rare_errors(), *(item for verdict in _rare_verdicts() for item in verdict.facts)]
    for game in [*_rare_games(), *(random_game(*key) for key in RANDOM_GAMES)]:
        facts += _facts_of(game, dice, probed=12)
    for item in _within(tuple(dict.fromkeys(facts))):
        found.setdefault(item.message, []).append(item)
    return {key: dice.sample(items, min(12, len(items))) for key, items in found.items()}


def _messages(lang, *names):
    folder = files("engine") / "locales" / lang
    entries = [e for name in names for e in parse((folder / f"{name}.ftl").read_text("utf-8")).body]
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


class _Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name.lower())


def test_the_examples_reach_every_message_of_the_games(examples):
    messages = _messages("en", *GAMES, "words")
    wanted = {key for key in messages if key.startswith(("t-", "c-", "no-", "hand-"))}
    assert wanted - examples.keys() == set()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("viewer", [None, 1, 2, 3])
def test_every_message_can_be_said_to_every_viewer(examples, lang, viewer):
    voice = Voice(lang, viewer)
    foreign = r"[A-Za-z]{3}" if lang == "bn" else r"[\u0980-\u09ff]|\byou (has|holds)\b"
    for key, items in examples.items():
        for text in map(voice.say, items):
            assert text and "{" not in text, key
            assert key.startswith("defect") or not re.search(foreign, text), text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_even_a_plural_form_not_chosen_has_its_variables(examples, lang):
    voice, messages = (
        Voice(lang),
        _messages(lang, *GAMES, "words", "files", "questions", "headings"),
    )
    for key, items in examples.items():
        for item in items:
            given = {name + form for name, detail in item.details for form in voice.forms(detail)}
            assert _Variables(messages[key]).names <= given, key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_has_a_title_and_a_text(lang):
    for rule in (rule for kind in GAMES.values() for rule in kind.rule_ids):
        assert {"", "-text"} <= Voice(lang).forms(rule_fact(rule)).keys()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_suit_and_rank_has_the_same_forms(lang):
    for names in (SUITS, RANKS):
        assert len({tuple(Voice(lang).forms(name)) for name in names}) == 1


def test_a_refusal_is_about_these_cards():
    verdict = twenty_nine("1 play JH").check("2 play JS")
    assert verdict.text() == (
        "Hearts were led and you still hold A♥ and 10♥, so one of them must be played, not J♠."
    )
    assert "A♥ ও 10♥" in verdict.text("bn")


def test_a_penalty_card_has_a_name_only_for_its_owner():
    game = continental("2C", "1 draw; 2 claim", stock="8C 4D")
    told = [Voice("en", seat).tell(game.events(seat)) for seat in (1, 2, None)]
    assert [("8♣" in text, "4♦" in text) for text in told] == [
        (False, True),
        (True, False),
        (True, True),
    ]


def test_a_score_is_a_sum_line_by_line():
    game = twenty_nine("2 double", exchanged(TWO_OF_EACH, "7H QH"), bid=20, trump="H")
    rows = played_out(game).result.rows(Voice("bn"))
    assert [figure for _, figure in rows[:4]] == ["২০", "−৪", "১৬", "২১"]


def test_an_unknown_language_is_an_error():
    with pytest.raises(ValueError, match="bn, en"):
        Voice("fr").say(fact("joker"))
