import socket
import tomllib
from pathlib import Path

from tutorial.cli import main

ROOT = Path(__file__).parent.parent.parent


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
