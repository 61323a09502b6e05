"""The table's JavaScript modules and stylesheets, joined into one module with no build step."""

import json
import re
from functools import cache
from graphlib import TopologicalSorter
from importlib.resources import files

_IMPORT = re.compile(r'^import [^;]+ from "\./([\w-]+\.js)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*.*?\*/ *\n?", re.MULTILINE | re.DOTALL)
_STYLES = '"{styles}"'


def _sources(folder: str, ending: str) -> dict[str, str]:
    paths = sorted((files("tutorial.table") / folder).iterdir(), key=lambda path: path.name)
    return {p.name: p.read_text(encoding="utf-8") for p in paths if p.name.endswith(ending)}


@cache
def bundle() -> str:
    """The modules share one scope once joined, so their top-level names must all differ."""
    modules = _sources("js", ".js")
    order = TopologicalSorter({name: _IMPORT.findall(text) for name, text in modules.items()})
    code = "\n".join(modules[name] for name in order.static_order())
    for pattern in (_IMPORT, _DOC_COMMENT, _NAMED_EXPORT):
        code = pattern.sub("", code)
    return code.replace(_STYLES, json.dumps("\n".join(_sources("css", ".css").values())))
