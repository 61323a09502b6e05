"""`pathshala notebook`: copying the notebooks out, and opening JupyterLab on them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from lessons.catalogue import NOTEBOOKS
from lessons.editions import EDITION, INDEX, is_outdated
from tutorial.commands.causes import cause_of
from tutorial.commands.ports import HOST, choose_port
from tutorial.data_folder import can_be_written
from tutorial.voices import say_in_both

_FIRST_PORT = 8888
_EXPORT = (
    "--HTMLExporter.preprocessors=tutorial.notebook.export.ForTheWeb",
    "--ContentsManager.pre_save_hook=tutorial.notebook.export.before_saving",
)
_STAY_OFFLINE = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def place_in(folder: Path) -> Path:
    """Where this edition goes: beside an earlier one, which may hold the reader's own work."""
    has_older = any(map(is_outdated, folder.glob("*/*.ipynb")))
    return folder / f"edition-{EDITION}" if has_older else folder


def copy_notebooks(root: Path) -> int:
    if (folder := place_in(root)) != root:
        say_in_both(sys.stdout, "notebooks-newer", folder=str(root))
    sources = sorted(NOTEBOOKS.rglob("*.ipynb"))
    try:
        copied = sum(_copy_if_new(path, folder / path.relative_to(NOTEBOOKS)) for path in sources)
    except OSError as error:
        say_in_both(sys.stderr, "notebooks-not-copied", folder=str(folder), cause=cause_of(error))
        return 2
    kept = len(sources) - copied
    say_in_both(sys.stdout, "notebooks-copied", folder=str(folder), copied=copied, kept=kept)
    return 0


def _copy_if_new(source: Path, target: Path) -> bool:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = target.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(source.read_bytes())
    except OSError:
        target.unlink()  # The next run would keep half a notebook as the learner's own.
        raise
    return True


def open_lab(folder: Path, wanted_port: int | None, browser: bool, lang: str) -> int:
    port = choose_port(wanted_port, _FIRST_PORT)
    if port is None:
        return 1
    flags = [f"--ServerApp.root_dir={folder.resolve()}", f"--ip={HOST}", f"--port={port}"]
    flags += ["--allow-root", *_STAY_OFFLINE, *([] if browser else ["--no-browser"])]
    first = (place_in(folder) / lang / f"{INDEX}.ipynb").relative_to(folder).as_posix()
    flags += [f"--LabApp.default_url=/lab/tree/{first}", "--LabApp.custom_css=True", *_EXPORT]
    with _somewhere_to_write() as scratch:
        from jupyterlab.labapp import LabApp

        from tutorial.notebook.styles import bengali_styles

        (styles := scratch / "styles").mkdir()
        (styles / "custom.css").write_text(bengali_styles(), encoding="utf-8")
        # A reader may skip a notebook's first cell, and go straight to an exercise.
        (startup := scratch / "startup.py").write_text("from tutorial.notebook import *\n", "utf-8")
        os.environ.setdefault("PYTHONSTARTUP", str(startup))
        settings = {"page_config_hook": _without_news, "static_custom_path": [str(styles)]}
        LabApp.initialize_server(flags, tornado_settings=settings).start()
    return 0


def _without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Even with no address for news, JupyterLab would ask the learner whether to fetch it."""
    disabled = [*page.get("disabledExtensions", []), "@jupyterlab/apputils-extension:announcements"]
    return page | {"disabledExtensions": disabled}


@contextmanager
def _somewhere_to_write() -> Iterator[Path]:
    """Jupyter keeps working files in the home folder, and does not start if it cannot."""
    from jupyter_core.paths import jupyter_config_dir, jupyter_data_dir, jupyter_runtime_dir

    usual = {
        "JUPYTER_RUNTIME_DIR": jupyter_runtime_dir(),
        "JUPYTER_DATA_DIR": jupyter_data_dir(),
        "JUPYTERLAB_SETTINGS_DIR": jupyter_config_dir(),
        "JUPYTERLAB_WORKSPACES_DIR": jupyter_config_dir(),
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for variable, folder in usual.items():
            if not can_be_written(Path(os.environ.get(variable) or folder)):
                os.environ[variable] = mkdtemp(dir=scratch)
        yield Path(scratch)
