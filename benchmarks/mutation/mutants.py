"""Every small slip that can be made in a source file.

The slips are mutmut's and a few more. Its own runner is not used, because it leaves out
properties, cached functions and constants, where much of the rules is.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile
from pathlib import Path

import libcst as cst
from libcst.metadata import MetadataWrapper, WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators

# A string in another case tells no more than one with letters added. `_slips` drops cases.
_LEFT_OUT = ("string.lower", "string.upper", "match")
# `zip`'s check of the program itself, and how much a cache keeps.
_NO_RULE = re.compile(r"(strict|maxsize|typed)=«|«(strict|maxsize|typed)=")
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


@dataclass(frozen=True)
class Mutant:
    name: str
    """What changed, with a few words on each side. It outlasts a change of line numbers."""
    path: Path
    line: int
    scope: str
    module: str
    """The source of the whole file, with the slip."""
    function: str | None
    """The source of the function `scope`, if the slip is in its body."""


def _is_never_run(node: cst.CSTNode) -> bool:
    match node:
        case cst.Expr(value=cst.SimpleString()) | cst.If(test=cst.Name(value="TYPE_CHECKING")):
            return True
    return isinstance(node, cst.Annotation | cst.Decorator | cst.Import | cst.ImportFrom)


def _slips(node: cst.CSTNode, code) -> Iterator[tuple[cst.CSTNode, str]]:
    """The node or a part of it, and what is written in its place."""
    for kind, name, operator in mutation_operators:
        if isinstance(node, kind) and name not in _LEFT_OUT:
            yield from ((node, code(slip)) for slip in operator(node))
    match node:
        case cst.Integer():
            yield node, str(node.evaluated_value - 1)
        case cst.Name(value=name) if name in _OPPOSITES:
            yield node, _OPPOSITES[name]
        case cst.BooleanOperation():
            for side in (node.left, node.right):
                yield node, f"({code(side)})"
        case cst.If(test=test) | cst.CompIf(test=test) | cst.MatchCase(guard=test) if test:
            yield test, f"({code(test)}) and False"
            yield test, f"({code(test)}) or True"
        case cst.MatchCase(pattern=pattern):
            yield pattern, f"{code(pattern)} if False"
        case cst.Expr():
            yield node, "pass"


def _alike_at_first(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _change(before: str, old: str, new: str, after: str) -> str:
    def words(text: str) -> list[str]:
        return re.findall(r"\w+ ?|\S ?| ", re.sub(r"\s+", " ", text))

    was, now = words(old), words(new)
    start = _alike_at_first(was, now)
    end = _alike_at_first(was[start:][::-1], now[start:][::-1])
    lead = [*words(before), *was[:start]][-4:]
    trail = [*was[len(was) - end :], *words(after)][:3]
    gone, come = ("".join(side[start : len(side) - end]).strip() for side in (was, now))
    return f"{''.join(lead)}«{gone}→{come}»{''.join(trail)}".strip()


def mutants_of(path: Path) -> Iterator[Mutant]:
    text, named = path.read_text(encoding="utf-8"), Counter()
    wrapper = MetadataWrapper(cst.parse_module(text), unsafe_skip_copy=True)
    spans = wrapper.resolve(WhitespaceInclusivePositionProvider)
    line_starts = [0, *accumulate(map(len, text.splitlines(keepends=True))), len(text)]

    def within(node, scope, function):
        if _is_never_run(node):
            return
        for part, new in _slips(node, wrapper.module.code_for_node):
            first, last = spans[part].start, spans[part].end
            start, end = (line_starts[at.line - 1] + at.column for at in (first, last))
            before, after = text[line_starts[first.line - 1] : start], text[end:].split("\n")[0]
            name = ".".join((*path.with_suffix("").parts[1:], *scope))
            name += f": {_change(before, text[start:end], new, after)}"
            named[name] += 1
            name += f" ({named[name]})" if named[name] > 1 else ""
            body = function and text[function.start : start] + new + text[end : function.stop]
            module = text[:start] + new + text[end:]
            if not _NO_RULE.search(name):
                yield Mutant(name, path, first.line, ".".join(scope), module, body)
        if function is None and isinstance(node, cst.FunctionDef | cst.ClassDef):
            scope = (*scope, node.name.value)
        for child in node.children:
            if function is None and isinstance(node, cst.FunctionDef) and child is node.body:
                lines = spans[node.name].start.line, spans[node].end.line
                yield from within(child, scope, slice(*(line_starts[n - 1] for n in lines)))
            else:
                yield from within(child, scope, function)

    return within(wrapper.module, (), None)
