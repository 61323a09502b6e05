"""The referee, used as a real table would use it."""

import re
from pathlib import Path
from random import Random

import pytest
from tab import Tab

from engine.catalogue import GAMES
from engine.words import LANGUAGES
from tutorial.pages.referee import continental, twenty_nine
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.progress.my_table import answers_for, keep_answers
from tutorial.progress.record import Record, Sheet

SAMPLE = Path(__file__).parent.parent / "samples/progress/format-1.json"
INVENTED = re.compile(r"[Mm]eld 1|নম্বর মিল|A♠")


def referee(game, matter="", lang="en", **rules):
    keeper = Keeper()
    keep_answers(keeper, game, answers_for(GAMES[game].house_rules(**rules)))
    return Tab(f"lang={lang}&referee={game}&matter={matter}", keeper.record)


def choosing(tab, **choices):
    for do, value in choices.items():
        tab.press(do, value)
    assert not tab.notices
    return tab


def tapping(tab, cards):
    for card in cards.split():
        tab.press(*(["new-row"] if card == "/" else ["put", card]))
    return tab


def typing(tab, *scores):
    for player, score in enumerate(scores, 1):
        tab.press(f"score-{player}", score)
    return tab


def headline(tab):
    rulings = (b for b in tab.blocks if b.get("style", "").startswith("ruling"))
    return next(rulings)["blocks"][0]["text"]


def cited(tab):
    links = (block["to"] for block in tab.blocks if block["kind"] == "link")
    return [to.removeprefix("rule=") for to in links if to.startswith("rule=")]


def rows(tab):
    return [row[1:] for row in tab.block("sheet")["rows"][1:]]


def offers(tab, do):
    return any(block.get("do") == do for block in tab.blocks)


# The score of Twenty-Nine.


def test_an_ordinary_hand_takes_three_taps_and_is_written_once():
    tab = choosing(referee("twenty-nine"), bidders=1, outcome="made")
    assert headline(tab) == "Them: 1 red" and "16" not in str(tab.block("figures"))
    assert rows(tab.press("sheet-add").press("sheet-add")) == [["", "1 red"], ["0", "1 red"]]
    assert not offers(tab.press("outcome", "made"), "sheet-add")


@pytest.mark.parametrize(
    ("rules", "choices", "scored"),
    [
        ({}, {"outcome": "failed", "double": "double"}, "Us: 2 black"),
        ({"redouble": True, "set_call": True}, {"outcome": "made", "double": "set"}, "Us: 6 red"),
        ({"last_trick_point": True}, {"outcome": "rare", "rare": "all"}, "Us: 2 red"),
        ({}, {"outcome": "rare", "rare": "none"}, "Us: 2 black"),
        ({}, {"outcome": "rare", "rare": "single-failed"}, "Us: 3 black"),
        ({"unshown_trump": "void"}, {"outcome": "made", "ending": "hidden"}, "The hand is void"),
        ({"min_bid": 15}, {"outcome": "count", "bid": 15, "taken": 15}, "Us: 1 red"),
    ],
)
def test_a_hand_is_scored_by_the_tables_rules(rules, choices, scored):
    assert headline(choosing(referee("twenty-nine", **rules), bidders=0, **choices)) == scored


@pytest.mark.parametrize(
    ("rules", "ending"), [({"no_trump": True}, "none"), ({"pair": "shown"}, "hidden")]
)
def test_no_pair_counts_without_a_trump_to_show(rules, ending):
    tab = choosing(
        referee("twenty-nine", **rules), bidders=0, outcome="count", pair="own", taken=12
    )
    assert headline(tab) == "Us: 1 red"
    assert headline(tab.press("ending", ending)) == "Us: 1 black" and not offers(tab, "pair")


