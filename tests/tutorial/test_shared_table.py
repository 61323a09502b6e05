"""A family's table: taking seats, keeping it moving, its secrets, and what outlasts a restart."""

import json
import re
import sqlite3
from itertools import count

import pytest
from tab import Tab
from together import (
    actions,
    code_of,
    controls,
    family,
    joined,
    on_the_server,
    opened,
    play_hand,
    play_until,
    restart,
    said,
    step,
    time_runs_out,
)

import engine
from engine.facts import Who
from engine.shuffling import next_seed
from tutorial.classroom import pupils
from tutorial.classroom.access import Allowance
from tutorial.classroom.database import records
from tutorial.pages import together as together_page
from tutorial.play import mistakes
from tutorial.progress import files
from tutorial.table.company import at_the_table
from tutorial.together import family as tables
from tutorial.together import store, table
from tutorial.together.places import Place
from tutorial.voices import voice

NOTHING_TO_REVIEW = voice("en").word("review-summary", mistakes=0, decisions=0)
each_game = pytest.mark.parametrize("game", ["twenty-nine", "continental"])


@pytest.fixture(autouse=True)
def _known_deals(monkeypatch):
    seeds = count(7_000_000_003)
    monkeypatch.setattr(together_page, "secret_seed", lambda: next(seeds))
    monkeypatch.setattr(table, "secret_seed", lambda: next(seeds))


@each_game
def test_two_people_and_two_computers_play_a_hand_and_the_next(game):
    tabs = family(game)
    tabs[2].send(kind="speak", lang="bn")
    over = play_hand(tabs)
    assert over.match.names == ("Rina", "Karim", "", "")
    assert [tab.table["lang"] for tab in tabs.values()] == ["en", "bn"]
    assert all(tab.table["sheet"] and not tab.notices for tab in tabs.values())
    assert "Waiting for Karim" in said(tabs[1].tap("deal"))
    tabs[2].tap("deal")  # On the screen from before Rina was ready.
    following = on_the_server()
    assert (following.hand, following.match.entries) == (2, (over.game.sheet_entry,))
    assert following.game.state.seed != next_seed(over.game.state.seed)


