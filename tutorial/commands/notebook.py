"""`pathshala notebook`: copying the notebooks out, and opening JupyterLab on them."""

import sys
from pathlib import Path

from engine.notation import quoted
from lessons.catalogue import NOTEBOOKS
from tutorial.commands.ports import HOST, choose_port
from tutorial.voices import say_in_both

_FIRST_PORT = 8888
_STAY_OFFLINE = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def copy_notebooks(folder: Path) -> int:
    sources = sorted(NOTEBOOKS.rglob("*.ipynb"))
    try:
        copied = sum(_copy_if_new(path, folder / path.relative_to(NOTEBOOKS)) for path in sources)
    except OSError as error:
        cause = quoted(error.strerror)
        say_in_both(sys.stderr, "notebooks-not-copied", folder=str(folder), cause=cause)
        return 2
    kept = len(sources) - copied
    say_in_both(sys.stdout, "notebooks-copied", folder=str(folder), copied=copied, kept=kept)
    return 0


def _copy_if_new(source: Path, target: Path) -> bool:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with target.open("xb") as file:
            file.write(source.read_bytes())
    except FileExistsError:
        return False
    return True


def open_lab(folder: Path, wanted_port: int | None, browser: bool) -> int:
    from jupyterlab.labapp import LabApp

    port = choose_port(wanted_port, _FIRST_PORT)
    if port is None:
        return 1
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--ip={HOST}",
            f"--port={port}",
            "--allow-root",
            *_STAY_OFFLINE,
            *([] if browser else ["--no-browser"]),
        ]
    )
    return 0
