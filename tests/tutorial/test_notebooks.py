import re
import shutil
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import nbformat
import pytest
from nbclient.exceptions import CellExecutionError
from nbconvert import HTMLExporter
from PIL import Image

import engine
from lessons import course
from lessons.book.catalogue import book
from lessons.catalogue import NOTEBOOKS
from lessons.editions import INDEX
from lessons.tables import includes
from tutorial.cli import main
from tutorial.notebook import start
from tutorial.notebook.build import built, paths, run_afresh, running_kernel, without_pixels
from tutorial.notebook.export import LIVE_WIDGET, ForTheWeb, before_saving

COMMITTED = sorted(NOTEBOOKS.rglob("*.ipynb"))
FIRST_EDITION = Path(__file__).parent.parent / "samples/notebooks"
MOST_BYTES = 300_000
each_notebook = pytest.mark.parametrize("path", paths(), ids=lambda p: f"{p.parent.name}/{p.stem}")


@pytest.fixture(scope="session")
def kernel():
    with running_kernel() as running:
        yield running


def read(path):
    return nbformat.read(path, as_version=4)


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", ())]


@each_notebook
def test_a_notebook_is_up_to_date(path, kernel):
    """If not, run `python -m tutorial.notebook.build`."""
    assert without_pixels(built(path, kernel)) == without_pixels(path.read_text("utf-8"))


def test_a_claim_that_does_not_hold_stops_the_build(kernel, monkeypatch):
    first = book()[0]
    wrong = replace(first.parts[0], holds=("lacks('7H 7D', 1) == 0",))
    monkeypatch.setattr("tutorial.notebook.build.book", lambda: [replace(first, parts=(wrong,))])
    monkeypatch.setattr("tutorial.notebook.cells._onward", lambda *_: nbformat.v4.new_raw_cell())
    with pytest.raises(CellExecutionError, match="7H 7D"):
        built(NOTEBOOKS / "en" / f"{first.name}.ipynb", kernel)


@each_notebook
def test_a_notebook_reads_with_no_kernel(path):
    notebook = read(path)
    assert path.stat().st_size < MOST_BYTES
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        assert cell.outputs or "start(" in cell.source
        if re.match(r"(lesson|exercise|explore|drill|puzzle|play)\(", cell.source):
            (output,) = cell.outputs
            assert set(output.data) == {"image/png", "text/plain"}
            assert len(output.metadata["image/png"]["alt"]) > 20
            assert not re.search("[.:।]:", output.metadata["image/png"]["alt"])
            assert len(Image.open(BytesIO(b64decode(output.data["image/png"]))).getcolors()) > 8
    for cell in notebook.cells:
        described = re.findall(r"!\[[^\]]{10,}\]\(attachment:(.+?)\)", cell.source)
        assert described == list(cell.get("attachments", ()))
        for link in re.findall(r"\]\(([^)]+\.ipynb)\)", cell.source):
            assert (path.parent / link).is_file()


@each_notebook
def test_a_notebook_speaks_one_language(path):
    notebook = read(path)
    if path.parent.name == "en":
        assert not re.search("[\u0980-\u09ff]", path.read_text("utf-8"))
        return
    prose = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    alts = [
        output.get("metadata", {}).get("image/png", {}).get("alt", "")
        for output in outputs_of(notebook)
    ]
    said = re.sub(r"`.+?`|\]\(.+?\)|\*\*File.+?\*\*", "", " ".join(prose + alts))
    assert not re.search(r"[a-z]{2,} [a-z]{2,}", said)


def test_the_first_notebook_lists_the_rest_in_order():
    assert sorted(paths()) == COMMITTED
    listing = " ".join(cell.source for cell in read(NOTEBOOKS / "en" / f"{INDEX}.ipynb").cells)
    assert re.findall(r"\]\(([\w-]+)\.ipynb", listing) == [each.name for each in book()]


