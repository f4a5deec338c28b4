"""Compares our three-piece tables with Debian's Gaviota tables. The argument is our program."""

import json
import os
import random
import subprocess
import sys
import tempfile

import chess
import chess.gaviota

GAVIOTA = "/usr/share/gaviotatb/gtb4"
POSITIONS = 1500


def random_board(rng: random.Random) -> chess.Board:
    while True:
        board = chess.Board(None)
        letters = ["K", "k", rng.choice("QRPPqrppBn")]
        for letter, square in zip(letters, rng.sample(chess.SQUARES, 3), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = rng.choice(chess.COLORS)
        if board.is_valid() and any(board.legal_moves):
            return board


def result(dtm: int) -> tuple[str, int | None]:
    return ("draw", None) if dtm == 0 else ("win" if dtm > 0 else "loss", abs(dtm))


def main() -> None:
    rng, gaviota, compared = random.Random(1), chess.gaviota.PythonTablebase(), 0
    gaviota.add_directory(GAVIOTA)
    for _ in range(POSITIONS):
        board = random_board(rng)
        command = [sys.argv[1], "endgame", "--json", "--fen", board.fen()]
        ours = json.loads(subprocess.check_output(command))
        theirs = result(gaviota.probe_dtm(board))
        assert (ours["result"], ours["plies"]) == theirs, board.fen()
        assert len(ours["moves"]) == board.legal_moves.count(), board.fen()
        for move in ours["moves"]:
            board.push_uci(move["move"])
            reply = gaviota.probe_dtm(board)
            own = -reply - (reply > 0) + (reply < 0 or board.is_checkmate())
            assert (move["result"], move["plies"]) == result(own), board.fen()
            board.pop()
        compared += 1 + len(ours["moves"])
    print(f"{compared} results agree with Gaviota's")


with tempfile.TemporaryDirectory() as os.environ["PAPERMACHINE_HOME"]:
    main()
