"""Fits the win rate model to the network's own games, and tries the program's on others."""

import math
import random
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

import chess

from .measure import PROGRAM, Figure, ask

GAMES, NODES = 2048, 1000
# Every fourth game is kept out of the fit.
HELD_BACK = 4
TRIED = 6000
MATERIAL = (14, 46, 78)
VALUES = dict(zip("pnbrq", (1, 3, 3, 5, 9), strict=True))
RESULTS = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}

# A position, with its score and the game's result for the side to move.
Turn = tuple[str, int, int]


def turns(game: str) -> Iterator[Turn]:
    result, fen, moves = game.split(";")
    board = chess.Board(fen)
    for entry in moves.split():
        move, score = entry.split("=")
        side = 1 if board.turn else -1
        yield board.fen(), side * int(score), side * RESULTS[result]
        board.push_uci(move)


def material(fen: str) -> int:
    return sum(VALUES.get(letter, 0) for letter in fen.split()[0].lower())


def between(known: list[float], pawns: int) -> float:
    below = int(pawns > MATERIAL[1])
    share = (pawns - MATERIAL[below]) / (MATERIAL[below + 1] - MATERIAL[below])
    return known[below] + min(max(share, 0), 1) * (known[below + 1] - known[below])


def fit(known: list[Turn]) -> list[float]:
    """The even odds and then the spreads that make the results likeliest."""
    counts = Counter(
        (material(fen) // 4 * 4 + 2, 10 * round(score / 10), result)
        for fen, score, result in known
        if abs(score) <= 600
    )

    def surprise(numbers: list[float]) -> float:
        total = 0.0
        for (pawns, score, result), count in counts.items():
            even, spread = between(numbers[:3], pawns), between(numbers[3:], pawns)
            win, loss = (
                1 / (1 + math.exp((even - own) / spread)) for own in (score, -score)
            )
            total -= count * math.log((loss, 1 - win - loss, win)[result + 1])
        return total

    best = [150.0] * 3 + [80.0] * 3
    for step in (16, 4, 1):
        while True:
            near = [
                [
                    number + change * (place == moved)
                    for place, number in enumerate(best)
                ]
                for moved in range(len(best))
                for change in (-step, step)
            ]
            if (better := min([best, *near], key=surprise)) == best:
                break
            best = better
    return best


def calibration(held_back: list[Turn]) -> Iterator[Figure]:
    tried = random.Random(1).sample(held_back, TRIED)
    think = ("think", f"--player=modern:nodes={NODES},hash=1,endgames=off", "--fen")
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda turn: ask(*think, turn[0]), tried))
    for pawns in (0, 1, 3):
        near = [
            (answer["wdl"], result) if score >= 0 else (answer["wdl"][::-1], -result)
            for answer, (_, _, result) in zip(answers, tried, strict=True)
            if abs(abs(score := answer["score"].get("cp", 9999)) - 100 * pawns) <= 25
        ]
        for place, name in enumerate(("Won", "Drawn", "Lost")):
            said = mean(wdl[place] for wdl, _ in near) / 10
            real = 100 * mean(result == 1 - place for _, result in near)
            label = (
                f"{name}, of {len(near)} near +{pawns}.00, where it says {said:.0f}%"
            )
            yield Figure(label, real, "%")


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "own.games"
        flags = [f"--games={GAMES}", f"--nodes={NODES}", "--seed=1", f"--out={path}"]
        subprocess.check_output([PROGRAM, "self-play", "--eval=nnue", *flags])
        games = path.read_text().splitlines()[1:]
    yield from of_games(games)


def of_games(games: list[str]) -> Iterator[Figure]:
    parts: list[list[Turn]] = [[], []]
    for number, game in enumerate(games):
        parts[number % HELD_BACK == 0] += turns(game)
    for place, fitted in enumerate(fit(parts[0])):
        name = ("Even odds", "Spread")[place // 3]
        yield Figure(f"{name} with {MATERIAL[place % 3]} pawns' worth", fitted, "cp")
    yield from calibration(parts[1])
