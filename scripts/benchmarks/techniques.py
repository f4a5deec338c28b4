"""What each technique of the modern search is worth, by a match without it."""

import subprocess
from collections.abc import Iterator

from .measure import PROGRAM, Figure, ask
from .modern import openings

GAMES = 300
NODES = 5000
# This one does nothing without a clock.
OWN_TERMS = {"time_scaling": ("modern:hash=1", ["--tc=1+0.01"])}


def keys() -> list[str]:
    """The program lists them when it is given an option that it does not know."""
    command = [PROGRAM, "think", "--player=modern:unknown=off"]
    refusal = subprocess.run(
        command, check=False, capture_output=True, text=True
    ).stderr
    return refusal.split("hash, ")[1].split(", seed")[0].split(", ")


def worth(key: str) -> Figure:
    player, flags = OWN_TERMS.get(key, (f"modern:nodes={NODES},hash=1", []))
    flags = [*flags, f"--games={GAMES}", "--seed=1", "--adjudicate", openings()]
    pair = ask("match", player, f"{player},{key}=off", *flags)["pairs"][0]
    result = "+{wins} ={draws} -{losses}, ±{elo_error:.0f}".format(**pair)
    return Figure(f"{key}: {result}", pair["elo"], "Elo")


def run() -> Iterator[Figure]:
    return map(worth, keys())
