"""Reading 100,000 games, beside pgn-extract, and listing them in the window."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from .desktop import launch, seconds_until
from .measure import PROGRAM, Figure, engine, seconds_and_megabytes, shared

# 100 annotated games from lichess, which are repeated to make the large file.
SAMPLE = "pgn/lichess_annotated_eval_clk.pgn"
COPIES = 1000


def seconds_to_list(path: Path) -> float:
    """From launch until the thread that reads the list has ended."""
    with launch(str(path)) as window:
        seconds_until(lambda: window.has_thread("list"))
        while window.has_thread("list"):
            time.sleep(0.02)
        return time.perf_counter() - window.launched


def run() -> Iterator[Figure]:
    sample = shared(SAMPLE)
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder) / "large.pgn"
        large.write_bytes((sample.read_bytes() + b"\n") * COPIES)
        peer, _ = seconds_and_megabytes(engine("pgn-extract"), "-s", str(large))
        yield Figure("pgn-extract, 100,000 games", peer, "s")
        one_core = ["taskset", "-c", "0", PROGRAM, "pgn", str(large)]
        seconds, _ = seconds_and_megabytes(*one_core)
        yield Figure(
            "papermachine pgn on one core, against it", peer / seconds, "times", 5
        )
        for flags in ([], ["--json"]):
            seconds, memory = seconds_and_megabytes(PROGRAM, "pgn", str(large), *flags)
            yield Figure(
                f"papermachine pgn {' '.join(flags)}", seconds, "s", at_most=peer
            )
        _, small = seconds_and_megabytes(PROGRAM, "pgn", str(sample), "--json")
        yield Figure("Memory for 100 games", small, "MB")
        yield Figure("Memory for 100,000 games", memory, "MB", at_most=round(small + 2))
        yield Figure(
            "Launch until all are listed", seconds_to_list(large), "s", at_most=3
        )
