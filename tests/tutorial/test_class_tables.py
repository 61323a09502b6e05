"""A class at its tables: the same deals, the teacher's pages, and what stays hidden meanwhile."""

import json
import re
from itertools import count

import pytest
from tab import Tab
from together import (
    actions,
    class_of,
    controls,
    on_the_server,
    play_hand,
    play_until,
    restart,
    said,
    seats_at,
    time_runs_out,
)

from tutorial.classroom.database import records
from tutorial.classroom.membership import teacher_of
from tutorial.classroom.results import Results
from tutorial.classroom.rows import Kind
from tutorial.progress.keepers import Keeper
from tutorial.together import in_class
from tutorial.voices import voice


@pytest.fixture(autouse=True)
def _known_deals(monkeypatch):
    seeds = count(7_000_000_003)
    monkeypatch.setattr(in_class, "secret_seed", lambda: next(seeds))


def teaching(tab):
    keeper = Keeper()
    keeper.keep(tab.record)
    return teacher_of(keeper)


def finish(table, pupils):
    tabs = seats_at(table, pupils)
    play_hand(tabs, table)
    return tabs


@pytest.mark.parametrize(("pupils", "sizes"), [(1, [1]), (5, [3, 2]), (8, [4, 4]), (9, [3, 3, 3])])
def test_one_press_seats_everyone_and_their_phones_follow(pupils, sizes):
    teacher, tabs = class_of(pupils)
    teacher.redraw().press("seat")
    tables = in_class.tables_of(teaching(teacher))
    assert [len(table.match.people) for table in tables] == sizes
    assert sorted(name for table in tables for name in table.match.names if name) == sorted(tabs)
    assert all(tab.news and tab.redraw().table["amongPeople"] for tab in tabs.values())


@pytest.mark.parametrize("game", ["twenty-nine", "continental"])
def test_every_table_gets_the_same_deals_which_are_then_set_side_by_side(game):
    teacher, pupils = class_of(5, game)
    teacher.redraw().press("seat")
    dealt = []
    for table in (1, 2):
        for deal in (1, 2):
            tabs = finish(table, pupils)
            dealt.append(on_the_server(table).game.history()[0].hands)
            for tab in tabs.values() if deal == 1 else ():
                tab.tap("deal")
        assert "played every deal" in said(tabs[1]) and "deal" not in controls(tabs[1])
    assert dealt[0] == dealt[2] != dealt[1] == dealt[3]
    restart()
    teacher.reload().follow("Results of deal 2 (2/2)")
    assert [block["cards"] != [] for block in teacher.blocks if block["kind"] == "cards"] == [
        True
    ] * 4
    assert sum("replay" in block.get("to", "") for block in teacher.blocks) == 2
    teacher.follow("Table 1")
    assert teacher.table["title"] == "Table 1 · Deal 2" and "Player 1: P" in said(teacher)
    assert "deal=2" in teacher.tap("forward").tap("done").address
    assert actions(tabs[1].reload()) == [("review", "1")]
    assert tabs[1].tap("review", 1).table["phase"] == "findings"


def test_a_deal_is_shown_to_nobody_while_any_table_is_still_to_play_it():
    teacher, pupils = class_of(5)
    teacher.redraw().press("seat")
    early, seed = finish(1, pupils)[1], str(on_the_server(1).game.state.seed)
    assert "once every table" in said(early) and "review" not in controls(early)
    for do in ("review", "save"):
        assert early.tap(do, 1).table["phase"] == "over" and seed not in early.received
    assert early.go(f"{early.address}&at=1").table["phase"] == "over"
    assert "stays hidden" in teacher.go("lang=en&replay=twenty-nine/1/1").text
    assert not any(block["kind"] in ("cards", "table") for block in teacher.blocks)
    woken = early.news
    finish(2, pupils)
    assert early.news > woken and "review" in controls(early.redraw())
    assert seed in early.tap("save").table["file"]["text"]
    assert str(on_the_server(1).seeds[1]) not in early.received
    assert "Table 2 ›" in teacher.redraw().text
    assert "room=" in early.go("lang=en&replay=twenty-nine/1/1").address