def test_the_invitation_has_a_number_a_link_and_a_code_and_seats_can_be_changed():
    host = opened("twenty-nine")
    assert host.block("share")["whole"].endswith(f"/?join={code_of(host)}")
    assert host.block("code")["picture"].startswith("data:image/png")
    bengali_digits = code_of(host).translate(str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯"))
    guest = Tab("join=new").press("code", f"{bengali_digits[:3]} {bengali_digits[3:]}")
    guest.press("join").press("name", "মিতা").press("sit").press("sit-3")
    assert host.news and on_the_server().match.names == ("Rina", "", "মিতা", "")
    assert guest.press("begin").notices == ["tap-void"]
    host.redraw().press("free-3")
    assert guest.redraw().control("sit")
    assert f"Back to table {code_of(host)}" in host.go("lang=en").text


@pytest.mark.parametrize(
    ("name", "told"),
    [
        (" ", "name"),
        ("RINA ", "already"),
        ("আপনি", "own phone"),
        ("x" * 25, "24"),
        ("\u200b", "name"),
    ],
)
def test_a_nickname_that_will_not_do_is_refused_and_stays_in_its_box(name, told):
    guest = joined(opened("continental"), name)
    assert told in guest.page["remark"]["text"] and guest.control("name")["value"] == name
    assert on_the_server().match.people == {1}


@pytest.mark.parametrize(
    ("name", "of", "to"),
    [
        ("মিতা", "মিতার", "মিতাকে"),
        ("করিম", "করিমের", "করিমকে"),
        ("ভাই", "ভাইয়ের", "ভাইকে"),
        ("জয়", "জয়ের", "জয়কে"),
        ("Rina", "Rina-র", "Rina-কে"),
        ("Joy", "Joy-এর", "Joy-কে"),
        ("Karim", "Karim-এর", "Karim-কে"),
        ("{ $x }", "{ $x }-এর", "{ $x }-কে"),
    ],
)
def test_a_nickname_takes_its_bengali_endings(name, of, to):
    forms = at_the_table("bn", 1, names=("A", name)).forms(Who(2))
    assert (forms["-of"], forms["-to"]) == (of, to)


def test_guessing_is_slowed_but_not_for_those_who_are_seated(monkeypatch):
    monkeypatch.setattr(tables, "GUESSES", Allowance(at_once=2, seconds=60))
    host = opened("continental")
    code = code_of(host)
    for guess in ("000001", "000002"):
        assert "No table has this number" in host.go(f"lang=en&join={guess}").text
    assert "wait" in host.go("lang=en&join=000003").text.lower()
    assert host.go(f"lang=en&join={code}").control("begin")
    stranger = Tab("lang=en")
    for guess in ("000001", "000002", code):
        stranger.go(f"lang=en&join={guess}")
    assert "wait" in stranger.text.lower() and "Rina" not in stranger.text


def test_tables_are_limited_and_idle_ones_are_cleared_away(monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 1)
    first = opened("continental")
    assert "room for no more" in opened("continental").text
    later = store.time() + store.IDLE_DAYS * 24 * 3600 + 1
    monkeypatch.setattr(store, "time", lambda: later)
    assert "cleared away" in first.reload().text
    assert opened("continental", "Joy").control("begin")
    with records().transaction() as db:
        assert db.execute("SELECT name FROM seats").fetchall() == [("Joy",)]
        assert db.execute("SELECT count(*) FROM hands").fetchone() == (1,)


def test_only_a_seats_own_token_moves_for_it():
    tabs = family("twenty-nine")
    before = on_the_server().game
    tabs[2].tap("move", "1 pass").tap("move", "2 pass")
    stranger = Place(store.store_in(records()), 1, "some other token")
    with pytest.raises(pupils.Denied):
        stranger.play(before.read_move("1 pass"), before)
    assert on_the_server().game is before
    assert "secret" not in files.dumps(tabs[1].record.without_secrets())


def test_a_computers_seat_cannot_be_taken_until_the_hand_is_over():
    tabs = family("twenty-nine")
    late = Tab(f"lang=en&join={code_of(tabs[1])}")
    assert "when it ends" in late.text and late.press("sit-3").notices == ["tap-void"]
    play_hand(tabs)
    late.redraw().press("name", "Joy").press("sit")
    assert on_the_server().waits_for == [1, 2, 3]
    assert said(late.tap("review")) == NOTHING_TO_REVIEW


def test_a_refusal_is_explained_to_its_own_seat_and_a_stale_move_is_void():
    tabs = family("twenty-nine")
    assert "Rina must bid or pass" in said(tabs[2]) and not tabs[2].table["mayMove"]
    woken = tabs[2].news
    assert tabs[1].tap("move", "1 bid 3").table["notes"][-1]["tone"] == "refused"
    assert tabs[2].news == woken
    tabs[1].tap("move", "1 pass")
    assert tabs[2].tap("move", "2 pass").notices == ["tap-void"]
    tabs[2].send(kind="tap", serial=-1, mark=0, do="move", value="2 pass")
    assert len(on_the_server().game.moves) == 1


def test_cards_can_be_grouped_while_others_move():
    tabs = family("continental")
    cards = tabs[2].table["scene"]["hand"]["rank"][:3]
    tabs[1].tap("move", "1 take")
    assert sorted(tabs[2].tap("group", " ".join(cards)).table["arranged"]) == sorted(cards)
    assert not tabs[2].notices


def test_an_offer_goes_to_all_at_once_and_no_answer_wakes_another_phone():
    tabs = family("continental", 4)
    tabs[1].tap("move", "1 draw")
    assert [tab.redraw().table["mayMove"] for tab in tabs.values()] == [False, True, True, True]
    woken, shown = [tab.news for tab in tabs.values()], tabs[2].table | {"clock": 0}
    tabs[4].tap("move", "4 claim")
    tabs[3].tap("move", "3 claim")
    assert [tab.news for tab in tabs.values()] == woken
    assert tabs[2].reload().table["mayMove"] and "You have answered" in said(tabs[4].reload())
    assert tabs[2].table["notes"] == shown["notes"]
    tabs[2].tap("move", "2 pass")
    assert list(map(str, on_the_server().game.moves)) == ["1 draw", "2 pass", "3 claim"]
    assert "penalty card" in tabs[4].redraw().table["log"][-1]["text"]


def test_everyone_is_asked_about_a_single_even_with_no_right_to_call():
    tabs = family("twenty-nine", 4)
    asked = play_until(lambda t: t.game.on_offer == "single", tabs)
    assert sorted(asked.match.awaited) == [1, 2, 3, 4]
    assert all(tab.table["mayMove"] and tab.table["clock"] for tab in tabs.values())


def test_silence_is_a_pass_and_an_answer_outlasts_a_restart():
    tabs = family("continental", 4)
    tabs[1].tap("move", "1 draw")
    tabs[4].redraw().tap("move", "4 claim")
    restart()
    time_runs_out()
    assert list(map(str, on_the_server().game.moves)) == ["1 draw", "2 pass", "3 pass", "4 claim"]
    assert on_the_server().match.automatic == {1, 2}


def test_an_offer_lapses_by_the_clock(monkeypatch):
    monkeypatch.setattr(store, "OFFER_SECONDS", 0)
    tabs = family("continental")
    tabs[1].tap("move", "1 draw")
    while (
        alarm := on_the_server().match.asks_all and store.store_in(records())._remembered[1].alarm
    ):
        alarm._timer.join()
    assert str(on_the_server().game.moves[1]) == "2 pass"


def test_a_computer_stands_in_only_after_a_wait_and_the_seat_can_be_taken_back():
    tabs = family("twenty-nine")
    tabs[2].tap("stand-in", 1)
    assert not on_the_server().match.away and not actions(tabs[2])
    time_runs_out()
    assert actions(tabs[2].redraw()) == [("stand-in", "1")] and not actions(tabs[1].redraw())
    assert "A computer is playing for Rina" in said(tabs[2].tap("stand-in", 1))
    assert on_the_server().game.moves[0].seat == 1
    assert controls(tabs[1].reload()) == ["return"]
    tabs[1].tap("return")
    assert not on_the_server().match.away
    play_until(lambda table: 1 in table.match.awaited, tabs)
    assert tabs[1].table["mayMove"]


def test_what_a_stand_in_played_is_not_reviewed_as_ones_own():
    tabs = family("twenty-nine")
    tabs[1].tap("leave")
    play_hand(tabs)
    stood_in, played = (said(tab.tap("review")) for tab in tabs.values())
    assert stood_in == NOTHING_TO_REVIEW != played
    assert not tabs[1].record.mistakes


def test_someone_who_is_stood_in_for_while_reviewing_is_told_and_can_review_on():
    tabs = family("twenty-nine")
    play_hand(tabs)
    tabs[1].tap("review")
    tabs[2].tap("deal")
    time_runs_out()
    tabs[2].redraw().tap("stand-in", 1)
    assert controls(tabs[1].redraw()) == ["return"] and actions(tabs[1]) == [("review", "1")]
    assert tabs[1].tap("review", 1).table["phase"] == "findings"


def test_whoever_takes_over_a_seat_is_not_blamed_for_its_play():
    tabs = family("twenty-nine", 4)
    play_hand(tabs)
    tabs[4].tap("leave")
    new = joined(tabs[1], "Tuhin", seat=4)
    assert said(new.tap("review")) == NOTHING_TO_REVIEW
    assert "Every seat" in tabs[4].redraw().text


def test_presses_whose_answers_were_lost_make_no_second_table_or_seat():
    host = Tab("lang=en&together=continental").press("name", "Rina")
    again = Tab(host.address, host.record)
    host.press("open")
    guest = Tab(f"lang=en&join={code_of(again.press('open'))}").press("name", "Karim")
    before = guest.record
    guest.press("sit-3")
    assert "You have a seat" in Tab(guest.address, before).press("sit-3").text
    with records().transaction() as db:
        assert db.execute("SELECT name FROM seats").fetchall() == [("Rina",), ("Karim",)]


def test_undo_needs_everyone():
    tabs = family("twenty-nine", 3)
    tabs[1].tap("move", "1 bid 20").tap("undo")
    assert "Rina would like to take this move back: Rina bid 20" in said(tabs[2].redraw())
    tabs[2].tap("agree")
    assert len(on_the_server().game.moves) == 1
    tabs[3].redraw().tap("agree")
    assert not on_the_server().game.moves and "taken back" in said(tabs[1].redraw())
    tabs[1].tap("move", "1 bid 21").tap("undo")
    tabs[3].redraw().tap("refuse")
    assert "the move stands" in said(tabs[1].redraw()) and "undo" not in controls(tabs[1])
    tabs[1].tap("undo")
    assert not on_the_server().undoing


def test_a_request_to_undo_does_not_name_the_trump_and_is_a_sign_of_life():
    tabs = family("twenty-nine", 4)
    for move in ("1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H", "2 pass", "4 pass"):
        tabs[int(move[0])].redraw().tap("move", move)
    time_runs_out()
    time_runs_out()
    tabs[1].redraw().tap("undo")
    assert "The later moves go too" in said(tabs[2].redraw()) and not actions(tabs[2])
    assert not re.search("♥|[Hh]eart", said(tabs[2]))


def test_a_request_to_undo_lapses_at_the_next_move():
    tabs = family("twenty-nine", 3)
    tabs[1].tap("move", "1 bid 20").tap("undo")
    tabs[3].redraw().tap("agree")
    tabs[2].redraw().tap("move", "2 pass").tap("agree")
    assert len(on_the_server().game.moves) == 2


def test_the_host_decides_about_the_coach():
    allowed = family("twenty-nine")
    assert allowed[1].tap("coach").table["notes"][-1]["tone"] == "advice"
    tab = family("twenty-nine", coach=False)[1]
    assert "coach" not in controls(tab) and "switch" not in json.dumps(tab.table["menu"])
    assert "advice" not in [note["tone"] for note in tab.tap("coach").table["notes"]]


def test_each_reviews_their_own_play_and_keeps_their_own_mistakes():
    tabs = family("twenty-nine")
    tabs[1].tap("move", "1 pass")
    tabs[2].redraw().tap("move", "2 bid 28")
    play_hand(tabs)
    assert "mistake" in said(tabs[2].tap("review"))
    assert mistakes.next_mistake(tabs[2].record, "twenty-nine").move.seat == 2
    assert not tabs[1].redraw().record.mistakes
    assert tabs[2].reload().settle().table["phase"] == "findings"


@each_game
def test_a_restart_loses_nothing(game):
    tabs = family(game)
    for _ in range(12):
        step(tabs)
        before = on_the_server()
        shown = [tab.redraw().table["scene"] for tab in tabs.values()]
        restart()
        assert on_the_server() == before
        assert [tab.reload().table["scene"] for tab in tabs.values()] == shown


def test_a_move_that_cannot_be_stored_is_not_shown_as_made(monkeypatch):
    tabs = family("twenty-nine")
    keep = store.Store._keep

    def and_fail(*given):
        keep(*given)
        raise sqlite3.OperationalError("disk")

    with monkeypatch.context() as broken:
        broken.setattr(store.Store, "_keep", and_fail)
        assert tabs[1].tap("move", "1 bid 20").table["notes"][-1]["tone"] == "refused"
    assert tabs[1].table["mayMove"] and not on_the_server().game.moves


@each_game
def test_no_seed_reaches_a_phone_before_the_hand_is_over(game):
    tabs = family(game)
    seed = str(on_the_server().game.state.seed)
    while not on_the_server().game.result:
        assert seed not in tabs[2].redraw().tap("save").tap("review").received
        step(tabs)
    assert engine.loads(tabs[2].redraw().tap("save").table["file"]["text"]) == on_the_server().game
    tabs[1].redraw().tap("deal")
    assert "file" not in tabs[2].redraw().table
