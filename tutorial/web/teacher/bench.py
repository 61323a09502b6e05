"""What a teacher's pages share: the position in hand, and the ways to pass it on."""

from engine import Game
from engine.words import Voice
from tutorial.teaching import handover
from tutorial.teaching.drafts import PositionInHand
from tutorial.web import address
from tutorial.web.host import keeper


def teacher_heading(game: str, current: str, words: Voice) -> None:
    pass


def draft(name: str) -> str:
    return keeper().record.draft(f"teacher/{name}")


def keep_draft(name: str, text: str) -> None:
    keeper().keep(keeper().record.with_draft(f"teacher/{name}", text))


def position_in_hand(game: str) -> Game | None:
    return PositionInHand(game).of(keeper().record)


def share(game: str, file: str) -> None:
    address.go(**handover.sharing(keeper(), game, file))


def taking_to(page: str, position: Game) -> dict[str, str]:
    return handover.taking_to(keeper(), page, position)
