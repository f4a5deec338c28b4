"""Whether the puzzles are sound, how well they are rated, and importing millions."""

import csv
import itertools
import json
import math
import os
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import chess
import chess.engine

from .measure import PROGRAM, Figure, engine, seconds_and_megabytes, shared

Puzzle = dict[str, Any]

# Lichess's puzzles are dealt into this many hands: one is fitted, and one reported.
HANDS, FITTED, REPORTED = 8, 0, 1
LICHESS = "puzzles/lichess_puzzles.csv"
IMPORTED_ROWS = 5_000_000
# Stockfish checks one in this many of the built-in puzzles, which are in order of rating.
SAMPLED = 8
NODES = 400_000
# Any other move must lose this many points of winning chance, as a blunder does.
BLUNDER = 15


def listed(*flags: str) -> list[Puzzle]:
    output = subprocess.check_output([PROGRAM, "puzzles", "--json", *flags], text=True)
    return [json.loads(line) for line in output.splitlines()]


def rated(hand: int) -> tuple[list[Puzzle], list[int]]:
    """Some of lichess's puzzles as we rate them, and that site's own ratings."""
    header, *rows = shared(LICHESS).read_text().splitlines()
    lines = [header, *rows[hand::HANDS]]
    with tempfile.NamedTemporaryFile("w") as file:
        print(*lines, sep="\n", file=file, flush=True)
        ours = listed("--rate", file.name)
    return ours, [int(row["Rating"]) for row in csv.DictReader(lines)]


def is_mate(puzzle: Puzzle) -> bool:
    board = chess.Board(puzzle["fen"])
    for move in puzzle["moves"]:
        board.push_uci(move)
    return board.is_checkmate()


def fit(puzzles: list[Puzzle], ratings: list[int]) -> Iterator[Figure]:
    """Fits one slope, and an intercept each for mates and the rest.

    The slope gives our ratings the spread of lichess's. Least squares would draw the
    easiest and the hardest puzzles towards the middle.
    """
    groups: list[list[tuple[float, int]]] = [[], []]
    for puzzle, rating in zip(puzzles, ratings, strict=True):
        groups[is_mate(puzzle)].append((math.sqrt(-math.log(puzzle["chance"])), rating))
    means = [[statistics.mean(v) for v in zip(*g, strict=True)] for g in groups]
    centred = [
        (x - mean_x, y - mean_y)
        for group, (mean_x, mean_y) in zip(groups, means, strict=True)
        for x, y in group
    ]
    slope = math.sqrt(sum(y * y for _, y in centred) / sum(x * x for x, _ in centred))
    plain, mate = (mean_y - slope * mean_x for mean_x, mean_y in means)
    yield Figure("Fitted: an obvious solution", plain, "points")
    yield Figure("Fitted: for surprise", slope, "points")
    yield Figure("Fitted: for a mate", mate - plain, "points")


def difficulty() -> Iterator[Figure]:
    yield from fit(*rated(FITTED))
    puzzles, theirs = rated(REPORTED)
    ours = [puzzle["rating"] for puzzle in puzzles]
    name = f"Correlation with lichess's ratings, of {len(ours)} other puzzles"
    yield Figure(name, statistics.correlation(ours, theirs), "", 0.7)
    errors = [abs(a - b) for a, b in zip(ours, theirs, strict=True)]
    yield Figure("The median error", statistics.median(errors), "points")


def chances(line: chess.engine.InfoDict) -> float:
    """The mover's, in 100, by lichess's curve."""
    return 100 * line["score"].relative.wdl(model="lichess").expectation()


def agrees(stockfish: chess.engine.SimpleEngine, puzzle: Puzzle) -> bool:
    """Whether each of the solver's moves wins, and all others but mates are blunders."""
    board, limit = chess.Board(puzzle["fen"]), chess.engine.Limit(nodes=NODES)
    for ply, text in enumerate(puzzle["moves"]):
        move = board.parse_uci(text)
        if ply % 2 == 0:
            others = [
                other
                for other in board.legal_moves
                if other != move and not board.san(other).endswith("#")
            ]
            own = chances(stockfish.analyse(board, limit, root_moves=[move]))
            if own < 50 + BLUNDER or (
                others
                and chances(stockfish.analyse(board, limit, root_moves=others))
                > own - BLUNDER
            ):
                return False
        board.push(move)
    return True


def agreed(puzzles: list[Puzzle]) -> list[bool]:
    with chess.engine.SimpleEngine.popen_uci(engine("stockfish")) as stockfish:
        return [agrees(stockfish, puzzle) for puzzle in puzzles]


def soundness() -> Iterator[Figure]:
    puzzles = listed()[::SAMPLED]
    with ThreadPoolExecutor(2) as pool:
        count = sum(map(sum, pool.map(agreed, [puzzles[0::2], puzzles[1::2]])))
    name = f"Stockfish agrees, of {len(puzzles)} built-in puzzles"
    yield Figure(name, 100 * count / len(puzzles), "%", 99)


def importing() -> Iterator[Figure]:
    """Lichess's whole file is stood in for by the shared part of it, many times over."""
    home = Path(os.environ["PAPERMACHINE_HOME"])
    header, *rows = shared(LICHESS).read_text().splitlines(keepends=True)
    # Repeated rows would pack too well, so the room on disk is taken from the rows once.
    subprocess.check_output([PROGRAM, "puzzles", "--import", shared(LICHESS)])
    a_row = (home / "puzzles.zip").stat().st_size / len(rows)
    on_disk = a_row * IMPORTED_ROWS / 2**20
    yield Figure("Five million puzzles on disk", on_disk, "MB", at_most=300)
    source = home / "lichess.csv"
    with source.open("w") as file:
        file.write(header)
        file.writelines(itertools.islice(itertools.cycle(rows), IMPORTED_ROWS))
    subprocess.run([engine("zstd"), "-q", "--rm", source], check=True)
    command = [PROGRAM, "puzzles", "--import", f"{source}.zst"]
    seconds, megabytes = seconds_and_megabytes(*command)
    yield Figure("Importing five million rows of .csv.zst", seconds, "s", at_most=30)
    yield Figure("Its peak memory", megabytes, "MB", at_most=300)
