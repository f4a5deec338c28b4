"""The levels against one another and against Stockfish, and the other opponents' ratings."""

import math
from collections.abc import Iterator
from itertools import pairwise

from .measure import Figure, engine, score
from .strength import LADDER

LEVELS = range(400, 2401, 400)
STEP_GAMES = {800: 600, 1200: 600, 1600: 300, 2000: 100, 2400: 40}
# Stockfish chooses its weakened move at a depth that follows from UCI_Elo, so going
# no deeper than that gives the same player on any computer.
STOCKFISH_DEPTHS_AND_GAMES = {1400: (1, 60), 1600: (3, 60), 2000: (7, 24)}
# Each is played against the two players nearest to it.
NEAREST = {
    LADDER["Coin flipper"]: (400,),
    LADDER["Grabber"]: (400, 600),
    LADDER["Look-ahead"]: (800, 1000),
    LADDER["Table reader"]: (1200, 1400),
    LADDER["Pruner"]: (1200, 1400),
    LADDER["Turochamp"]: (1200, 1400),
    LADDER["Finisher"]: (1600, 1800),
    "learner:name=blank": (1400, 1600),
}


def level(rating: int) -> str:
    return f"casual:elo={rating}"


def lead(share: float, games: int) -> float:
    """In Elo. A sweep counts as if one game had been drawn."""
    part = min(max(share / 100, 0.5 / games), 1 - 0.5 / games)
    return 400 * math.log10(part / (1 - part))


def steps() -> Iterator[Figure]:
    for lower, upper in pairwise(LEVELS):
        flags = ["--adjudicate"] if upper >= 2000 else []
        share, result = score(level(upper), level(lower), STEP_GAMES[upper], *flags)
        yield Figure(f"{upper} against {lower}: {result}", share, "%", 80, 97)
    share, result = score(level(400), "random", 400)
    yield Figure(f"400 against random: {result}", share, "%", 55)
    for rating, (depth, games) in STOCKFISH_DEPTHS_AND_GAMES.items():
        options = f"option.UCI_LimitStrength=true,option.UCI_Elo={rating},depth={depth}"
        peer = f"uci:cmd={engine('stockfish')},{options}"
        share, result = score(level(rating), peer, games, "--adjudicate")
        yield Figure(f"{rating} against Stockfish's: {result}", share, "%", 30, 70)


def ratings() -> Iterator[Figure]:
    for player, rivals in NEAREST.items():
        found = [
            rival + lead(score(player, level(rival), 40)[0], 40) for rival in rivals
        ]
        yield Figure(player, round(sum(found) / len(found), -1), "Elo")