def test_every_lesson_is_in_the_book_and_every_notebook_has_exercises():
    lessons = []
    for each in book():
        cells = read(NOTEBOOKS / "bn" / f"{each.name}.ipynb").cells
        lessons += [name for cell in cells for name in re.findall(r'^lesson\("(.+?)"', cell.source)]
        assert sum("exercise" in cell.metadata.get("tags", ()) for cell in cells) >= 2
    # A lesson on one house rule is for the app, which knows the reader's table.
    for_some_tables = [
        n
        for n, each in course().items()
        if each.tables and not includes(each.tables, each.game.house_rules())
    ]
    # The book is the long way round, so it has no short route.
    deeper = [name for name, each in course().items() if not each.core]
    assert lessons == [name for name in deeper if name not in for_some_tables]


def test_an_exported_page_has_alt_texts_and_the_font():
    notebook = read(NOTEBOOKS / "bn/twenty-nine-3-scoring.ipynb")
    page, _ = HTMLExporter(preprocessors=[ForTheWeb]).from_notebook_node(notebook)
    alts = re.findall(r'<img alt="([^"]*)"', page)
    assert len(alts) == page.count("<img ") > 5 and all(
        "পয়েন্ট" in a or "ডেকে" in a or "ডাক" in a for a in alts
    )
    assert re.search(r"<style>\s*@font-face[^<]+data:font/woff", page)
    assert '<html lang="bn">' in page and "VBox" not in page


def test_a_notebook_that_was_run_is_saved_with_pictures_for_its_widgets(kernel):
    run_afresh(notebook := read(NOTEBOOKS / "en/cards-1-reading.ipynb"), kernel)
    live = [output for output in outputs_of(notebook) if LIVE_WIDGET in output.data]
    before_saving({"type": "notebook", "content": notebook}, path="cards.ipynb")
    assert live and all(set(output.data) == {"image/png", "text/plain"} for output in live)


@pytest.mark.parametrize(
    ("keys", "cause"), [("moves=['1 bid 15']", "১৫ ডাকা যায় না"), ("hands=['2D', '', '', '']", "2♦")]
)
def test_a_slip_in_a_cell_is_told_with_no_traceback(keys, cause, kernel):
    code = "import engine, tutorial.notebook; tutorial.notebook.start('bn')"
    cell = nbformat.v4.new_code_cell(f"{code}; engine.new_game('twenty-nine', {keys})")
    cell.metadata["tags"] = ["raises-exception"]
    run_afresh(nbformat.v4.new_notebook(cells=[cell]), kernel)
    (told,) = cell.outputs
    assert cause in told.data["text/html"]


@pytest.mark.parametrize("path", sorted(FIRST_EDITION.rglob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_of_the_first_edition_still_runs(path, kernel):
    run_afresh(notebook := read(path), kernel)
    assert all(cell.outputs for cell in notebook.cells if cell.cell_type == "code")


def test_a_reader_of_the_first_edition_is_told_and_keeps_their_copies(tmp_path, capsys):
    shutil.copytree(FIRST_EDITION, folder := tmp_path / "mine")
    assert main(["notebook", str(folder), "--copy-only"]) == 0
    assert "newer notebooks" in capsys.readouterr().out
    assert len(list((folder / "edition-2").rglob("*.ipynb"))) == len(COMMITTED)
    for old in FIRST_EDITION.rglob("*.ipynb"):
        assert (folder / old.relative_to(FIRST_EDITION)).read_bytes() == old.read_bytes()


@pytest.mark.parametrize(("folder", "is_told"), [(FIRST_EDITION, True), (NOTEBOOKS, False)])
def test_an_old_notebook_says_that_there_are_newer_ones(folder, is_told, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", str(folder / "en/twenty-nine-5-playing-well.ipynb"))
    try:
        assert ("newer notebooks" in start("en").data) == is_told
    finally:
        engine.draw_in()


def test_copying_overwrites_nothing(tmp_path):
    assert main(["notebook", str(tmp_path), "--copy-only"]) == 0
    edited, lost, *_ = copies = sorted(tmp_path.rglob("*.ipynb"))
    assert len(copies) == len(COMMITTED)
    edited.write_text("mine")
    lost.unlink()
    assert main(["notebook", str(tmp_path), "--copy-only"]) == 0
    assert edited.read_text() == "mine" and lost.exists()


def test_a_folder_that_cannot_be_written_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["notebook", str(tmp_path / "file"), "--copy-only"]) == 2
    assert "cannot be copied" in capsys.readouterr().err
