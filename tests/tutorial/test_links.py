"""Links, and the teacher's folder."""

from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from tutorial.cli import main
from tutorial.packing import pack
from tutorial.teaching import folder, links
from tutorial.teaching.materials import read_materials
from tutorial.teaching.opening import sit_down_to

SAMPLES = Path(__file__).parent.parent / "samples"
FILES = ["twenty-nine.toml", "continental.toml", "lessons/format-1.toml", "puzzles/format-1.toml"]
RELEASED = (SAMPLES / "links/version-1.txt").read_text().strip()


def token_of(link):
    return parse_qs(urlsplit(link).query)["open"][0]


@pytest.mark.parametrize("name", FILES)
def test_the_command_prints_a_link_that_opens(name, capsys):
    assert main(["link", str(SAMPLES / name), "--base", "https://school.example/cards/"]) == 0
    (link,) = capsys.readouterr().out.split()
    assert link.startswith("https://school.example/cards/?open=1.") and links.qr_code(link)
    (material,) = read_materials(links.read_token(token_of(link)).text)
    assert sit_down_to(material, 0, (), ()).screen("bn")["notes"]
    assert "/" in name or material == engine.load(SAMPLES / name)


def test_a_released_link_still_opens():
    cargo = links.read_token(token_of(RELEASED))
    assert cargo.seat == 2
    assert read_materials(cargo.text) == [engine.load(SAMPLES / "continental.toml")]


@pytest.mark.parametrize("ending", [".", ").", " ", "।"])
def test_a_link_reads_the_same_out_of_a_sentence_or_a_wrapped_mail(ending):
    token = token_of(RELEASED)
    assert links.read_token(f"{token[:60]}\n{token[60:]}{ending}") == links.read_token(token)


@settings(derandomize=True, max_examples=200, database=None)
@given(st.data())
def test_a_cut_or_altered_link_is_refused_or_means_the_same(data):
    token = token_of(RELEASED)
    place = data.draw(st.integers(0, len(token) - 3))
    put_in = data.draw(st.text(max_size=2))
    changed = token[:place] + put_in + (token[place + 1 :] if data.draw(st.booleans()) else "")
    try:
        assert links.read_token(changed) == links.read_token(token)
    except engine.BadFile as error:
        assert "link" in error.text("en") and "লিংক" in error.text("bn")


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        ("2.abc", "newer"),
        ("1." + "a" * 20_000, "too large"),
        ("1." + pack("0\n" + "#" * 2**21), "1 MB"),
        ("1." + pack("no seat"), "altered"),
    ],
    ids=["newer", "long", "bomb", "seatless"],
)
def test_limits_hold_after_decompression(token, cause):
    with pytest.raises(engine.BadFile, match=cause):
        links.read_token(token)


def test_the_command_names_what_is_wrong(tmp_path, capsys):
    (refused := tmp_path / "refused.toml").write_text('game = "29"\nmoves = ["1 bid 15"]')
    assert main(["link", str(refused)]) == 1
    assert main(["link", str(tmp_path / "missing.toml")]) == 2
    assert main(["link", str(SAMPLES / FILES[2]), "--seat", "2"]) == 2
    assert main(["link", str(SAMPLES / FILES[0]), "--base", "javascript:x"]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and "Move 1" in printed.err and "no seat 2" in printed.err


def test_a_lesson_that_cannot_be_finished_is_refused_before_it_starts():
    text = (SAMPLES / FILES[2]).read_text("utf-8").replace("script = [", 'script = ["1 ask", ')
    with pytest.raises(engine.BadFile, match="1 ask"):
        sit_down_to(read_materials(text)[0], 0, (), ())


def test_the_folder_offers_what_it_can_and_names_the_rest(tmp_path, monkeypatch):
    lesson = (SAMPLES / FILES[2]).read_text("utf-8")
    (tmp_path / "পাঠ.toml.txt").write_text(lesson, encoding="utf-16")
    (tmp_path / "._hidden.toml").write_bytes(b"\0\5")
    (tmp_path / "broken.toml").write_text("game = ")
    monkeypatch.setenv(folder.VARIABLE, str(tmp_path))
    files = folder.own_files()
    assert list(files) == ["broken.toml", "পাঠ.toml.txt"]
    assert files["broken.toml"].trouble and files["পাঠ.toml.txt"].title("", "en") in lesson


def test_a_files_moves_are_counted_together_before_any_is_made():
    step = '[[step]]\nsay.en = "x"\nscript = [' + '"1 pass", ' * 150 + "]\n"
    with pytest.raises(engine.BadFile, match="22500"):
        read_materials('game = "29"\ntitle.en = "x"\n' + step * 150)


def test_a_script_that_is_refused_gets_no_link_and_no_worksheet(tmp_path):
    file, out = tmp_path / "lesson.toml", str(tmp_path / "sheet.html")
    step = '[[step]]\nsay.en = "x"\ngoal = "move bid"\nscript = ["1 bid 15"]'
    file.write_text(f'game = "29"\ntitle.en = "x"\n{step}')
    assert main(["link", str(file)]) == 2
    assert main(["worksheet", str(file), "--out", out]) == 1
