"""What a screen reader needs of a page that Streamlit cannot say. See `landmarks.js`."""

from engine.cards import SUITS
from engine.words import Voice
from tutorial.web.components import script

_mark = script("landmarks.js")


def mark_landmarks(words: Voice) -> None:
    """Call once on each page that is not only a table."""
    suits = {suit.symbol: [suit.value, words.forms(suit)[""]] for suit in SUITS}
    _mark("landmarks", {"suits": suits})
