"""The static site, built and served from a folder of a plain web server."""

import json
import os
import re
from collections import Counter
from threading import Event

import pytest
from driving import PHONE, Seat, choose, follow, press, settle
from hosting import FOLDER, READY, WATCH_THE_WORKER, answers_of_the_worker, hosted
from playwright.sync_api import expect
from small_lessons import main_line
from tab import Tab, next_tap
from test_whole_games import dealt, kept, play_on

import engine
from engine.catalogue import GAMES
from engine.verdicts import UserError
from engine.words import LANGUAGES
from lessons import course
from lessons.puzzles.catalogue import puzzles_of
from tutorial.learning.runner import Phase, Run
from tutorial.progress import files
from tutorial.site import building

FIRST = "twenty-nine/first-trick"


@pytest.fixture(scope="package")
def parts(browser):
    try:
        return building.parts()
    except UserError as error:
        (pytest.fail if os.environ.get("PATHSHALA_NEEDS_BROWSER") else pytest.skip)(str(error))


@pytest.fixture
def root(parts, tmp_path):
    assert building.write(tmp_path / FOLDER, parts) <= 6_500_000
    return tmp_path


def stored(page):
    return files.loads(page.evaluate("localStorage['pathshala.progress.1']"))


def saved(page, action):
    with page.expect_download() as saving:
        page.locator(f'[data-do="{action}"]').click()
    return saving.value.path()


def watching(page):
    page.add_init_script(WATCH_THE_WORKER)


def test_after_one_visit_it_all_works_with_the_server_stopped(visit, root):
    with hosted(root) as server:
        page = visit(server.address, PHONE)
        page.wait_for_function(READY)
        expect(page.locator(".pathshala").first).to_contain_text("ইন্টারনেট ছাড়া")
        manifest = page.evaluate("fetch('manifest.json').then((file) => file.json())")
        assert all((root / FOLDER / icon["src"]).is_file() for icon in manifest["icons"])
        assert {count for path, count in Counter(server.asked).items() if ".bin" in path} == {1}
    for name in (FIRST, "continental/first-meld"):
        page.goto(f"{server.address}?lang=bn&lesson={name}")
        Seat(page).play_until(course()[name])
        assert stored(page).place(name).stars == 3
    name, listed = next(iter(puzzles_of("continental", "close").items()))
    page.goto(f"{server.address}?lang=en&puzzle={name}")
    seat, lesson = Seat(page), listed.read().lesson()
    for run in Run.begin(lesson).solved()[:-1]:
        seat.make(run.script[0])
    assert seat.phase == "right" and stored(page).puzzles[name].tries[-1][1]
    page.goto(f"{server.address}?lang=bn&play=twenty-nine")
    choose(page, "level", "strong")
    seat, match = dealt(page, "twenty-nine")
    seat.press("coach")
    assert engine.advise(match.game.view(1)).text("bn") in seat.said
    play_on(seat, match, 1000)
    seat.press("review")
    expect(seat.table.locator(".curve polyline")).to_be_attached()
    page.goto(f"{server.address}?lang=bn&together=twenty-nine")
    for number, nickname in enumerate(("রিনা", "মিতা"), 1):
        page.locator(f'[data-do="name-{number}"]').fill(nickname)
    press(page, "deal")
    seat.wait()
    seat.press("look")
    seat.click('[data-move="1 bid 16"]')
    assert seat.hand == [] and "মিতাকে দিন" in seat.said
    page.goto(f"{server.address}?lang=bn&guide=continental")
    assert "@font-face" in saved(page, "rule-card").read_text("utf-8")
    follow(page, "up", "up", "page=progress")
    file = saved(page, "export")
    assert Tab("page=progress").upload("import", file.read_bytes()).record.place(FIRST).done


def comparable(screen):
    """But for the numbers that only tell one table from the next."""
    return re.sub(r'"(serial|deal)": [^,}]+', "", json.dumps(screen, ensure_ascii=False))


def test_every_lessons_screens_are_the_same_under_pyodide(visit, root):
    with hosted(root) as server:
        page = visit(server.address, prepare=watching)
        page.wait_for_function(READY)
    for number, (name, lesson) in enumerate(course().items()):
        tab = Tab(f"lang={LANGUAGES[number % 2]}&lesson={name}", is_live=False)
        sent, drawn = [tab.sent], [tab.page]
        for run in main_line(lesson):
            if run.phase is not Phase.END:
                tab.tap(*next_tap(run))
                sent.append(re.sub(r'"serial": \d+', '"serial": -1', tab.sent))
                drawn.append(tab.page)
        there = [answer["screen"] for answer in answers_of_the_worker(page, sent)]
        assert list(map(comparable, there)) == list(map(comparable, drawn)), name