def test_a_refused_move_is_in_the_grid_of_rules_and_opens_only_after_the_deal():
    teacher, pupils = class_of(4)
    teacher.redraw().press("seat")
    tabs = seats_at(1, pupils)

    def revokes(game):
        view = game.view(game.to_move)
        refused = ((move, view.refusal(move)) for move in view.candidates() if move.cards)
        return [move for move, why in refused if why and why.rules[0] == "t.follow"]

    game = play_until(lambda table: revokes(table.game), tabs).game
    tab = tabs[game.to_move]
    assert tab.table["reportsRefusals"]
    tab.tap("move", revokes(game)[0]).tap("move", revokes(game)[0]).tap(
        "move", game.legal_moves()[0]
    )
    results = Results.of(teaching(teacher))
    (column,), (tried,) = results.by_rule(voice("en")), results.attempts
    assert (column.key, column.whole) == ("t.follow", (0, 1))
    address = f"lang=en&attempt=twenty-nine/{tried.pupil}/{tried.task}/{tried.step}"
    assert "stays hidden" in teacher.go(address).text
    play_hand(tabs)
    assert any("t.follow" in note["rules"] for note in teacher.go(address).table["notes"])
    results = Results.of(teaching(teacher))
    whole = next(c.whole for c in results.by_rule(voice("en")) if c.key == "t.follow")
    assert whole.tried == whole.right + 1 > 2
    assert b"Play at tables" in results.as_csv(voice("en"))


def test_the_absent_get_no_seat_and_a_latecomer_takes_a_computers():
    teacher, pupils = class_of(4)
    ticks = [b["do"] for b in teacher.redraw().blocks if b.get("do", "").startswith("absent")]
    teacher.press(ticks[0]).press("seat")
    assert "P0" not in on_the_server().match.names
    assert "table" not in pupils["P0"].redraw().text
    teacher.press("late-1")
    assert pupils["P0"].redraw().table["amongPeople"]
    assert on_the_server().match.names[3] == "P0" and "late-" not in teacher.text


def test_cards_that_were_never_played_stay_shut_until_every_table_has_played_the_deal():
    teacher, pupils = class_of(5, "continental")
    teacher.redraw().press("seat")

    def others_cards(tab):
        return [card for seat in tab.table["scene"]["felt"]["seats"] for card in seat["open"]]

    early = finish(1, pupils)[1]
    assert not others_cards(early) and not re.search("[♠♥♦♣]", str(early.table["sheet"]))
    assert [int(row[1].replace("−", "-")) for row in early.table["sheet"]] == list(
        on_the_server().game.result.scores
    )
    finish(2, pupils)
    assert others_cards(early.redraw()) and re.search("[♠♥♦♣]", str(early.table["sheet"]))


def test_a_single_that_is_settled_at_once_opens_no_hand_while_others_play():
    teacher, pupils = class_of(7)
    teacher.redraw().press("seat")
    tabs = seats_at(1, pupils)
    play_until(lambda table: table.game.on_offer == "single", tabs)
    tabs[1].tap("move", "1 single")
    game, sent = play_hand(tabs).game, json.dumps(tabs[2].table | {"rules": 0}, ensure_ascii=False)
    hidden = [card for seat in (1, 3, 4) for card in game.hands[seat - 1]]
    assert game.moves[-1].verb == "single" and tabs[2].table["ending"]
    assert not [card for card in hidden if re.search(rf"\b{card}\b|\b{card.symbol}", sent)]


def test_a_table_that_was_never_ended_keeps_nobody_from_their_work():
    teacher, pupils = class_of(2)
    teacher.redraw().press("seat")
    teaching(teacher).set_work([(Kind.LESSON, "cards/reading")])
    tab = pupils["P0"].redraw().tap("done")
    assert "amongPeople" not in tab.follow("Open").reload().table
    assert tab.go("lang=en&class=mine").follow("Back to your table").table["amongPeople"]