def test_an_open_trump_table_is_not_asked_about_showing_or_asking():
    rules = {"open_trump": True, "unshown_trump": "void", "pair": "shown"}
    assert not offers(referee("twenty-nine", **rules).press("outcome", "count"), "ending")
    assert not offers(referee("twenty-nine", "play", **rules), "asked")
    assert "Not shown" not in referee("twenty-nine", "trick", **rules).text
    tab = referee("twenty-nine", "ask", **rules)
    assert headline(tab) == "No" and "t.open-trump" in cited(tab) and "spades" not in tab.text


def test_counted_tricks_give_the_points_with_the_last_tricks_own():
    tab = referee("twenty-nine", "trick", last_trick_point=True)
    for rank in ["7", "8", "Q", "K", "10", "A", "9", "J"]:
        tapping(tab, " ".join(rank + suit for suit in "SHDC")).press(f"count-{1 + (rank != 'J')}")
    assert "us 13, them 16" in tab.text
    assert headline(tab.follow("Score").press("bidders", 1)) == "Them: 1 red"
    assert "us 0, them 16" in tab.press("sheet-undo").text


# The score of Continental.


def test_a_round_is_typed_at_once_in_either_digits_and_undone_whole():
    tab = typing(referee("continental"), "৩৫", "", " 120 ", "7").reload()
    assert rows(tab.press("sheet-add").press("sheet-add")) == [["35", "0", "120", "7"]] * 2
    assert rows(tab.press("sheet-undo")) == [["0"] * 4]
    assert tab.control("score-3")["value"] == "120"


@pytest.mark.parametrize(
    ("rules", "typed", "told"),
    [
        ({}, "3x", "Rumi: “3x” is not a number"),
        ({}, "-10", "Rumi: −10 is too low"),
        ({}, "3535", "Rumi: no cards add up to 3535"),
        ({"card_values": "flat"}, "23", "Rumi: no cards add up to 23"),
        ({}, "", "No points for Rumi and Player 4"),
    ],
)
def test_a_bad_score_names_its_player_and_loses_nothing(rules, typed, told):
    tab = typing(referee("continental", **rules).press("name-2", "Rumi"), "10", typed, "20")
    assert told in tab.press("sheet-add").page["remark"]["text"] and len(rows(tab)) == 1
    assert [tab.control(f"score-{n}")["value"] for n in (1, 2, 3)] == ["10", typed, "20"]


def test_the_bonus_is_typed_or_chosen_and_lasts_one_round():
    tab = referee("continental", clean_close_bonus=True)
    typing(tab, "−১০", 5, 6, 7).press("sheet-add")
    typing(tab, 5, 0, 6, 7).press("bonus", "yes").press("sheet-add")
    typing(tab, 5, 6, "", 7).press("sheet-add")
    assert [min(map(int, (n.replace("−", "-") for n in row))) for row in rows(tab)[:3]] == [
        -10,
        -10,
        0,
    ]


def test_a_round_may_have_no_closer_or_someone_who_sat_out():
    tab = typing(referee("continental"), 5, 6, 7, 8).press("sheet-add")
    assert len(rows(typing(tab, 0, 0, 7, 8).press("sheet-add"))) == 2
    assert rows(tab.press("sat-out"))[-1] == ["5", "6", "14", "16"]


def test_eight_play_seven_rounds_and_the_lowest_wins():
    tab = referee("continental")
    for _ in range(5):
        tab.press("more")
    for _ in range(7):
        typing(tab, *[10] * 7).press("sheet-add")
    assert rows(tab)[-1] == ["70"] * 7 + ["0"]
    assert "wins: Player 8" in tab.text and not offers(tab, "sheet-add")


def test_stored_sheets_open_whole():
    assert rows(Tab("lang=en&referee=continental", files.loads(SAMPLE.read_text("utf-8"))))[0] == [
        "35",
        "−10",
    ]
    half = Record().with_sheet("continental", Sheet(1, ("A", "B", "C"), ((2, 15),)))
    tab = Tab("lang=en&referee=continental", half)
    assert rows(tab)[0] == ["", "", "15"]
    assert rows(typing(tab, 20).press("sheet-add")) == [["20", "0", "15"]] * 2


