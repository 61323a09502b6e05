"""The app under a sub-path, behind real nginx, with the files in deploy/."""

import os
import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from driving import PATHSHALA, Seat, follow, free_port, press, serving, settle
from playwright.sync_api import expect
from small_lessons import TWENTY_NINE

from tutorial.teaching.links import qr_code

ROOT = Path(__file__).parent.parent.parent
ANOTHER_ADDRESS = "127.0.0.2"

# The second server stands for another phone: what goes through it comes from another address.
SITE = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%(site)d;
        location / { return 404; }
        include pathshala.conf;
    }
    server {
        listen 127.0.0.1:%(other)d;
        location / {
            proxy_pass http://127.0.0.1:%(site)d;
            proxy_bind %(address)s;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
        }
    }
}
"""


@pytest.fixture(scope="module")
def proxied(browser, tmp_path_factory):
    """The app's address, and the same as it is reached from another phone."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        missing = pytest.fail if os.environ.get("PATHSHALA_NEEDS_BROWSER") else pytest.skip
        missing("no nginx: install it to test the app behind a proxy")
    folder = tmp_path_factory.mktemp("proxy")
    unit = (ROOT / "deploy/pathshala.service").read_text("utf-8")
    settings = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
    settings |= {name: f"{folder}{at}" for name, at in settings.items() if at.startswith("/")}
    _, *flags, usual_port = shlex.split(re.search("^ExecStart=(.*)", unit, re.MULTILINE)[1])
    with serving([*PATHSHALA, *flags], free_port(), env=os.environ | settings, cwd=folder) as app:
        shipped = (ROOT / "deploy/nginx.conf").read_text("utf-8")
        upstream = f"http://127.0.0.1:{usual_port}"
        assert shipped.count(upstream) == 1
        (folder / "pathshala.conf").write_text(shipped.replace(upstream, app), "utf-8")
        site, other = free_port(), free_port()
        ports = {"site": site, "other": other, "address": ANOTHER_ADDRESS}
        # Named for the port, which `serving` puts at the end of the command.
        (folder / str(other)).write_text(SITE % ports, "utf-8")
        command = [nginx, "-p", folder, "-e", "stderr", "-c"]
        with serving(command, other, cwd=folder):
            yield [f"http://127.0.0.1:{port}/pathshala" for port in (site, other)]


@pytest.fixture
def go(visit):
    """Opens pages, and fails on a request that leaves the sub-path or finds nothing."""
    astray = []

    def watch(page):
        def answered(response):
            url = urlsplit(response.url)
            outside = url.scheme == "http" and not url.path.startswith("/pathshala")
            if outside or response.status >= 400:
                astray.append((response.status, response.url))

        page.on("response", answered)

    yield lambda address: visit(address, prepare=watch)
    assert astray == []


def test_a_card_is_played_and_progress_survives_a_reload_and_travels_as_a_file(proxied, go):
    app = proxied[0]
    # As a person would type it, with no slash.
    page = go(f"{app}?lang=en&lesson=twenty-nine/first-hand")
    seat = Seat(page)
    seat.play_until(TWENTY_NINE, 8)
    seat.pick("JS")
    seat.click('.slot[aria-pressed="true"]')
    assert "JS" not in seat.hand and seat.phase == "right"
    seat.press("next")
    hand = seat.hand
    page.reload()
    assert Seat(page).hand == hand
    expect(page.locator("#root")).to_have_count(0)  # Streamlit's page would have played as well.

    page.goto(f"{app}/?lang=en&page=progress")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a saved file").click()
    chooser.value.set_files(ROOT / "tests/samples/progress/format-1.json")
    expect(page.get_by_text("Lessons done: 1 of")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    assert "continental/sets" in download.value.path().read_text("utf-8")


def test_links_and_codes_carry_the_sub_path_and_each_phone_has_its_own_limit(proxied, go):
    app, from_elsewhere = proxied
    teacher = go(f"{app}/?lang=en&demo=t.follow")
    projector = Seat(teacher)
    projector.press("menu")
    projector.table.locator('[data-do="share"]').click()
    link = teacher.locator("a.try").get_attribute("href")
    assert link.startswith(f"{app}/?")
    assert teacher.locator("img.qr").get_attribute("src") == qr_code(link)

    follow(teacher, "room=")
    teacher.locator(".st-key-start-class button").click()
    code = teacher.locator(".code").inner_text().replace(" ", "")
    invitation = f"{app}/?lang=en&class={code}"
    assert teacher.locator(".address").inner_text() == app
    assert teacher.locator("img.qr").get_attribute("src") == qr_code(invitation)
    teacher.goto(link)
    assert Seat(teacher).hand

    guesser, pupil = teacher, go(invitation.replace(app, from_elsewhere))
    guesser.goto(invitation)
    for page in (guesser, pupil):
        expect(page.locator('[data-do^="code"]')).to_have_value(code)
        page.locator('[data-do^="code"]').fill("0" * len(code))
        page.locator('[data-do="name"]').fill("Rina")
    for _ in range(200):
        guesser.keyboard.press("Enter")
        settle(guesser)
        if "too many tries" in guesser.locator(".trouble").inner_text():
            break
    else:
        pytest.fail("wrong numbers are not limited")
    pupil.keyboard.press("Enter")
    expect(pupil.locator(".trouble")).to_contain_text("No class has that number")
    pupil.locator('[data-do^="code"]').fill(code)
    press(pupil, "join")
    expect(pupil.locator(".welcome")).to_contain_text("Rina")
