import nbformat
import pytest
from nbclient import NotebookClient

from lessons.catalogue import NOTEBOOKS
from tutorial.cli import main
from tutorial.notebook import lesson
from tutorial.notebook.build import notebooks

COMMITTED = sorted(NOTEBOOKS.rglob("*.ipynb"))


def test_the_notebooks_are_up_to_date():
    """If not, run `python -m tutorial.notebook.build`."""
    assert {path: path.read_text("utf-8") for path in COMMITTED} == dict(notebooks())


@pytest.mark.parametrize("path", COMMITTED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_notebook_runs_and_every_cell_shows_something(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert code and all(cell.outputs for cell in code)


def test_the_language_switch_keeps_the_place():
    switch, table = lesson("twenty-nine/first-hand", "en").children
    table._receive(table, {"serial": 0, "do": "next"}, [])
    switch.value = "bn"
    assert table.screen["step"].startswith("ধাপ ২ ")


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
