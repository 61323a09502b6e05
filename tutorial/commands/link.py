"""`pathshala link`: an address that carries a file."""

import sys

from engine import BadFile
from engine.facts import fact
from engine.text_files import read_text
from tutorial.commands.reports import Status
from tutorial.teaching.links import address, carried
from tutorial.teaching.materials import RefusedMove
from tutorial.voices import BadInput


def link(file: str, seat: int, base: str, lang: str) -> Status:
    try:
        if not base.lower().startswith(("http://", "https://")):
            raise BadInput([fact("link-needs-base")])
        print(address(base.partition("?")[0].partition("#")[0], carried(read_text(file), seat)))
    except BadFile as error:
        print(f"{file}: {error.text(lang)}", file=sys.stderr)
        return Status.FAILED if isinstance(error, RefusedMove) else Status.UNREADABLE
    return Status.FINE
