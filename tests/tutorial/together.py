"""People at a shared table, each with a tab of their own."""

from tab import Tab

import engine
from tutorial.classroom import membership
from tutorial.classroom.database import records
from tutorial.classroom.teachers import make_class
from tutorial.progress.keepers import Keeper
from tutorial.together import store


def opened(game, name="Rina", lang="en", **choices):
    host = Tab(f"lang={lang}&together={game}").press("name", name)
    for key, value in choices.items():
        host.press(key, value)
    return host.press("open")


def code_of(host):
    return host.address.partition("join=")[2][:6]


def joined(host, name, lang="en", seat=0):
    guest = Tab(f"lang={lang}&join={code_of(host)}").press("name", name)
    return guest.press(f"sit-{seat}" if seat else "sit")


def family(game, people=2, **choices):
    """By seat."""
    host = opened(game, **choices)
    guests = [joined(host, name) for name in ("Karim", "মিতা", "Joy")[: people - 1]]
    host.redraw().press("begin")
    return {seat: tab.redraw() for seat, tab in enumerate((host, *guests), 1)}


def class_of(pupils, game="twenty-nine"):
    """The teacher's tab, and the pupils' by name."""
    teacher, keeper = make_class(records(), "Five", "laptop"), Keeper()
    membership.teach(keeper, teacher)
    address = f"lang=en&class={teacher.details().code}"
    tabs = {f"P{n}": Tab(address).press("name", f"P{n}").press("join") for n in range(pupils)}
    return Tab(f"lang=en&tables={game}", keeper.record), tabs


def on_the_server(table=1):
    with records().transaction() as db:
        return store.store_in(records()).read(db, table)


def seats_at(table, pupils):
    names = enumerate(on_the_server(table).match.names, 1)
    return {seat: pupils[name].redraw() for seat, name in names if name}


def step(tabs, table=1):
    """One of those who are awaited makes a sound move."""
    seat, game = next(iter(on_the_server(table).match.awaited.items()))
    move = engine.choose(game.view(seat), "club")
    tabs[seat].redraw().tap("move", move)
    return move


def play_until(is_so, tabs, table=1):
    while not is_so(on_the_server(table)):
        step(tabs, table)
    for tab in tabs.values():
        tab.redraw()
    return on_the_server(table)


def play_hand(tabs, table=1):
    return play_until(lambda table: table.game.result, tabs, table)


def time_runs_out(table=1):
    on_the_server(table)
    store.store_in(records())._remembered[table].alarm.ring()


def restart():
    """Nothing is left but the file."""
    records().close()
    for kept in store.store_in(records())._remembered.values():
        if kept.alarm:
            kept.alarm.cancel()
    store.store_in.cache_clear()


def said(tab):
    return " ".join(note["text"] for note in tab.table["notes"])


def controls(tab):
    return [control["do"] for control in tab.table["controls"]]


def actions(tab):
    return [
        (block["do"], block["value"]) for row in tab.table["blocks"] for block in row["actions"]
    ]
