"""Starting the web app, on this computer only."""

import sys
import time
import webbrowser
from pathlib import Path
from threading import Thread

from streamlit.web import cli

from engine.precompile import compiling_in_background
from tutorial.commands.ports import HOST, choose_port, is_listening
from tutorial.table.font import bengali_font
from tutorial.voices import say_in_both

_FIRST_PORT = 8501


def serve(wanted_port: int | None, browser: bool) -> int:
    port = choose_port(wanted_port, _FIRST_PORT)
    if port is None:
        return 1
    Thread(target=_announce, args=(port, browser), daemon=True).start()
    script = Path(__file__).with_name("script.py")
    flags = [f"--server.port={port}", "--logger.hideWelcomeMessage=true", "--logger.level=warning"]
    with compiling_in_background():
        cli.main(["run", str(script), *flags], standalone_mode=False)
    return 0


def _announce(port: int, browser: bool) -> None:
    while not is_listening(port):
        time.sleep(0.05)
    address = f"http://{HOST}:{port}"
    say_in_both(sys.stdout, "serving", address=address)
    if browser:
        webbrowser.open(address)
    bengali_font()  # Cut it now, before a browser has to wait for it.