def test_a_sum_checked_with_the_cards_goes_into_its_box():
    tab = typing(referee("continental", card_values="flat"), 10).follow("Check a sum")
    tapping(tab, "JK 2S 9H").press("use-3")
    assert [tab.control(f"score-{n}")["value"] for n in (1, 3)] == ["10", "65"]


# Arguments.


@pytest.mark.parametrize(
    ("led", "asked", "cards", "answer", "told"),
    [
        ("H", "", "7S 9H 8H", "No", "still hold 9♥ and 8♥"),
        ("H", "", "9H 7S", "Yes", "9♥ is a heart"),
        ("H", "", "7S 8D", "Yes", "With no heart in hand"),
        ("H", "D", "7S 8D", "No", "asked for the trump and hold 8♦"),
        ("H", "D", "8D 7S", "Yes", "8♦ is a trump"),
        ("H", "C", "8D 7S", "Yes", "no club to trump with"),
        ("H", "none", "8D 7S", "Yes", "no trump"),
        ("H", "D", "9H 8D", "Yes", "Only a player who cannot follow suit may ask"),
        ("lead", "", "7S", "Yes", "any card may be led"),
    ],
)
def test_may_this_card_be_played(led, asked, cards, answer, told):
    tab = choosing(referee("twenty-nine", "play", no_trump=True), led=led, asked=asked)
    assert headline(tapping(tab, cards)) == answer and told in tab.text and cited(tab)
    assert "7♥" not in tab.text and ("own choice" in tab.text) == (answer == "No")


def test_may_this_player_ask():
    tab = tapping(referee("twenty-nine", "ask"), "7S 9H")
    assert [headline(tab.press("led", led)) for led in ("H", "lead", "D")] == ["No", "No", "Yes"]
    assert headline(tab.press("state", "shown")) == "No" and "shown already" in tab.text


def test_who_took_the_trick_under_each_kind_of_trump():
    tab = referee("twenty-nine", "trick", reverse=True, no_trump=True, single_catch="played")
    tapping(tab, "9H JS 7S JH")
    trumps = ("", "S", "S reverse", "none", "single")
    winners = [headline(tab.press("trump", trump)).split()[0] for trump in trumps]
    assert winners == ["J♥", "J♠", "7♠", "J♥", "9♥"]


def test_who_gets_the_discard():
    tab = referee("continental", "discard", claim_after_laying=False).press("name-4", "Rumi")
    choosing(tab, thrower=1).press("wants-1").press("wants-4")
    assert headline(tab) == "Rumi gets it" and "Rumi must also take a penalty" in tab.text
    assert headline(tab.press("laid-4")) == "Player 1 gets it" and "c.claim.down" in cited(tab)
    assert headline(tab.press("laid-1")) == "Nobody"
    assert headline(tab.press("wants-2")) == "Player 2 gets it" and "c.penalty" not in cited(tab)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_way_to_get_a_discard_can_be_told_with_the_players_names(lang):
    tab = referee("continental", "discard", lang, claim_after_laying=False).press("thrower", 1)
    for player, name in enumerate(("Asha", "Bina", "Chad", "Dipu"), 1):
        tab.press(f"name-{player}", name)
    for do, name in [
        ("wants-1", "Asha"),
        ("wants-4", "Dipu"),
        ("laid-4", "Asha"),
        ("wants-2", "Bina"),
    ]:
        assert name in headline(tab.press(do)) and not INVENTED.search(tab.text)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("matter", "rules", "tick", "cards", "legal", "rule"),
    [
        ("add", {}, "", "9H 5H JK 7H 8H", True, "c.add"),
        ("add", {}, "", "6H 5H JK 7H 8H", False, "c.run"),
        ("add", {}, "", "6H 5H 5S 5D", False, "c.set"),
        ("add", {}, "not-down", "5C 5H 5S 5D", False, "c.add"),
        ("add", {}, "penalty", "5C 5H 5S 5D", False, "c.penalty.no-close"),
        ("add", {}, "last", "5C 5H 5S 5D", False, "c.keep-one"),
        ("add", {"joker_limit": "one"}, "", "JK 5H 5S JK", False, "c.joker.limit"),
        ("swap", {}, "", "6H 5H JK 7H 8H", True, "c.swap"),
        ("swap", {}, "", "6S 5H JK 7H 8H", False, "c.swap"),
        ("swap", {}, "", "6S 5H 5S JK", False, "c.swap"),
        ("swap", {}, "", "5C 5H 5S 5D", False, "c.swap"),
        ("swap", {"joker_swap": "runs"}, "", "5C 5H 5S JK", False, "c.swap"),
        ("close", {}, "", "2C", True, "c.close"),
        ("close", {}, "penalty", "2C", False, "c.penalty.no-close"),
        ("close", {}, "not-down", "2C", False, "c.contract"),
        ("close", {}, "not-down", "5H 5S 5D 9C 9D JK 2C", True, "c.contract"),
        ("close", {}, "", "6H KS KD 2C", False, "c.close"),
        ("close", {}, "", "6H KS KD 2C / 5H JK 7H 8H", True, "c.swap"),
        ("close", {"more_melds": False}, "", "KH KS KD 2C", False, "c.more-melds"),
    ],
)
def test_adding_swapping_and_closing(lang, matter, rules, tick, cards, legal, rule):
    tab = referee("continental", matter, lang, **rules)
    tapping(tab.press(f"is-{tick}") if tick else tab, cards)
    assert (headline(tab) in ("Yes", "হ্যাঁ")) == legal and rule in cited(tab)
    assert not INVENTED.search(tab.text) and not tab.notices


