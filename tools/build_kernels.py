"""Compile the games' kernels into `engine/wasm/kernels.wasm`. Needs the `kernels` extra.

Numba writes LLVM's code for this machine, unoptimised so that nothing in it depends yet on the
size of a pointer. llvmlite optimises that for wasm32, and Zig's copy of LLD links it.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from inspect import getmembers, isfunction, signature
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, get_args, get_origin

import numba
import numpy as np
from llvmlite import binding as llvm
from numba import types
from numba.cpython import slicing
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload, register_jitable

from engine.continental.kernels import flow, likeness, melding, plans, position, shuffles
from engine.continental.kernels import playouts as rounds
from engine.continental.kernels import policy as rounds_policy
from engine.continental.kernels import tracing as rounds_tracing
from engine.twenty_nine.kernels import bitboard, club, masks, playouts, policy, sampling, tracing
from engine.twenty_nine.kernels.search import (
    bounds,
    endings,
    moves,
    sure_points,
    table,
    traits,
    tricks,
)
from engine.wasm import bits, dice, network
from engine.wasm.calls import CELL, export_name

SHIPPED = Path(__file__).parents[1] / "engine" / "wasm" / "kernels.wasm"
_SEARCH = (tricks, endings, sure_points, table, traits, moves, bounds)
_TWENTY_NINE = (masks, bitboard, club, policy, sampling, *_SEARCH, playouts, tracing)
_CONTINENTAL = (position, plans, melding, flow, rounds_policy, likeness, rounds, rounds_tracing)
_MODULES = (dice, network, *_TWENTY_NINE, *_CONTINENTAL, shuffles)
EXPORTS: tuple[Callable[..., Any], ...] = (
    sampling.sample,
    policy.card,
    bounds.values,
    bounds.reaches,
    playouts.try_moves,
    playouts.try_bids,
    playouts.play_out,
    tracing.trace,
    rounds.step,
    rounds.choice,
    flow.score,
    rounds.play_out,
    rounds_tracing.trace,
    shuffles.deal,
    shuffles.restock,
)

_TRIPLE = "wasm32-unknown-unknown"
# Browsers have had all of these since 2021.
_FEATURES = "+bulk-memory,+nontrapping-fptoint,+sign-ext"
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True}


def _population(_context: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


def register() -> None:
    """Let Numba compile any kernel into whatever calls it."""
    # No kernel counts from the end of a list, and allowing for it would slow every access.
    slicing.fix_index = lambda _builder, index, _size: index
    population = intrinsic(_population)
    overload(bits.ones, jit_options=_OPTIONS)(lambda bits: lambda bits: population(bits))
    overload(bits.lowest_place, jit_options=_OPTIONS)(
        lambda bits: lambda bits: trailing_zeros(bits)
    )
    overload(bits.highest_place, jit_options=_OPTIONS)(
        lambda bits: lambda bits: 63 - leading_zeros(bits)
    )
    for module in _MODULES:
        for function in _functions(module):
            register_jitable(forceinline=module in (*_SEARCH, network), **_OPTIONS)(function)
    # Only a function that is compiled in its own right can call itself.
    form = _signature(bounds.bound)
    bounds.bound = recursive = numba.njit(**_OPTIONS)(bounds.bound)
    recursive.compile(form)
    recursive.disable_compile()


def _functions(module: ModuleType) -> list[Any]:
    return [f for _, f in getmembers(module, isfunction) if f.__module__ == module.__name__]


def _signature(function: Callable[..., Any]) -> Any:
    found = signature(function)
    result = types.void if found.return_annotation is None else types.int64
    return result(*(_type(each.annotation) for each in found.parameters.values()))


def _type(annotation: Any) -> Any:
    if get_origin(annotation) is list:
        return _type(*get_args(annotation))[::1]
    if is_dataclass(annotation):
        return numba.from_dtype(record_of(annotation))
    return {int: types.int64, float: types.float64}[annotation]


def record_of(kind: Any) -> Any:
    """As `packed` lays it out. A truth value is the first byte of its cell."""
    names, formats, offsets, size = [], [], [], 0
    for field in fields(kind):
        length = len(field.default_factory()) if callable(field.default_factory) else 0
        names.append(field.name)
        formats.append(f"{length}i8" if length else "?" if field.type is bool else "i8")
        offsets.append(size)
        size += CELL * (length or 1)
    layout: Any = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype(layout, align=True)


def _way_in(name: str, target: str, arguments: tuple[Any, ...]) -> Iterator[str]:
    """A function that reads a block as `calls` writes it, and calls Numba's as Numba would."""
    yield f'define void @"{name}"(ptr %block) {{'
    passed, cell = ["ptr %block", "ptr %error"], 1
    yield "%error = alloca ptr"
    for n, kind in enumerate(arguments):
        form = "double" if kind == types.float64 else "i64"
        yield f"%at{n} = getelementptr i64, ptr %block, i32 {cell}"
        yield f"%first{n} = load {form}, ptr %at{n}"
        if isinstance(kind, types.Number):
            passed.append(f"{form} %first{n}")
            cell += 1
            continue
        yield f"%data{n} = getelementptr i8, ptr %block, i64 %first{n}"
        if isinstance(kind, types.Array):
            item = getattr(kind.dtype, "size", CELL)
            yield f"%then{n} = getelementptr i64, ptr %at{n}, i32 1"
            yield f"%bytes{n} = load i64, ptr %then{n}"
            yield f"%items{n} = udiv i64 %bytes{n}, {item}"
            sized = f"i64 %items{n}, i64 {item}"
            passed.append(f"ptr null, ptr null, {sized}, ptr %data{n}, {sized}")
        else:
            passed.append(f"ptr %data{n}")
        cell += 2
    yield f'%status = call i32 @"{target}"({", ".join(passed)})'
    # Numba returns 0, or -2 for None. Anything else is an exception.
    yield "switch i32 %status, label %raised [i32 0, label %done i32 -2, label %done]"
    yield "raised: call void @llvm.trap() unreachable"
    yield "done: ret void }"


