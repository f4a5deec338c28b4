"""The levels against one another and against Stockfish, and the other opponents' ratings."""

import math
from collections.abc import Iterator
from itertools import pairwise

from .measure import Figure, engine, score
from .strength import LADDER

LEVELS = range(400, 2401, 400)
# Stockfish chooses its weakened move at a depth that follows from UCI_Elo, so going
# no deeper than that gives the same player on any computer.
STOCKFISH_DEPTHS = {1400: 1, 1600: 3, 2000: 7, 2400: 12}
# Each is played against the two players nearest to it.
NEAREST = {
    LADDER["Coin flipper"]: (400,),
    LADDER["Grabber"]: (400, 600),
    LADDER["Look-ahead"]: (800, 1000),
    LADDER["Table reader"]: (1200, 1400),
    LADDER["Pruner"]: (1200, 1400),
    LADDER["Turochamp"]: (1200, 1400),
    LADDER["Finisher"]: (1800, 2000),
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
        share, result = score(level(upper), level(lower), 400 if upper < 2400 else 100)
        yield Figure(f"{upper} against {lower}: {result}", share, "%", 80, 97)
    share, result = score(level(400), "random", 400)
    yield Figure(f"400 against random: {result}", share, "%", 55)
    for rating, depth in STOCKFISH_DEPTHS.items():
        options = f"option.UCI_LimitStrength=true,option.UCI_Elo={rating},depth={depth}"
        games = 100 if rating < 2400 else 40
        share, result = score(
            level(rating), f"uci:cmd={engine('stockfish')},{options}", games
        )
        yield Figure(
            f"{rating} against Stockfish at {rating}: {result}", share, "%", 30, 70
        )


def ratings() -> Iterator[Figure]:
    for player, rivals in NEAREST.items():
        found = [
            rival + lead(score(player, level(rival), 100)[0], 100) for rival in rivals
        ]
        yield Figure(player, round(sum(found) / len(found), -1), "Elo")
    share, result = score("modern", level(2400), 12, "--adjudicate")
    yield Figure(f"modern: {result}", round(2400 + lead(share, 12), -1), "Elo")
