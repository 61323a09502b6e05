"""A button that opens one of the user's files. `chooser.js` is the other half."""

from base64 import b64decode
from collections.abc import Callable

from engine.text_files import MOST_BYTES
from tutorial.web.components import script, with_outbox

_chooser = script(
    "chooser.js", '<button type="button" class="chooser"></button><input type="file" hidden>'
)


def file_chooser(label: str, key: str, take: Callable[[bytes], None]) -> None:
    """If `take` raises `UserError`, that is said under the button."""
    data = {"label": label, "most": MOST_BYTES}
    with_outbox(_chooser, key, data, lambda sent: take(b64decode(sent)))