def test_the_teacher_sees_progress_lets_a_computer_stand_in_and_ends_play():
    teacher, pupils = class_of(8)
    teacher.redraw().press("seat")
    woken = teacher.news
    finish(1, pupils)
    assert teacher.news > woken and "Deal 1 · The hand is over" in teacher.redraw().text
    time_runs_out(2)
    teacher.redraw().press("stand-in-2-1")
    assert on_the_server(2).match.away == {1}
    stopped = seats_at(2, pupils)[2]
    teacher.press("end")
    assert "ended play" in said(stopped.redraw()) and not stopped.table["mayMove"]
    before = on_the_server(2).game
    stopped.tap("move", "2 pass")
    assert on_the_server(2).game is before
    assert "Look back" in stopped.tap("done").text
    teacher.follow("Results of deal 1 (1/2)")
    assert [b["to"] for b in teacher.blocks if "replay" in b.get("to", "")] == [
        "replay=twenty-nine/1/1"
    ]


def test_a_table_that_all_have_left_waits_until_the_teacher_has_one_deal_played_out():
    teacher, pupils = class_of(2)
    teacher.redraw().press("seat")
    tabs = seats_at(1, pupils)
    for tab in tabs.values():
        tab.redraw().tap("leave")
    assert "the game waits" in said(tabs[2]) and not on_the_server().finished
    assert teacher.redraw().press("play-out-1-0").press("play-out-1-0").notices == ["tap-void"]
    assert on_the_server().open_hands == 1
    tabs[2].tap("return").tap("deal")
    assert on_the_server().hand == 2


def test_a_removed_pupil_leaves_no_name_and_a_computer_plays_on():
    teacher, _ = class_of(3)
    teacher.redraw().press("seat")
    name, head = on_the_server().match.names[0], teaching(teacher)
    in_class.remove(head, next(pupil.id for pupil in head.pupils() if pupil.name == name))
    assert on_the_server().waits_for == [2]
    with records().transaction() as db:
        assert not [line for line in db.iterdump() if f"{name}'" in line or f'{name}"' in line]
    head.delete_class()
    with records().transaction() as db:
        assert db.execute("SELECT count(*) FROM hands").fetchone() == (0,)


def test_a_pupil_who_returns_on_another_phone_has_the_same_seat():
    teacher, pupils = class_of(2)
    teacher.redraw().press("seat")
    head, old = teaching(teacher), pupils["P0"].redraw()
    hand = old.table["scene"]["hand"]
    new = (
        Tab("lang=en&class=new").press("code", head.return_code(head.pupils()[0].id)).press("join")
    )
    assert new.table["scene"]["hand"] == hand
    assert "table" not in [block["kind"] for block in old.redraw().blocks]


def test_seating_again_replaces_the_tables():
    teacher, pupils = class_of(2)
    teacher.redraw().press("seat")
    first = pupils["P0"].redraw().table["deal"]
    assert teacher.press("seat").notices == ["tap-void"]
    teacher.press("seat-after-1")
    assert pupils["P0"].redraw().table["deal"] != first
    assert len(in_class.tables_of(teaching(teacher))) == 1


def test_another_classs_teacher_sees_and_changes_nothing():
    teacher, pupils = class_of(2)
    teacher.redraw().press("seat")
    finish(1, pupils)
    before, other = on_the_server(), teaching(class_of(1)[0])
    assert in_class.tables_of(other) == in_class.hands_of(other, 1) == []
    in_class.act_on(other, 1, lambda table: table.with_away(1, True))
    in_class.end_play(other)
    in_class.seat_class(
        other, in_class.Terms("twenty-nine", "club", {}, True), 1, set(), voice("en")
    )
    in_class.seat_late(other, teaching(teacher).pupils()[0], voice("en"))
    assert on_the_server() == before and on_the_server(2).match.people == {1}
