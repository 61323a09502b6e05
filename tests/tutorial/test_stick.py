"""A bundle of a toy project, built by real pip from a local folder, and started by its launcher."""

import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tutorial.cli import main
from tutorial.stick import building
from tutorial.stick.start import FOLDER
from tutorial.stick.systems import PYTHONS

pip = pytest.importorskip("pip", reason="building a bundle needs pip")

HERE = {"x86_64": "linux", "aarch64": "linux-arm"}.get(platform.machine())
PYTHON = "{}.{}".format(*sys.version_info)
REQUIREMENTS = f"""
either==1 ; python_full_version < '{PYTHON}.1'
either==2 ; python_full_version >= '{PYTHON}.1'
console==1 ; os_name == 'nt'
"""
PROJECT = """
[build-system]
requires = []
build-backend = "hatchling.build"
[project]
name = "tasher-pathshala"
version = "1"
dependencies = ["either"]
[tool.hatch.build.targets.wheel]
packages = ["tutorial"]
"""

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not HERE or PYTHON not in PYTHONS,
    reason="the launcher is tested on Linux, with a Python that a bundle serves",
)


def make_wheel(folder, name, version, tag="py3-none-any"):
    path, about = folder / f"{name}-{version}-{tag}.whl", f"{name}-{version}.dist-info"
    with ZipFile(path, "w") as wheel:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        wheel.writestr(f"{about}/METADATA", metadata)
        wheel.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{about}/RECORD", "")
    return path


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    index, project, stick = map(tmp_path_factory.mktemp, ("index", "project", "stick"))
    for name, version in (("either", 1), ("either", 2)):
        make_wheel(index, name, version)
    make_wheel(index, "console", 1, "py3-none-win_amd64")
    with ZipFile(make_wheel(index, "pip", pip.__version__), "a") as wheel:
        for file in (installed := Path(pip.__file__).parent).rglob("*"):
            if "__pycache__" not in file.parts:
                wheel.write(file, file.relative_to(installed.parent))
    (project / "tutorial").mkdir()
    (project / "tutorial/__main__.py").write_text("import sys; print('started', sys.argv[1:])")
    (project / "pyproject.toml").write_text(PROJECT)
    (project / "requirements.txt").write_text(REQUIREMENTS)
    # An earlier run was cut short, and was for other versions.
    (wheels := stick / building.FILES / "wheels").mkdir(parents=True)
    make_wheel(wheels, "either", 0)
    os.truncate(make_wheel(wheels, "either", 2), 100)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "_project", lambda: project)
        patch.setenv("PIP_CONFIG_FILE", os.devnull)
        patch.setenv("PIP_NO_INDEX", "1")
        patch.setenv("PIP_FIND_LINKS", str(index))
        patch.setenv("PIP_NO_BUILD_ISOLATION", "0")  # pip reads this one backwards.
        assert main(["bundle", str(stick), "--system", "windows", HERE, "--python", PYTHON]) == 0
    return stick


@pytest.fixture
def stick(built, tmp_path):
    return Path(shutil.copytree(built, tmp_path / "আমার stick"))


def start(stick, home, typed="", path=Path(sys.executable).parent, **more):
    """On a console that has no Bengali."""
    tools = home / "tools"
    tools.mkdir(exist_ok=True)
    for tool in {"cat", "dirname"} - {there.name for there in tools.iterdir()}:
        (tools / tool).symlink_to(shutil.which(tool))
    settings = {"HOME": str(home), "PATH": f"{tools}:{path}", "LC_ALL": "C", "PIP_USER": "1"}
    command = [shutil.which("sh"), stick / "start-linux.sh"]
    return subprocess.run(
        command, env=settings | more, input=typed, capture_output=True, encoding="utf-8"
    )


def test_each_system_gets_the_wheels_that_its_own_markers_ask_for(built):
    targets = json.loads((built / building.FILES / "bundle.json").read_text("utf-8"))["targets"]
    windows, linux = (
        {"-".join(wheel.split("-")[:2]) for wheel in wheels} for wheels in targets.values()
    )
    assert linux == {"either-1", "either-2", f"pip-{pip.__version__}", "tasher_pathshala-1"}
    assert windows == linux | {"console-1"}
    assert len(list(built.rglob("*.whl"))) == len(windows)
    assert b"\r\n" in (built / "start-windows.bat").read_bytes()
    assert b"\r" not in (built / "start-linux.sh").read_bytes()


def test_it_installs_once_over_an_interrupted_install_and_serves_a_class(stick, tmp_path):
    (left := tmp_path / FOLDER / "env/bin").mkdir(parents=True)
    (left / "python").symlink_to(sys.executable)
    first = start(stick, tmp_path, "৯\n২\n")
    assert "Installing" in first.stdout and "started ['--lan']" in first.stdout, first.stderr
    moved = stick.rename(tmp_path / "another drive")
    again = start(moved, tmp_path, "\n")
    assert "Installing" not in again.stdout and "started []" in again.stdout


def test_a_damaged_wheel_is_named_in_both_languages(stick, tmp_path):
    os.truncate(wheel := next(stick.rglob("either-2-*")), 100)
    ran = start(stick, tmp_path)
    assert ran.returncode == 1 and ran.stdout.count(wheel.name) == 2


def test_with_no_python_it_says_which_to_install_in_both_languages(stick, tmp_path):
    ran = start(stick, tmp_path, path=tmp_path / "nowhere")
    assert ran.returncode == 1 and ran.stdout.count(f"Python {PYTHON}") == 2


def test_a_python_of_another_version_is_not_used(stick, tmp_path):
    manifest = stick / building.FILES / "bundle.json"
    manifest.write_text(manifest.read_text("utf-8").replace(f' {PYTHON}":', ' 3.99":'), "utf-8")
    ran = start(stick, tmp_path)
    assert ran.returncode == 1 and "None was found here" in ran.stdout
    assert not (tmp_path / FOLDER).exists()


def test_a_double_click_opens_the_first_terminal_that_works(stick, tmp_path):
    (tools := tmp_path / "tools").mkdir()
    for terminal, script in (("x-terminal-emulator", "exit 1"), ("xterm", 'echo "window $@"')):
        (tools / terminal).write_text(f"#!/bin/sh\n{script}\n")
        (tools / terminal).chmod(0o755)
    (tools / "python3").symlink_to(sys.executable)
    ran = start(stick, tmp_path, path=tools, DISPLAY="none")
    assert ran.returncode == 0
    assert ran.stdout.startswith("window -e ") and ran.stdout.endswith("/start.py\n")
