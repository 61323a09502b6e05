"""What a teacher has chosen and typed so far for one task or puzzle."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from engine.text_files import read_json
from engine.words import LANGUAGES

_FORMAT = 1
LONGEST = {"title": 80, "say": 500, "hint": 500, "then": 500}
"""The texts, and how many letters each may have."""


@dataclass(frozen=True)
class Form:
    is_puzzle: bool = False
    aim: str = ""
    number: int | None = None
    moves: tuple[str, ...] = ()
    open_hands: bool = False
    texts: Mapping[str, str] = field(default_factory=dict, hash=False)
    """By key and language, such as `say.bn`."""

    def typed(self, key: str) -> dict[str, str]:
        return {lang: self.texts.get(f"{key}.{lang}", "") for lang in LANGUAGES}

    def text(self, key: str) -> dict[str, str]:
        """In the languages that have any."""
        return {lang: text.strip() for lang, text in self.typed(key).items() if text.strip()}

    def worded(self, key: str, lang: str, text: str) -> "Form":
        return replace(self, texts={**self.texts, f"{key}.{lang}": text})

    def dumps(self) -> str:
        return json.dumps({"format": _FORMAT} | asdict(self), ensure_ascii=False)

    @classmethod
    def loads(cls, text: str) -> "Form":
        """A blank one if the text is damaged."""
        try:
            data = read_json(text)
        except ValueError:
            return cls()
        match data:
            case {
                "format": int(version),
                "is_puzzle": bool(is_puzzle),
                "aim": str(aim),
                "number": int() | None as number,
                "moves": list(moves),
                "open_hands": bool(open_hands),
                "texts": dict(texts),
            } if version == _FORMAT:
                typed = {key: str(value) for key, value in texts.items()}
                return cls(is_puzzle, aim, number, tuple(map(str, moves)), open_hands, typed)
        return cls()
