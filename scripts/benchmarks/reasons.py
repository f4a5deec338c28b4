"""Whether a review's reasons are borne out by Stockfish, on games between people."""

import io
import itertools
import json
import subprocess
from collections.abc import Iterator
from typing import Any

import chess
import chess.engine
import chess.pgn

from .measure import PROGRAM, Figure, engine, shared

Move = dict[str, Any]

# The rules were chosen on games near the start of the file, so these are left out.
SKIPPED = 10_000
GAMES = 20
RATINGS = range(1000, 1700)
DEPTH = 14
# A line is followed this far, and then to the end of its captures and checks.
PLIES = 8
VALUES = dict(zip(chess.PIECE_TYPES, (1, 3, 3, 5, 9, 0), strict=True))
MATERIAL = {
    "hangingPiece",
    "fork",
    "doubleAttack",
    "pin",
    "skewer",
    "discoveredAttack",
    "trappedPiece",
    "capturingDefender",
    "deflection",
    "intermezzo",
    "promotion",
    "material",
}


def games() -> Iterator[chess.pgn.Game]:
    source = shared("humans/more-games.pgn.zst")
    text = io.StringIO(
        subprocess.check_output([engine("zstd"), "-dc", source], text=True)
    )
    for _ in range(SKIPPED):
        chess.pgn.skip_game(text)
    while game := chess.pgn.read_game(text):
        if int(game.headers["WhiteElo"]) in RATINGS:
            yield game


def errors() -> Iterator[tuple[chess.Board, Move]]:
    """Each mistake and blunder, with the position before it."""
    chosen = list(itertools.islice(games(), GAMES))
    text = "\n\n".join(map(str, chosen))
    command = [PROGRAM, "review", "-", "--json"]
    output = subprocess.check_output(command, input=text, text=True)
    for game, line in zip(chosen, output.splitlines(), strict=True):
        board = game.board()
        for move in json.loads(line)["moves"]:
            if move["label"] in ("mistake", "blunder"):
                yield board.copy(), move
            board.push_uci(move["move"])


def material_after(
    judge: chess.engine.SimpleEngine, board: chess.Board, move: str
) -> int:
    """The mover's lead where Stockfish's line goes quiet. A mate counts as 100 pawns."""
    found = judge.analyse(
        board, chess.engine.Limit(depth=DEPTH), root_moves=[board.parse_uci(move)]
    )
    if mate := found["score"].relative.mate():
        return 100 if mate > 0 else -100
    end = board.copy()
    for ply, step in enumerate(found["pv"]):
        if ply >= PLIES and not (
            end.is_capture(step) or end.is_check() or step.promotion
        ):
            break
        end.push(step)
    return sum(
        VALUES[piece.piece_type] * (1 if piece.color == board.turn else -1)
        for piece in end.piece_map().values()
    )


def run() -> Iterator[Figure]:
    found = list(errors())
    named = sum(move["motif"] is not None for _, move in found)
    yield Figure(
        f"With a motif, of {len(found)} errors", 100 * named / len(found), "%", 95
    )
    with chess.engine.SimpleEngine.popen_uci(engine("stockfish")) as judge:
        differs = [
            material_after(judge, board, move["best"])
            > material_after(judge, board, move["move"])
            for board, move in found
            if move["motif"] in MATERIAL
        ]
    name = f"The best move keeps more material, of {len(differs)} that say so"
    yield Figure(name, 100 * sum(differs) / len(differs), "%", 90)
