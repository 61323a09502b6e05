"""Starting a command on a computer where something is in the way."""

import argparse
import os
import re
import signal
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tutorial.cli import main
from tutorial.commands.ports import choose_port
from tutorial.data_folder import can_be_written

ROOT = Path(__file__).parent.parent.parent
SAMPLE = ROOT / "tests/samples/twenty-nine.toml"
PATHSHALA = [sys.executable, "-m", "tutorial"]


def test_both_ways_of_starting_have_the_same_private_settings():
    at_root, packaged = (
        tomllib.loads((folder / ".streamlit/config.toml").read_text("utf-8"))
        for folder in (ROOT, ROOT / "tutorial/web")
    )
    assert at_root == packaged
    assert packaged["server"]["address"] == "127.0.0.1"
    assert packaged["browser"]["gatherUsageStats"] is False


def test_a_port_in_use_is_named_in_both_languages(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["--no-browser", "--port", str(port)]) == 1
    assert capsys.readouterr().err.count(str(port)) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_stops_the_app_with_no_traceback():
    with subprocess.Popen(
        [*PATHSHALA, "--no-browser", "--port", str(choose_port(None, 20_000))],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # A shell starts a background job with Ctrl+C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as app:
        try:
            assert "Ctrl+C" in app.stdout.readline()
            app.send_signal(signal.SIGINT)
            complaints = app.communicate(timeout=60)[1]
        finally:
            app.kill()
    assert app.returncode == 0 and "Traceback" not in complaints


def test_moving_to_another_port_is_said(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        usual = other.getsockname()[1]
        port = choose_port(None, usual)
    assert port > usual and capsys.readouterr().err.count(str(port)) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_port_in_use_on_another_address_is_in_the_way_of_a_class_only():
    with socket.create_server(("127.0.0.2", 0)) as other:
        port = other.getsockname()[1]
        assert choose_port(port, port) == port
        assert choose_port(port, port, "0.0.0.0") is None


def test_a_hosted_copy_gets_every_dependency_at_its_locked_version():
    def pins(name):
        lines = (ROOT / name).read_text("utf-8").splitlines()
        return {(pin.name, str(pin.specifier)) for pin in map(Requirement, lines)}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    direct = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    assert pins("requirements.txt") <= pins("requirements.lock")
    assert direct <= {name for name, _ in pins("requirements.txt")}


@pytest.mark.parametrize(
    "typed",
    ["-h", "notebook -h", "explain", "--port", "--lan=1", "--l", "x", "--x", "bundle . --python"],
)
def test_help_and_mistakes_in_a_command_have_no_english_in_bengali(typed, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([*typed.split(), "--lang", "bn"])
    assert stopped.value.code == (0 if "-h" in typed else 2)
    said = "".join(capsys.readouterr())
    names = "pathshala explain solve check notebook link worksheet bundle site windows macos linux"
    assert set(re.findall(r"(?<![-\w])[a-z]{3,}\b", said)) <= set(names.split())
    assert argparse.ArgumentParser().format_usage().startswith("usage: ")


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_output_is_utf_8_whatever_the_console(code_page):
    console = {"PYTHONIOENCODING": code_page, "LC_ALL": "C", "PYTHONUTF8": "0"}
    command = [*PATHSHALA, "explain", SAMPLE, "--lang", "bn"]
    assert "হিসাব" in subprocess.check_output(command, env=os.environ | console).decode("utf-8")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([*PATHSHALA, "link", SAMPLE], stdout=full, stderr=subprocess.PIPE)
    (line,) = ran.stderr.decode("utf-8").splitlines()
    assert ran.returncode == 2 and "the disk is full" in line


@pytest.mark.parametrize(
    "typed", ["notebook --copy-only", "bundle", "worksheet --game continental --plan --out"]
)
def test_a_place_that_cannot_be_written_is_named_with_its_cause(typed, capsys):
    # Not even root can make a folder inside a file.
    place = str(SAMPLE / "x")
    assert main([*typed.split(), place, "--lang", "bn"]) == 2
    said = capsys.readouterr().err
    assert place in said and "এমন কোনো ফোল্ডার নেই" in said


def test_a_data_folder_that_cannot_be_written_is_named_at_the_start(tmp_path, capsys):
    assert can_be_written(tmp_path / "not/yet") and not (tmp_path / "not").exists()
    with socket.create_server(("127.0.0.1", 0)) as other:  # So that it gets no further.
        main(["--port", str(other.getsockname()[1]), "--data", str(SAMPLE / "x")])
    assert capsys.readouterr().err.count(str(SAMPLE / "x")) == 2
