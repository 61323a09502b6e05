"""Writing the notebooks, with their outputs: `python -m tutorial.notebook.build [NAME...]`."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from jupyter_client.manager import KernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode, v4

from engine.words import LANGUAGES
from lessons.book.catalogue import book
from lessons.catalogue import NOTEBOOKS
from lessons.editions import EDITION, INDEX, KEY
from tutorial.notebook.cells import CLAIM, LIVE_ONLY, chapter_cells, index_cells
from tutorial.notebook.export import drop_live_widgets
from tutorial.voices import voice

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_PIXELS = re.compile(r'"image/png": "[^"]*"')
_AS_IF_NEW = """
import ipywidgets, os
ipywidgets.Widget.close_all()
os.environ["PATHSHALA_DATA"] = {folder!r}
%reset -f
"""


def paths() -> list[Path]:
    names = (INDEX, *(notebook.name for notebook in book()))
    return [NOTEBOOKS / lang / f"{name}.ipynb" for lang in LANGUAGES for name in names]


@contextmanager
def running_kernel() -> Iterator[KernelManager]:
    """Starting one takes longer than most notebooks do, so they share it."""
    kernel = KernelManager(client_class="jupyter_client.asynchronous.AsyncKernelClient")
    kernel.start_kernel()
    try:
        yield kernel
    finally:
        kernel.shutdown_kernel(now=True)


def run_afresh(notebook: NotebookNode, kernel: KernelManager) -> None:
    """With no names left from the notebook before, and nobody's progress."""
    with TemporaryDirectory() as folder:
        notebook.cells.insert(0, v4.new_code_cell(_AS_IF_NEW.format(folder=folder)))
        client = NotebookClient(notebook, km=kernel, record_timing=False, store_widget_state=False)
        try:
            client.execute()
        finally:
            if client.kc:
                client.kc.stop_channels()
    del notebook.cells[0]


def built(path: Path, kernel: KernelManager) -> str:
    """Raises if a cell fails, or if a claim of the prose does not hold."""
    words = voice(path.parent.name)
    source = next((notebook for notebook in book() if notebook.name == path.stem), None)
    notebook = v4.new_notebook(cells=chapter_cells(source, words) if source else index_cells(words))
    run_afresh(notebook, kernel)
    cells = [cell for cell in notebook.cells if CLAIM not in cell.metadata.get("tags", ())]
    drop_live_widgets(cells)
    for place, cell in enumerate(cells):
        cell.id = f"cell-{place}"
    for count, cell in enumerate((cell for cell in cells if cell.cell_type == "code"), 1):
        _make_still(cell, count)
    ours = {"edition": EDITION, "lang": words.lang}
    language = {"name": "python", "pygments_lexer": "ipython3"}
    metadata = {"kernelspec": _KERNEL, "language_info": language, KEY: ours}
    return f"{nbformat.writes(v4.new_notebook(cells=cells, metadata=metadata))}\n"


def _make_still(cell: NotebookNode, count: int) -> None:
    """Leave nothing that depends on this run."""
    cell.execution_count = count
    if LIVE_ONLY in cell.metadata.get("tags", ()):
        cell.outputs, cell.metadata = [], NotebookNode()
    for output in cell.outputs:
        if "execution_count" in output:
            output.execution_count = count


def without_pixels(text: str) -> str:
    """Each picture has the digest of its drawing, while its bytes may differ between machines."""
    return _PIXELS.sub("", text)


def main(names: list[str]) -> None:
    if unknown := [name for name in names if not any(name in path.stem for path in paths())]:
        sys.exit(f"No notebook has {unknown[0]!r} in its name.")
    for old in set(NOTEBOOKS.glob("*/*.ipynb")) - set(paths()):
        old.unlink()
    with running_kernel() as kernel:
        for path in (p for p in paths() if not names or any(name in p.stem for name in names)):
            text = built(path, kernel)
            if not path.exists() or without_pixels(path.read_text("utf-8")) != without_pixels(text):
                path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
