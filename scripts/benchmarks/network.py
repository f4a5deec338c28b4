"""The modern search with the network, against the tuned tables and Debian's engines."""

from collections.abc import Iterator

from .measure import Figure, ask, engine
from .modern import MASTER, TABLES, openings

GAMES = 200


def play(opponent: str) -> tuple[float, float, str]:
    """The percentage of the points, the lead in Elo, and the result in full."""
    players = [f"{player},ms=100" for player in (MASTER, opponent)]
    match = ask(
        "match", *players, f"--games={GAMES}", "--seed=1", "--adjudicate", openings()
    )
    if match["forfeits"]:
        raise SystemExit(f"a game was forfeited: {match['forfeits']}")
    pair = match["pairs"][0]
    share = 100 * (pair["wins"] + pair["draws"] / 2) / GAMES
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
