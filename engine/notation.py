"""Cards and words as people type them. Reading is generous; writing is canonical."""

import re
import unicodedata

from engine.cards import DECK, JOKER, SUITS, Card, Cards, Rank, Suit
from engine.facts import fact
from engine.verdicts import Unreadable

BENGALI_DIGITS = "০১২৩৪৫৬৭৮৯"
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"
"""What a web page, a chat or an old editor slips into a text, unseen."""
JOINERS = "\u200c\u200d"
"""They shape Bengali letters, so prose keeps them. Keyboards differ on where they go."""

_LONGEST_QUOTE = 60
_LOOKALIKES = str.maketrans(
    BENGALI_DIGITS + "♤♡❤♧♢−–—‑", "0123456789♠♥♥♣♦----", INVISIBLE + JOINERS + "\ufe0e\ufe0f"
)
_OLD_KHANDA_TA = "\u09a4\u09cd\u200d"
_VOWEL_IN_PARTS = "\u0985\u09be"
_JOKER_WORDS = ("jk", "joker", "জোকার", "🃏")


def _spellings() -> dict[str, Card]:
    found = dict.fromkeys(_JOKER_WORDS, JOKER)
    for card in DECK:
        for rank in (card.rank.code, "T") if card.rank is Rank.TEN else (card.rank.code,):
            for suit in (card.suit.value, card.suit.symbol):
                found[f"{rank}{suit}".lower()] = found[f"{suit}{rank}".lower()] = card
    return found


_CARDS = _spellings()
_SUITS = {
    spelling.lower(): suit
    for suit in SUITS
    for spelling in (suit.value, suit.symbol, suit.name, suit.name[:-1])
}


def plain(text: str) -> str:
    """One form for all that looks alike: lower case, Western digits, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).replace(_OLD_KHANDA_TA, "ৎ").translate(_LOOKALIKES)
    # Again, because a joiner may have stood between the two halves of a letter.
    return unicodedata.normalize("NFC", text).replace(_VOWEL_IN_PARTS, "আ").lower().strip()


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", plain(text))


def quoted(value: object) -> str:
    """A user's text, cut short and made safe to show in a message or a terminal."""
    text = " ".join(str(value).split())
    cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in cut)


def read_number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,19}", word) else None


def read_card(word: str) -> Card:
    if word not in _CARDS:
        raise Unreadable(fact("read-no-card", text=quoted(word.upper())))
    return _CARDS[word]


def canonical_words(text: str) -> list[str]:
    """The words of a text, with each card or suit spelled as a move spells it."""
    return [str(_CARDS.get(word) or _SUITS.get(word) or word).lower() for word in words_of(text)]


def read_cards(words: list[str]) -> Cards:
    return tuple(map(read_card, words))


def cards_in(text: str) -> Cards:
    return read_cards(words_of(text))


def read_suit(word: str) -> Suit:
    if word not in _SUITS:
        raise Unreadable(fact("read-no-suit", text=quoted(word.upper())))
    return _SUITS[word]