def _module_of(kernel: Callable[..., Any], layout: str) -> Any:
    form = _signature(kernel)
    compiled = numba.njit(form, no_cfunc_wrapper=True, **_OPTIONS)(kernel).overloads[form.args]
    text = compiled.library.get_llvm_str()
    text = re.sub(r"(?m)^target triple = .*", f'target triple = "{_TRIPLE}"', text)
    text = re.sub(r"(?m)^target datalayout = .*", f'target datalayout = "{layout}"', text)
    way_in = _way_in(export_name(kernel), compiled.fndesc.mangled_name, form.args)
    return llvm.parse_assembly("\n".join([text, *way_in]))


def built() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="static", codemodel="default"
    )
    register()
    module, *others = (_module_of(kernel, str(machine.target_data)) for kernel in EXPORTS)
    for other in others:
        module.link_in(other)
    names = list(map(export_name, EXPORTS))
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in names:
            symbol.linkage = "internal"
    module.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    with TemporaryDirectory() as folder:
        unlinked, linked = Path(folder, "kernels.o"), Path(folder, "kernels.wasm")
        unlinked.write_bytes(machine.emit_object(module))
        # With the stack first, one that overflows traps instead of writing over the data.
        flags = ["--no-entry", "--strip-all", "--stack-first", *(f"--export={n}" for n in names)]
        linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
        subprocess.run([*linker, *flags, str(unlinked), "-o", str(linked)], check=True)
        return linked.read_bytes()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the shipped file is stale")
    is_a_check = parser.parse_args().check
    numba.config.OPT = type(numba.config.OPT)(0)
    fresh = built()
    if not is_a_check:
        SHIPPED.write_bytes(fresh)
    elif fresh != SHIPPED.read_bytes():
        print(f"{SHIPPED.name} is stale. Run: python -m tools.build_kernels", file=sys.stderr)
        return 1
    print(f"{SHIPPED.name} is up to date, and has {len(fresh):,} bytes.")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
