"""Our websocket route and our own page, on an app that has nothing else."""

import json
from secrets import token_hex
from threading import Event

import pytest
from small_class import ask, enrol, new_class
from starlette.applications import Starlette
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tutorial.classroom import membership
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.table import font
from tutorial.visit.messages import MOST_LETTERS
from tutorial.web import server, sockets, visits


@pytest.fixture
def client():
    parts = server.parts()
    with TestClient(Starlette(routes=parts["routes"], middleware=parts["middleware"])) as client:
        yield client


def hello(socket, address="", name=None, record=None):
    slots, name = {"1": files.dumps(record)} if record else {}, name or token_hex(16)
    greeting = {"address": address, "slots": slots, "cannotSave": False, "done": 0, "mark": 0}
    socket.send_json({"visit": name, "heard": 0, "hello": greeting, "messages": []})
    return socket.receive_json()


def say(socket, answer, **message):
    messages = [message | {"number": answer["done"] + 1}] if message else []
    heard = {"visit": answer["visit"], "heard": answer["number"], "hello": None}
    socket.send_json(heard | {"messages": messages})


def closing_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_text()
    return closed.value.code


@pytest.mark.parametrize(
    "origin", ["http://other.test", "http://testserver:81", "null", "http://["]
)
def test_another_sites_page_is_refused(client, origin):
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect("/visit", headers={"origin": origin}),
    ):
        pass


def test_our_own_page_is_let_in_under_any_path_and_finds_its_visit_again(client):
    ours = {"origin": "https://testserver"}
    with client.websocket_connect("/cards/visit", headers=ours) as socket:
        first = hello(socket, "lang=en&page=glossary")
    with client.websocket_connect("/cards/visit", headers=ours) as socket:
        say(socket, first)
        assert socket.receive_json()["screen"] == first["screen"]


@pytest.mark.parametrize(
    ("text", "code"),
    [("[" * 100_000, 1008), ('{"visit": 1}', 1008), (" " * (MOST_LETTERS + 1), 1009)],
    ids=["deep", "malformed", "too-long"],
)
def test_what_no_page_sends_ends_the_connection(client, text, code):
    with client.websocket_connect("/visit") as socket:
        socket.send_text(text)
        assert closing_code(socket) == code


def test_half_an_emoji_in_a_box_does_no_harm(client):
    with client.websocket_connect("/visit") as socket:
        typed = {"kind": "press", "do": "search", "value": "pair \ud83d", "nonce": "n" * 32}
        say(socket, hello(socket, "rules=twenty-nine"), **typed)
        assert socket.receive_json()["screen"]["address"].endswith("q=pair+%3F")


def test_a_full_server_says_so_and_makes_room_by_forgetting_whoever_has_gone(client, monkeypatch):
    monkeypatch.setattr(visits, "MOST_VISITS", 1)
    with client.websocket_connect("/visit") as first:
        answer = hello(first)
        with client.websocket_connect("/visit") as second:
            assert "as many visitors" in hello(second)["refused"]
            assert closing_code(second) == 1013
    with client.websocket_connect("/visit") as third:
        assert hello(third)["number"] == 1
    with client.websocket_connect("/visit") as first:
        say(first, answer)
        assert first.receive_json()["unknown"]


def test_an_idle_visit_is_forgotten(client, monkeypatch):
    with client.websocket_connect("/visit") as socket:
        answer = hello(socket)
        monkeypatch.setattr(sockets, "IDLE_SECONDS", 0)
        say(socket, answer)
        with pytest.raises(WebSocketDisconnect) as closed:
            while socket.receive_text():
                pass
    monkeypatch.undo()
    with client.websocket_connect("/visit") as socket:
        say(socket, answer)
        assert (closed.value.code, socket.receive_json()["unknown"]) == (4000, True)


def test_whoever_sends_too_fast_is_kept_waiting_and_loses_nothing(client, monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(sockets, "monotonic", lambda: 0)
    monkeypatch.setattr(sockets, "sleep", wait)
    with client.websocket_connect("/visit") as socket:
        answer = hello(socket, "page=progress")
        for _ in range(sockets.MESSAGES_AT_ONCE + sockets.MESSAGES_A_SECOND - 1):
            say(socket, answer, kind="speak", lang="en")
            answer = socket.receive_json()
    assert (answer["done"], waits[-1]) == (answer["number"] - 1, pytest.approx(1))


def test_one_visitors_slow_work_holds_up_nobody(client, monkeypatch):
    has_begun, may_end = Event(), Event()

    def slow_font():
        has_begun.set()
        return str(may_end.wait(60))

    monkeypatch.setattr(font, "bengali_font", slow_font)
    with client.websocket_connect("/visit") as slow, client.websocket_connect("/visit") as other:
        say(slow, hello(slow), kind="font")
        assert has_begun.wait(60) and hello(other)["number"] == 1
        may_end.set()
        assert slow.receive_json()["effects"][-1]["bytes"] == "True"


def test_a_question_reaches_a_phone_and_a_new_pupil_the_teachers_form_unasked(client):
    teacher, keeper = new_class(), Keeper()
    with (
        client.websocket_connect(f"/visit?news={teacher.topic}") as form,
        client.websocket_connect("/visit") as phone,
    ):
        hello(phone, "page=progress")
        membership.become(keeper, enrol(teacher))
        assert json.loads(form.receive_text()) == {}
        hello(phone, "class=mine", record=keeper.record)
        ask(teacher)
        assert phone.receive_json()["screen"]["blocks"][0]["screen"]["phase"] == "poll"


def test_our_own_page_is_served_but_for_a_form_a_frame_or_a_host_without_our_route(client):
    page = client.get("/?lesson=continental/runs")
    assert page.headers["content-encoding"] == "gzip" and "new App(" in page.text
    assert client.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    assert client.get("/?room=nonsense").status_code == 200
    assert client.get("/?room=continental").status_code == 404
    assert client.get("/?host=streamlit").status_code == 404
    assert client.get("/", headers={"sec-fetch-dest": "iframe"}).status_code == 404


def test_a_browser_that_confirms_nothing_is_not_sent_ever_more(client):
    fonts = [{"kind": "font", "number": number} for number in range(1, 51)]
    with client.websocket_connect("/visit") as socket:
        name = hello(socket)["visit"]
        socket.send_json({"visit": name, "heard": 0, "hello": None, "messages": fonts})
        assert len(socket.receive_text()) < 1_000_000


def test_closing_an_old_connection_leaves_the_visit_to_the_new_one(client):
    with client.websocket_connect("/visit") as new:
        with client.websocket_connect("/visit") as old:
            answer = hello(old)
            say(new, answer)
            answer = new.receive_json()
            old.close(1001)
        say(new, answer)
        assert "unknown" not in new.receive_json()
