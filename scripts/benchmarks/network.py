"""The modern search with the network, against the tuned tables and Debian's engines."""

import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .measure import Figure, ask, baseline_program, engine
from .modern import MASTER, TABLES, openings

GAMES = 200


def play(opponent: str, games: int = GAMES) -> tuple[float, float, str]:
    """The percentage of the points, the lead in Elo, and the result in full."""
    players = [f"{player},ms=100" for player in (MASTER, opponent)]
    match = ask(
        "match", *players, f"--games={games}", "--seed=1", "--adjudicate", openings()
    )
    if match["forfeits"]:
        raise SystemExit(f"a game was forfeited: {match['forfeits']}")
    pair = match["pairs"][0]
    share = 100 * (pair["wins"] + pair["draws"] / 2) / games
    result = "+{wins} ={draws} -{losses}, {elo:+.0f} ±{elo_error:.0f} Elo".format(
        **pair
    )
    return share, pair["elo"], result


def tables() -> Iterator[Figure]:
    _, elo, result = play(TABLES)
    yield Figure(f"Against the tuned tables: {result}", elo, "Elo", 150)


def glaurung() -> Iterator[Figure]:
    share, _, result = play(f"uci:cmd={engine('glaurung')}")
    yield Figure(f"Against Glaurung: {result}", share, "%", 75)


def ethereal() -> Iterator[Figure]:
    share, _, result = play(f"uci:cmd={engine('ethereal-chess')}")
    yield Figure(f"Against Ethereal: {result}", share, "%")


def stockfish() -> Iterator[Figure]:
    share, _, result = play(f"uci:cmd={engine('stockfish')}")
    yield Figure(f"Against Stockfish: {result}", share, "%")


def progress() -> Iterator[Figure]:
    """The target is for a baseline of e39131e, the first release."""
    if earlier := baseline_program():
        # An engine cannot be given arguments, so a script gives it one.
        with tempfile.TemporaryDirectory() as folder:
            script = Path(folder) / "earlier"
            script.write_text(f"#!/bin/sh\nexec {shlex.quote(earlier)} uci\n")
            script.chmod(0o755)
            _, elo, result = play(f"uci:cmd={script}", 2 * GAMES)
        yield Figure(f"Against the earlier build: {result}", elo, "Elo", 100)
