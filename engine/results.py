"""What the results of every game share."""

from dataclasses import dataclass, field, fields

from engine.facts import Facts, cited
from engine.pictures import picture
from engine.words import Voice


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    lines: Facts = field(repr=False)
    """The score as a sum. A line that has a figure keeps it in its `-figure` form."""

    @property
    def rules(self) -> tuple[str, ...]:
        return cited(self.lines)

    def rows(self, voice: Voice) -> list[tuple[str, str]]:
        forms = map(voice.forms, self.lines)
        return [(str(line[""]), str(line.get("-figure", ""))) for line in forms]

    def text(self, lang: str = "en") -> str:
        return "\n".join(map(Voice(lang).line, self.lines))

    def _repr_html_(self) -> str:
        return picture(self.lines)

    def as_json(self, lang: str) -> dict[str, object]:
        values = {f.name: getattr(self, f.name) for f in fields(self) if f.name != "lines"}
        return values | {"rules": self.rules, "text": self.text(lang)}
