"""How well hidden tables are recovered from games, and how soon `why` answers."""

import math
import random
import subprocess
import tempfile
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path
from statistics import correlation, mean

from .measure import PROGRAM, Figure, ask
from .terms import MIDDLEGAMES

GAMES = 400
VALUES = {
    "pawn": 100,
    "knight": 300,
    "bishop": 300,
    "rook": 500,
    "queen": 900,
    "king": 0,
}
# The fit's constants were chosen on the seeds 1 to 3 and on `pst`.
SEEDS = (101, 102, 103)


def made_up(seed: int) -> str:
    """Tables with two hills each at random places, a slope, and some noise."""
    rng = random.Random(seed)
    text = ""
    for piece, value in VALUES.items():
        hills = [
            (
                rng.uniform(0, 7),
                rng.uniform(0, 7),
                rng.choice((-1, 1)) * rng.uniform(25, 50),
            )
            for _ in range(2)
        ]
        slope = rng.uniform(-4, 4)
        cells = [
            sum(
                height * math.exp(-((file - x) ** 2 + (row - y) ** 2) / 10)
                for x, y, height in hills
            )
            + slope * (row - 3.5)
            + rng.gauss(0, 3)
            for row in range(8)
            for file in range(8)
        ]
        text += (
            f"[{piece}]\nvalue = {value}\nsquares = {[round(cell) for cell in cells]}\n"
        )
    return text


def tables(*arguments: str) -> list[list[int]]:
    """The squares on which each piece can stand, in the opening and in the endgame."""
    command = [PROGRAM, "tables", *arguments]
    file = tomllib.loads(
        subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL)
    )
    found = []
    for piece in VALUES:
        opening = file[piece]["squares"]
        for rows in (opening, file[piece].get("endgame_squares", opening)):
            rows = rows[1:7] if piece == "pawn" else rows
            found.append([cell for row in rows for cell in row])
    return found


def play(hidden: str, games: Path) -> None:
    search = "alphabeta:depth=2,quiesce=on"
    players = [f"{search},eval={hidden},name=Hidden", search]
    ask("match", *players, f"--games={GAMES}", "--seed=1", f"--pgn={games}")


def recovered(hidden: str, games: Path) -> list[float]:
    fitted = tables("--from", str(games), "--name", "Hidden")
    return [correlation(*pair) for pair in zip(tables(hidden), fitted, strict=True)]


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        hidden = {"tuned": "tuned", "phased": "phased"}
        for seed in SEEDS:
            path = Path(folder, f"{seed}.toml")
            path.write_text(made_up(seed))
            hidden[f"made-up {seed}"] = str(path)
        slowest = 0.0
        for name, source in hidden.items():
            games = Path(folder, f"{name}.pgn")
            play(source, games)
            began = time.perf_counter()
            found = mean(recovered(source, games))
            slowest = max(slowest, time.perf_counter() - began)
            yield Figure(f"Mean correlation with {name}", found, "", at_least=0.85)
        yield Figure(f"Fitting {GAMES} games, the slowest", slowest, "s", at_most=5)


def why() -> Iterator[Figure]:
    slowest = 0.0
    for fen in MIDDLEGAMES:
        began = time.perf_counter()
        ask("why", "--player", "alphabeta:depth=3", "--fen", fen)
        slowest = max(slowest, time.perf_counter() - began)
    yield Figure("Why at depth 3, the slowest", 1000 * slowest, "ms", at_most=200)
