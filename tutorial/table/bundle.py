"""JavaScript modules and the table's stylesheets, joined into one module with no build step."""

import json
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_IMPORT = re.compile(r'^import [^;]+ from "(\.[\w./-]+\.js)";\n', re.MULTILINE)
_JSON_IMPORT = re.compile(r'^import (\w+) from "(\.[\w./-]+\.json)" with [^;]+;', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*.*?\*/ *\n?", re.MULTILINE | re.DOTALL)
_STYLES = '"{styles}"'


@cache
def bundle(entry: Path = _HERE / "js/widget.js") -> str:
    """A module with all that it imports. They share one scope, so top-level names must differ."""
    texts: dict[Path, str] = {}
    imports: dict[Path, list[Path]] = {}
    unread = [entry]
    while unread:
        if (path := unread.pop()) not in texts:
            texts[path] = _with_its_data(path)
            imports[path] = [(path.parent / i).resolve() for i in _IMPORT.findall(texts[path])]
            unread += imports[path]
    code = "\n".join(texts[path] for path in TopologicalSorter(imports).static_order())
    for pattern in (_IMPORT, _DOC_COMMENT, _NAMED_EXPORT):
        code = pattern.sub("", code)
    return code.replace(_STYLES, json.dumps(styles(_HERE / "css")))


def _with_its_data(module: Path) -> str:
    def constant(found: re.Match[str]) -> str:
        data = json.loads((module.parent / found[2]).read_text("utf-8"))
        return f"const {found[1]} = {json.dumps(data)};"

    return _JSON_IMPORT.sub(constant, module.read_text("utf-8"))


def styles(folder: Path) -> str:
    """Every sheet, in the order of their names. On one line, because Streamlit dedents HTML."""
    text = "\n".join(sheet.read_text("utf-8") for sheet in sorted(folder.glob("*.css")))
    return " ".join(re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL).split())
