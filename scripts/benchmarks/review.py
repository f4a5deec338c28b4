"""The review's speed, and how far it agrees with lichess's evaluations."""

import json
import math
import re
import subprocess
import tempfile
from collections.abc import Iterator

from .measure import PROGRAM, Figure, seconds_and_megabytes, shared

SAMPLE = "pgn/lichess_annotated_eval_clk.pgn"
MARKED = ("mistake", "blunder")


def chances(score: str) -> float:
    """White's, in 100, by lichess's curve."""
    if score.startswith("#"):
        return 0 if "-" in score else 100
    return 100 / (1 + math.exp(-0.368208 * float(score)))


def losses(game: str) -> dict[int, float]:
    """The chances that each move lost, by its ply."""
    comments = re.findall(r"\{([^}]*%clk[^}]*)\}", re.sub(r"\s+", " ", game))
    found = [re.search(r"%eval ([^\] ,]+)", comment) for comment in comments]
    return {
        ply: (chances(before[1]) - chances(after[1])) * (-1) ** ply
        for ply in range(1, len(found))
        if (before := found[ply - 1]) and (after := found[ply])
    }


def run() -> Iterator[Figure]:
    path = shared(SAMPLE)
    games = ["[Event " + game for game in path.read_text().split("[Event ")[1:]]
    output = subprocess.check_output([PROGRAM, "review", str(path), "--json"])
    reviews = [json.loads(line)["moves"] for line in output.splitlines()]
    moves = [
        (loss, review[ply]["label"] in MARKED)
        for game, review in zip(games, reviews, strict=True)
        for ply, loss in losses(game).items()
    ]
    blunders = [marked for loss, marked in moves if loss >= 15]
    sound = [marked for loss, marked in moves if loss < 5]
    share = 100 * sum(blunders) / len(blunders)
    yield Figure(f"Marked, of {len(blunders)} blunders", share, "%", 85)
    share = 100 * sum(sound) / len(sound)
    yield Figure(f"Marked, of {len(sound)} sound moves", share, "%", at_most=2)

    length, game = min(
        (len(r), g) for r, g in zip(reviews, games, strict=True) if len(r) >= 80
    )
    with tempfile.NamedTemporaryFile("w") as file:
        print(game, file=file, flush=True)
        seconds, _ = seconds_and_megabytes(PROGRAM, "review", file.name)
    yield Figure(f"A game of {length} half-moves", seconds, "s", at_most=10)
