"""The time and memory that each endgame table takes to make."""

import os
from collections.abc import Iterator
from itertools import combinations_with_replacement
from pathlib import Path

from .measure import PROGRAM, Figure, ask, seconds_and_megabytes

PIECES = "QRBNP"


def cost(pieces: str) -> tuple[float, float, str]:
    """Makes one table again, once those that it depends on are in the cache."""
    second = pieces[1:] or "1"
    fen = f"7k/8/8/8/2{second}5/8/{pieces[0]}7/4K3 b".replace("215", "8")
    folder = Path(os.environ["PAPERMACHINE_HOME"], "cache/endgames")
    ask("endgame", "--fen", fen)
    # A table is made after those that it depends on, and they come earlier in the list.
    newest = max(folder.iterdir(), key=lambda path: path.stat().st_mtime_ns)
    newest.unlink()
    return *seconds_and_megabytes(PROGRAM, "endgame", "--fen", fen), newest.stem


def run() -> Iterator[Figure]:
    three = [cost(piece) for piece in PIECES]
    pairs = sorted(combinations_with_replacement(PIECES, 2), key=lambda p: p.count("P"))
    four = [cost(a + other) for a, b in pairs for other in (b, b.lower())]
    for costs, limit in ((three, 0.2), (four, 10)):
        seconds, _, name = max(costs)
        tables = len({name for _, _, name in costs})
        yield Figure(f"The slowest of {tables}, {name}", seconds, "s", at_most=limit)
    yield Figure("All of them", sum(cost[0] for cost in three + four), "s")
    yield Figure("The most memory", max(cost[1] for cost in four), "MB", at_most=300)
    files = Path(os.environ["PAPERMACHINE_HOME"], "cache/endgames").iterdir()
    yield Figure("The cache", sum(file.stat().st_size for file in files) / 1e6, "MB")