def test_every_page_opens_and_those_that_need_a_server_say_so(visit, root):
    with hosted(root) as server:
        page = visit(server.address, prepare=watching)
        page.wait_for_function(READY)
    fields = "course practice play puzzles rules referee guide table test mistakes teach desk"
    fields += " together one-phone"
    queries = [
        f"{field}={game}" for field in fields.split() for game in ("twenty-nine", "continental")
    ]
    queries += ["page=glossary", "page=progress", "rule=c.claim", "demo=t.follow", "open=x"]
    for query in queries:
        tab = Tab(f"lang=bn&{query}", is_live=False)
        there = answers_of_the_worker(page, [tab.sent])[0]["screen"]
        assert there["page"] == tab.page["page"], query
        assert [b["kind"] for b in there["blocks"]] == [b["kind"] for b in tab.page["blocks"]]
    for query in ("room=continental", "write=continental", "class=mine", "tables=continental"):
        tab = Tab(f"lang=en&{query}", is_live=False)
        assert "own server" in str(answers_of_the_worker(page, [tab.sent])[0]["screen"]), query


def of_python(root):
    """The paths of the pieces that the worker fetches, as against the page."""
    worker = (root / FOLDER / "service-worker.js").read_text("utf-8")
    listed = json.JSONDecoder().raw_decode(worker[worker.index('{"parts"') :])[0]["parts"]
    return [f"/{FOLDER}/{piece['name']}" for piece in listed["python"]]


def test_the_first_steps_are_tapped_through_while_python_is_on_its_way(visit, root):
    with hosted(root) as server:
        arrives, held = Event(), of_python(root)[-1]
        server.lets_through = lambda path: path != held or arrives.wait(120)
        page = visit(server.address, PHONE)
        page.locator(f'a[href*="lesson={FIRST}"]').click()
        seat = Seat(page)
        seat.press("hint")
        seat.make(GAMES["twenty-nine"].read_move("1 play 7H"))
        seat.press("retry")
        run = seat.play_until(course()[FIRST], 4)
        press(page, "lang-en")
        assert "From strongest to weakest" in seat.said
        assert 0 < page.locator("progress.arriving").evaluate("bar => bar.value") < 1
        arrives.set()
        page.wait_for_function(READY)
        settle(page)
        assert stored(page).place(FIRST).step == 3
        seat.play_until(course()[FIRST], run=run)
        assert stored(page).place(FIRST).stars == 2


def test_back_leads_home_while_python_is_on_its_way_and_loses_no_tap(visit, root):
    with hosted(root) as server:
        arrives, held = Event(), of_python(root)[-1]
        server.lets_through = lambda path: path != held or arrives.wait(120)
        page = visit(server.address, PHONE)
        follow(page, f"lesson={FIRST}")
        Seat(page).play_until(course()[FIRST], 2)
        page.go_back()
        expect(page.locator(".games")).to_be_visible()
        arrives.set()
        page.wait_for_function(READY)
        expect(page.locator(".today")).to_be_visible()
        assert stored(page).place(FIRST).step == 1


def test_a_download_that_was_cut_goes_on_where_it_stopped(visit, root):
    with hosted(root) as server:
        pieces = of_python(root)
        server.lets_through = lambda path: path not in pieces[5:]
        page = visit(f"{server.address}?lang=en&course=continental", PHONE)
        expect(page.locator("#site-stopped")).to_contain_text("What has come is kept")
        server.lets_through = lambda path: True
        page.reload()
        page.wait_for_function(READY)
        assert [server.asked.count(piece) for piece in pieces[:5]] == [1] * 5
        expect(page.locator(".stop").first).to_be_visible()


def test_an_update_waits_for_the_table_to_be_left_and_keeps_the_game(visit, root, parts):
    game, is_new = "continental", "document.documentElement.outerHTML.includes('%s')"
    with hosted(root) as server:
        page = visit(f"{server.address}?lang=en&play={game}", PHONE)
        page.wait_for_function(READY)
        seat, match = dealt(page, game)
        match = play_on(seat, match, 2)
        before = {path.name for path in (root / FOLDER / "pieces").iterdir()}
        building.write(root / FOLDER, parts | {"glue": parts["glue"] + b"\n"})
        fresh = {path.name for path in (root / FOLDER / "pieces").iterdir()} - before
        is_new = " || ".join(is_new % name for name in fresh)
        page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          while (!registration.waiting) await new Promise((next) => setTimeout(next, 50));
        }""")
        assert server.asked.count(of_python(root)[0]) == 1
    match = play_on(seat, match, 2)
    assert not page.evaluate(is_new)
    with page.expect_event("load"):
        page.locator(".bar .up").click()
    settle(page)
    assert page.evaluate(is_new)
    follow(page, f"match={game}")
    assert kept(Seat(page), game) == match


def test_an_old_browser_and_a_full_storage_are_told_so(visit, root):
    def lacking(script):
        return lambda page: page.add_init_script(script)

    with hosted(root) as server:
        page = visit(server.address, PHONE, prepare=lacking("delete window.DecompressionStream"))
        expect(page.locator("#site-too-old p:visible")).to_have_count(len(LANGUAGES))
        blocked = lacking("ServiceWorkerContainer.prototype.register = () => Promise.reject()")
        page = visit(f"{server.address}?lang=en", PHONE, prepare=blocked)
        expect(page.locator(".pathshala").first).to_contain_text("will not work offline")
        follow(page, "course=continental")
        expect(page.locator(".stop").first).to_be_visible()