def test_whether_a_hand_can_lay_down_begins_at_the_sheets_round():
    tab = tapping(referee("continental", "lay"), "7H 7H 7S 9C 9D JK 2D")
    assert headline(tab) == "Yes"
    typing(tab.follow("Score"), 5, 6, 7).press("sheet-add")
    assert headline(tab.back()) == "No"


# Mistakes.


@pytest.mark.parametrize(
    ("game", "matter", "rule"),
    [
        ("twenty-nine", "revoke", "t.follow"),
        ("twenty-nine", "misdeal", "t.deal"),
        ("twenty-nine", "exposed", "t.no-peeking"),
        ("twenty-nine", "turn", "t.turn"),
        ("continental", "misdeal", "c.rounds"),
        ("continental", "exposed", None),
        ("continental", "turn", "c.turn"),
    ],
)
def test_a_mistake_names_its_rule_and_the_remedies_are_the_tables_choice(game, matter, rule):
    tab = referee(game, matter)
    assert cited(tab) == [rule] * bool(rule)
    assert "not rules of the game" in tab.text and len(tab.block("bullets")["items"]) > 1


def test_a_remedy_goes_on_the_sheet_once():
    tab = choosing(referee("twenty-nine", "revoke"), offender=1, pips=2)
    assert rows(tab.press("award").press("award"))[-1] == ["2 red", "0"]
    tab = choosing(referee("continental", "turn"), offender=2, points=25)
    assert rows(tab.press("penalty").press("penalty"))[-1] == ["0", "0", "25", "0"]
    assert "Round 1" in tab.text and rows(tab.press("sheet-undo")) == [["0"] * 4]


@pytest.mark.parametrize("desk", [twenty_nine.DESK, continental.DESK], ids=lambda desk: desk.game)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_tap_breaks_any_matter_at_any_table(desk, lang):
    dice = Random(lang)
    for matter in ("", *desk.arguments, *desk.mistakes):
        rules = {name: dice.choice(values) for name, values in desk.house_rules.choices().items()}
        tab = referee(desk.game, matter, lang, **rules)
        for _ in range(30):
            control = dice.choice([b for b in tab.blocks if "do" in b and "_" not in b["do"]])
            pack = [card for row in control.get("rows", ()) for card in row]
            values = pack or [value for value, _ in control.get("options", ())] or ["", "15"]
            assert tab.press(control["do"], dice.choice(values)).page["page"] != "failed"
