"""Fails if a module imports from its own row of the architecture or a higher one, or
if the window's parts import one another in a circle."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path("src")


def imports(path: Path, prefix: str) -> Iterator[str]:
    """The modules that a file names after this prefix, outside its tests."""
    code = path.read_text().split("#[cfg(test)]\nmod tests {")[0]
    for found in re.finditer(rf"(?<!:)\b{prefix}::(\w+|\{{[^;]*\}})", code):
        yield from re.findall(r"(?:^|[{,]\s*)([a-z_]+)", found[1])


def files() -> Iterator[tuple[Path, list[str]]]:
    """Each file but the tests, with the path of its module."""
    for path in SOURCE.rglob("*.rs"):
        parts = path.relative_to(SOURCE).with_suffix("").parts
        if not parts[-1].endswith("tests"):
            yield path, [part for part in parts if part != "mod"]


def faults() -> Iterator[str]:
    table = Path("docs/architecture.md").read_text().split("## Modules")[1]
    rows = re.findall(r"^\| (`.*?) \|", table.split("\n## ")[0], re.MULTILINE)
    floor = {m: n for n, row in enumerate(rows) for m in re.findall(r"`(\w+)`", row)}
    window: dict[str, set[str]] = defaultdict(set)
    for path, (module, *inner) in files():
        if module in ("lib", "main", "uci_main"):
            continue
        if module not in floor:
            yield f"{module} is not in the table in docs/architecture.md"
            continue
        for other in set(imports(path, "crate")) - {module}:
            if floor.get(other, 0) <= floor[module]:
                yield f"{path} imports {other}, which is not below {module}"
        if module == "gui" and inner:
            siblings = imports(path, "super") if len(inner) == 1 else ()
            window[inner[0]] |= {*imports(path, "crate::gui"), *siblings} - {inner[0]}
    try:
        TopologicalSorter(window).prepare()
    except CycleError as error:
        yield f"gui has a cycle of imports: {' <- '.join(error.args[1])}"


sys.exit("\n".join(faults()) or None)
