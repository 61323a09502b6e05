"""Starting the web app, for this computer or for the local network."""

import os
import sys
import time
import webbrowser
from pathlib import Path
from threading import Thread

import streamlit as st
import uvicorn

from engine.words import LANGUAGES
from tutorial.commands.network import local_addresses
from tutorial.commands.ports import HOST, choose_port, is_listening
from tutorial.pages.tabs import LAN_VARIABLE
from tutorial.teaching import folder
from tutorial.voices import say_in_both
from tutorial.web.server import parts, script

_FIRST_PORT = 8501
_EVERYWHERE = "0.0.0.0"


def serve(wanted_port: int | None, browser: bool, lan: bool, lessons: Path | None) -> int:
    if lessons and not _offer(lessons):
        return 2
    port = choose_port(wanted_port, _FIRST_PORT, _EVERYWHERE if lan else HOST)
    if port is None:
        return 1
    os.environ |= {"STREAMLIT_SERVER_PORT": str(port), "STREAMLIT_LOGGER_LEVEL": "warning"}
    if lan:
        os.environ |= {"STREAMLIT_SERVER_ADDRESS": _EVERYWHERE, LAN_VARIABLE: "1"}
    app = st.App(script, **parts())
    path = st.get_option("server.baseUrlPath").strip("/")
    Thread(target=_announce, args=(port, path, browser, lan), daemon=True).start()
    # Under `streamlit run`, Nagle's algorithm holds Streamlit's answers back for up to 40 ms.
    uvicorn.run(
        app,
        host=st.get_option("server.address"),
        port=port,
        ssl_certfile=st.get_option("server.sslCertFile"),
        ssl_keyfile=st.get_option("server.sslKeyFile"),
        ws_max_size=st.get_option("server.maxMessageSize") * 2**20,
        log_level="warning",
    )
    return 0


def _offer(lessons: Path) -> bool:
    if not os.path.isdir(lessons):  # noqa: PTH112
        say_in_both(sys.stderr, "serving-no-folder", folder=str(lessons))
        return False
    os.environ[folder.VARIABLE] = str(lessons.resolve())
    for name, file in folder.own_files().items():
        if file.trouble:
            print(name, *map(file.trouble.text, LANGUAGES), sep="\n", file=sys.stderr)
    return True


def _announce(port: int, path: str, browser: bool, lan: bool) -> None:
    while not is_listening(port):
        time.sleep(0.05)
    place = f"{port}/{path}".rstrip("/")
    address = f"http://{HOST}:{place}"
    if not lan:
        say_in_both(sys.stdout, "serving", address=address)
    else:
        reached = tuple(f"http://{host}:{place}" for host in local_addresses())
        say_in_both(sys.stdout, "serving-lan", address=reached or address)
        if not reached:
            say_in_both(sys.stdout, "serving-no-network")
    if browser:
        webbrowser.open(address)
