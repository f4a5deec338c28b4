"""Fails if a module imports from its own layer or a higher one, if modules import one
another in a circle, or if the window does work that belongs elsewhere."""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path("src")

# The layers within each folder, from the bottom up. A module imports only from the
# layers below its own.
LAYERS = {
    "": [
        "language",
        "text deadline",
        "chess",
        "ai",
        "picture jobs",
        "store",
        "players",
        "review",
        "game",
        "arena",
        "model",
        "gui uci",
        "cli probes",
    ],
    "ai": [
        "sandbox simd stop_flag stopwatch",
        "threads eval",
        "endgame",
        "search",
        "explain people script",
        "algorithms",
        "train",
    ],
    "model": [
        "analysis font_search library test_match tree",
        "openings",
        "build games history watch",
        "practice",
        "play tables",
    ],
    "gui": [
        "theme",
        "widgets",
        "shell",
        "board dialogs",
        "panels",
        "play_board",
        "requests",
        "screens",
        "menus",
    ],
    "gui/screens": [
        "build editor games history lecture play practise tables tree watch"
    ],
}

# Each rule is a pattern, the files that it is about, and what is wrong with a match.
RULES = [
    (r"\b(bevy\w*|egui\w*)::", r"(?!gui\b)", "only gui may name Bevy or egui"),
    (r"\bAlgorithmExt\b", r"gui/", "searching belongs in model"),
    (
        r"\b(Job::spawn|Pending::start)\b",
        r"gui/(?!shell/wake)",
        "background work belongs in model",
    ),
]

Module = list[str]


def files() -> Iterator[tuple[Path, Module, str]]:
    """Each file but the tests, with the path of its module and its code."""
    for path in sorted(SOURCE.rglob("*.rs")):
        parts = path.relative_to(SOURCE).with_suffix("").parts
        is_test = any(part.endswith("tests") for part in parts)
        if not is_test and parts[0] not in ("lib", "main", "bin"):
            code = path.read_text().split("#[cfg(test)]\nmod tests {")[0]
            module = [part for part in parts if part != "mod"]
            yield path, module, re.sub(r"//.*", "", code)


def imports(module: Module, code: str) -> Iterator[Module]:
    """The paths in the code that start from the crate's root or from `super`."""
    for start, rest, group in re.findall(
        r"\b(crate::|(?:super::)+)((?:\w+(?:::)?)*)(\{[^;]*\})?", code
    ):
        base = [] if start == "crate::" else module[: -start.count("super")]
        path = base + [part for part in rest.split("::") if part]
        for name in re.findall(r"[{,]\s*(\w+)", group) or [""]:
            yield [*path, name]


def layer(folder: Module, name: str) -> int | None:
    layers = LAYERS.get("/".join(folder), [])
    return next((n for n, names in enumerate(layers) if name in names.split()), None)


def layer_faults(module: Module, code: str) -> Iterator[str]:
    for depth, name in enumerate(module):
        folder = module[:depth]
        if "/".join(folder) not in LAYERS:
            continue
        own = layer(folder, name)
        if own is None:
            yield f"{name} has no layer in {__file__}"
            continue
        for path in imports(module, code):
            if path[:depth] == folder and path[depth:][:1] not in ([], [name]):
                other = layer(folder, path[depth])
                if other is not None and other >= own:
                    yield f"it imports {path[depth]}, which is not below {name}"


def sibling_import(module: Module, path: Module) -> tuple[str, str] | None:
    """The two modules of one folder between which this import goes, if there are."""
    for depth, (own, other) in enumerate(zip(module, path, strict=False)):
        if own != other:
            imported = SOURCE.joinpath(*path[: depth + 1])
            if imported.is_dir() or imported.with_suffix(".rs").is_file():
                return "/".join(module[: depth + 1]), "/".join(path[: depth + 1])
            break
    return None


def faults() -> Iterator[str]:
    graph: TopologicalSorter[str] = TopologicalSorter()
    for path, module, code in files():
        yield from (f"{path}: {fault}" for fault in set(layer_faults(module, code)))
        for pattern, about, fault in RULES:
            if re.match(about, "/".join(module)) and re.search(pattern, code):
                yield f"{path}: {fault}"
        for imported in imports(module, code):
            if pair := sibling_import(module, imported):
                graph.add(*pair)
    try:
        graph.prepare()
    except CycleError as error:
        yield f"these import one another in a circle: {error.args[1]}"


sys.exit("\n".join(faults()) or None)
