import os

import nbformat
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient
from nbconvert import HTMLExporter

from engine.catalogue import GAMES
from lessons import course
from lessons.catalogue import NOTEBOOKS, OPENING
from lessons.chapters import chapters
from tutorial.cli import main
from tutorial.notebook import demonstrate, lesson, play, review
from tutorial.notebook.build import notebooks

COMMITTED = sorted(NOTEBOOKS.rglob("*.ipynb"))
# Starting a kernel takes longer than most notebooks do, so only these get one of their own.
IN_A_NEW_KERNEL = {NOTEBOOKS / "bn/cards-1-reading.ipynb", NOTEBOOKS / "en/python-1-tour.ipynb"}
AS_IF_NEW = """
import engine, ipywidgets, os
engine.draw_in()
ipywidgets.Widget.close_all()
os.chdir({folder!r})
os.environ["PATHSHALA_DATA"] = {data!r}
%reset -f
"""


@pytest.fixture(scope="session")
def shared_kernel(tmp_path_factory):
    kernel = KernelManager(client_class="jupyter_client.asynchronous.AsyncKernelClient")
    kernel.start_kernel(cwd=tmp_path_factory.mktemp("kernel"))
    yield kernel
    kernel.shutdown_kernel(now=True)


@pytest.fixture(scope="session")
def exporter():
    return HTMLExporter()


def run_afresh_in(kernel, notebook, folder):
    """With no names, progress or choice of language left from the notebook before."""
    reset = AS_IF_NEW.format(folder=str(folder), data=os.environ["PATHSHALA_DATA"])
    notebook.cells.insert(0, nbformat.v4.new_code_cell(reset))
    client = NotebookClient(notebook, km=kernel)
    try:
        client.execute()
    finally:
        if client.kc:
            client.kc.stop_channels()
    del notebook.cells[0]


def test_the_notebooks_are_up_to_date():
    """If not, run `python -m tutorial.notebook.build`."""
    assert {path: path.read_text("utf-8") for path in COMMITTED} == dict(notebooks())
    assert set(COMMITTED) > IN_A_NEW_KERNEL


@pytest.mark.parametrize("path", COMMITTED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_notebook_runs_and_every_cell_shows_something(path, tmp_path, exporter, request):
    notebook = nbformat.read(path, as_version=4)
    if path in IN_A_NEW_KERNEL:
        NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    else:
        run_afresh_in(request.getfixturevalue("shared_kernel"), notebook, tmp_path)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert code and all(cell.outputs for cell in code)
    page, _ = exporter.from_notebook_node(notebook)
    results = [output.get("data", {}) for cell in code for output in cell.outputs]
    drawn = sum(data.get("text/html", "").count("data-card=") for data in results)
    assert page.count("<span data-card=") == drawn


def test_the_language_switch_keeps_the_place():
    switch, table = lesson("twenty-nine/first-hand", "en").children
    table._receive(table, {"serial": table.screen["serial"], "do": "next"}, [])
    switch.value = "bn"
    assert table.screen["step"].startswith("ধাপ ২ ")


def test_a_lesson_goes_on_from_where_another_notebook_left_it():
    table = lesson("continental/sets", "en").children[1]
    table._receive(table, {"serial": table.screen["serial"], "do": "next"}, [])
    assert lesson("continental/sets", "en").children[1].screen["step"].startswith("Step 2 ")


def test_every_lesson_is_in_a_chapter_in_its_order():
    outline = [name for part in (OPENING, *GAMES) for c in chapters(part) for name in c.lessons]
    assert outline == list(course())


def test_an_unknown_lesson_names_the_nearest():
    with pytest.raises(ValueError, match="continental/first-hand"):
        lesson("continental/frist-hand", "en")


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


def test_a_game_is_chosen_in_plain_words_and_goes_on_in_another_notebook():
    page = play("continental", "en")
    switch, setup, _table = page.children
    _level, players, preset, *rules, deal = setup.children[0].children
    players.label, preset.label = "2 opponents", "Spanish"
    switch.value = "bn"
    assert rules[1].value == 3 and "জোকার" in rules[1].label
    deal.click()
    table = page.children[-1]
    table._receive(table, {"serial": table.screen["serial"], "do": "move", "value": "1 take"}, ())
    assert len(table.screen["scene"]["felt"]["seats"]) == 3
    again = play("continental", "en", level="club").children[-1].screen
    assert again["scene"] == table.screen["scene"] and len(again["scene"]["hand"]["suit"]) == 8


def test_a_file_is_reviewed_in_a_notebook(request):
    table = review(request.config.rootpath / "tests/samples/twenty-nine.toml").children[-1]
    while table.screen.get("more"):
        table._receive(table, {"serial": table.screen["serial"], "do": "more"}, ())
    assert table.screen["phase"] == "findings"


def test_a_teacher_steps_opens_hands_and_branches_with_widgets():
    _languages, controls, table = demonstrate("t.follow", "en").children
    buttons = {part.description: part for part in controls.children}
    buttons["Next move"].click()
    assert table.screen["step"].startswith("Step 2 ") and buttons["Main line"].disabled
    buttons["None"].click()
    assert table.screen["scene"]["hand"]["suit"] == [] and buttons["None"].button_style
    for _ in range(9):
        buttons["Next move"].click()
    table.tap("computer")
    assert table.screen["step"] == "What if…"
    buttons["Main line"].click()
    assert table.screen["step"].startswith("Step ")
