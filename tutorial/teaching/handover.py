"""Taking a position or a file from one of a teacher's pages to another."""

from engine import Game
from tutorial.progress.drafts import Choices
from tutorial.progress.keepers import Keeper
from tutorial.teaching.drafts import PositionInHand, SharedFile
from tutorial.teaching.links import shortest_file

FORMS = Choices("teacher")
"""What has been picked on the teacher's forms."""


def sharing(keeper: Keeper, game: str, file: str) -> dict[str, str]:
    """The address of the page with a link, a QR code and a download for any of our files."""
    SharedFile(game).keep(keeper, file)
    return {"share": game}


def taking_to(keeper: Keeper, page: str, position: Game) -> dict[str, str]:
    """The address of a page, made ready for the position."""
    PositionInHand(position.name).keep(keeper, position)
    if page == "paper":
        FORMS.keep(keeper, {**FORMS.of(keeper.record), "paper-kind": "position"})
    if page == "share":
        return sharing(keeper, position.name, shortest_file(position))
    return {page: position.name}
