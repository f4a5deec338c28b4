"""This build beside an earlier one, whose program PAPERMACHINE_BASELINE names."""

import json
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from . import window
from .measure import PROGRAM, Figure, baseline_program

# The two builds take turns, and swap places each round, so that drift favours neither.
ROUNDS = 6
LAUNCHES_PER_ROUND = 5
MOST_PERCENT_WORSE = 5


def measure(program: str) -> Iterator[tuple[str, float]]:
    """One round's figures. For every one of them, less is better."""
    for _ in range(LAUNCHES_PER_ROUND):
        yield "Launch, ms", 1000 * window.launch_seconds(program)
    clock, work, megabytes = window.dragging(program)
    for name, frames in (("by the clock", clock), ("of the processor", work)):
        yield f"Frame {name}, median, ms", median(frames)
        yield f"Frame {name}, 99th percentile, ms", frames[len(frames) * 99 // 100]
    yield "Most memory resident, MB", megabytes
    bench = json.loads(subprocess.check_output([program, "bench", "--json"]))
    for row in bench["players"]:
        yield f"{row['player']}, ns a position", 1e9 / row["nps"]


def run() -> Iterator[Figure]:
    if not (earlier := baseline_program()):
        return
    programs = [earlier, PROGRAM]
    samples: dict[str, list[list[float]]] = defaultdict(lambda: [[], []])
    for round_number in range(ROUNDS):
        for index in (0, 1) if round_number % 2 == 0 else (1, 0):
            for name, value in measure(programs[index]):
                samples[name][index].append(value)
    for name, both in samples.items():
        before, after = map(median, both)
        change = 100 * (after / before - 1)
        label = f"{name}: {before:.4g} to {after:.4g}"
        yield Figure(label, change, "% worse", at_most=MOST_PERCENT_WORSE)
    yield Figure("Idle after a move", 100 * window.idle_share(), "% of core", at_most=1)
