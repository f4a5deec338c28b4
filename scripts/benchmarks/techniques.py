"""What each technique of the modern search is worth, by a match without it."""

import subprocess
from collections.abc import Iterator
from statistics import geometric_mean

from .measure import PROGRAM, Figure, ask, shared
from .modern import MASTER, SMALL, openings

GAMES = 300
NODES = 5000
# These need deeper searches to show their worth, and more games.
DEEP = ["singular", "null_move", "multi_cut", "check_extension", "iir"]
DEEP_GAMES = 600
DEEP_NODES = 30_000
# These save a little work, which so few games cannot show.
SAVERS = {
    "delta_pruning": "openings.epd",
    "capture_order": "openings.epd",
    "mate_distance": "mates/composed_mate_in_2.epd",
}
DEPTH = 8


def keys() -> list[str]:
    """The program lists them when it is given an option that it does not know."""
    command = [PROGRAM, "think", "--player=modern:unknown=off"]
    refusal = subprocess.run(
        command, check=False, capture_output=True, text=True
    ).stderr
    return refusal.split("hash, ")[1].split(", seed")[0].split(", ")


def worth(key: str) -> Figure:
    if key in DEEP:
        player = f"{MASTER},nodes={DEEP_NODES},hash=4"
        flags = [f"--games={DEEP_GAMES}"]
    elif key == "time_scaling":
        # It does nothing without a clock.
        player = f"{SMALL},hash=1"
        flags = [f"--games={GAMES}", "--tc=1+0.01"]
    else:
        player = f"{SMALL},nodes={NODES},hash=1"
        flags = [f"--games={GAMES}"]
    flags += ["--seed=1", "--adjudicate", openings()]
    pair = ask("match", player, f"{player},{key}=off", *flags)["pairs"][0]
    result = "+{wins} ={draws} -{losses}, ±{elo_error:.0f}".format(**pair)
    return Figure(f"{key}: {result}", pair["elo"], "Elo")


def saving(key: str) -> Figure:
    lines = shared(SAVERS[key]).read_text().splitlines()
    fens = [line.split(" dm ")[0] for line in lines]
    player = f"--player={SMALL},depth={DEPTH},hash=1,endgames=off,seed=1"
    on, off = (
        geometric_mean(
            ask("think", f"{player},{key}={switch}", "--fen", fen)["nodes"]
            for fen in fens
        )
        for switch in ("on", "off")
    )
    return Figure(f"{key}: nodes saved at depth {DEPTH}", 100 * (1 - on / off), "%")


def run() -> Iterator[Figure]:
    yield from map(worth, keys())
    yield from map(saving, SAVERS)
