"""`pathshala site`: the learner's app as a folder of files."""

import sys
from pathlib import Path

from engine.verdicts import UserError
from tutorial.commands.reports import Status
from tutorial.site import building
from tutorial.voices import voice

_TENTH_OF_A_MEGABYTE = 100_000


def site(folder: Path, lang: str) -> Status:
    words = voice(lang)
    if not building.may_be_written(folder):
        print(words.word("site-folder-in-use", folder=str(folder)), file=sys.stderr)
        return Status.UNREADABLE
    try:
        size = building.write(folder, building.parts())
    except UserError as error:
        print(error.text(lang), file=sys.stderr)
        return Status.FAILED
    whole, tenths = divmod(round(size / _TENTH_OF_A_MEGABYTE), 10)
    print(words.word("site-written", folder=str(folder), whole=whole, tenths=tenths))
    return Status.FINE
