"""The review's speed, and how far it agrees with lichess's evaluations and themes."""

import csv
import json
import math
import os
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from .measure import PROGRAM, Figure, seconds_and_megabytes, shared

Puzzle = dict[str, str]

SAMPLE = "pgn/lichess_annotated_eval_clk.pgn"
# Choices were made on this many games at the start of the file, so they are left out.
FOR_CHOOSING = 20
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


def children_seconds() -> float:
    return os.times().children_user + os.times().children_system


def run() -> Iterator[Figure]:
    parts = shared(SAMPLE).read_text().split("[Event ")[1:]
    games = ["[Event " + game for game in parts[FOR_CHOOSING:]]
    command = [PROGRAM, "review", "-", "--json"]
    before = children_seconds()
    output = subprocess.check_output(command, input="".join(games), text=True)
    reviews = [json.loads(line)["moves"] for line in output.splitlines()]
    each = 1000 * (children_seconds() - before) / sum(map(len, reviews))
    yield Figure("A half-move, in processor time", each, "ms", at_most=35)
    tables = Path(os.environ["PAPERMACHINE_HOME"]).glob("cache/endgames/*")
    yield Figure("Endgame tables made", len(list(tables)), "of 35")
    moves = [
        (loss, review[ply]["label"] in MARKED)
        for game, review in zip(games, reviews, strict=True)
        for ply, loss in losses(game).items()
    ]
    blunders = [marked for loss, marked in moves if loss >= 15]
    sound = [marked for loss, marked in moves if loss < 5]
    share = 100 * sum(blunders) / len(blunders)
    yield Figure(f"Marked, of {len(blunders)} blunders", share, "%", 88)
    share = 100 * sum(sound) / len(sound)
    yield Figure(f"Marked, of {len(sound)} sound moves", share, "%", at_most=2)

    length, game = min(
        (len(r), g) for r, g in zip(reviews, games, strict=True) if len(r) >= 80
    )
    with tempfile.NamedTemporaryFile("w") as file:
        print(game, file=file, flush=True)
        seconds, _ = seconds_and_megabytes(PROGRAM, "review", file.name)
    yield Figure(f"A game of {length} half-moves", seconds, "s", at_most=10)


THEMES = {"fork": 85, "hangingPiece": 85, "mate": 85, "pin": 70}
# The themed puzzles are dealt into two halves. The rules were chosen on one of them.
REPORTED, FOR_TUNING = 0, 1
PUZZLES_A_THEME = 250


def named_themes(half: int, most: int) -> dict[str, list[tuple[Puzzle, str | None]]]:
    """For each theme, puzzles that have it and the motif named for the opening blunder.

    A review names one motif, and a mate comes before all others, so the puzzles
    that end in mate count only as mates.
    """
    with shared("puzzles/lichess_puzzles.csv").open() as file:
        themed = [row for row in csv.DictReader(file) if row["Themes"]][half::2]
    random.Random(1).shuffle(themed)
    found = {}
    for theme in THEMES:
        shunned = {"mate"} - {theme}
        puzzles = [
            puzzle
            for puzzle in themed
            if theme in (own := puzzle["Themes"].split()) and shunned.isdisjoint(own)
        ][:most]
        with ThreadPoolExecutor() as pool:
            motifs = list(pool.map(motifs_of, [puzzles[0::2], puzzles[1::2]]))
        pairs = zip(puzzles[0::2] + puzzles[1::2], motifs[0] + motifs[1], strict=True)
        found[theme] = list(pairs)
    return found


def motifs_of(puzzles: list[Puzzle]) -> list[str | None]:
    games = "".join(
        f'[FEN "{puzzle["FEN"]}"]\n\n{puzzle["Moves"].split()[0]} *\n\n'
        for puzzle in puzzles
    )
    command = [PROGRAM, "review", "-", "--json"]
    output = subprocess.check_output(command, input=games, text=True)
    motifs = [json.loads(line)["moves"][0]["motif"] for line in output.splitlines()]
    return ["mate" if motif == "backRankMate" else motif for motif in motifs]


def themes(half: int = REPORTED, most: int = PUZZLES_A_THEME) -> Iterator[Figure]:
    found = named_themes(half, most)
    for theme, named in found.items():
        right = mean(motif == theme for _, motif in named)
        yield Figure(f"Named, of {len(named)} {theme}", 100 * right, "%", THEMES[theme])
    wrong = [
        motif in THEMES and motif not in puzzle["Themes"].split()
        for named in found.values()
        for puzzle, motif in named
    ]
    name = f"Given one of those themes that it lacks, of {len(wrong)}"
    yield Figure(name, 100 * mean(wrong), "%", at_most=5)
