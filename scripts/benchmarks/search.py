"""The classic searches, on one thread, beside Stockfish."""

import subprocess
from collections.abc import Iterator

from .measure import Figure, ask, engine

# The programs take turns, and each one's fastest round counts: noise only slows.
ROUNDS = 5


def stockfish_speed() -> float:
    run = subprocess.run(
        [engine("stockfish"), "bench"], capture_output=True, text=True, check=True
    )
    return float(run.stderr.split("Nodes/second")[1].strip(" :\n"))


def run() -> Iterator[Figure]:
    peer, ours = [], []
    for _ in range(ROUNDS):
        peer.append(stockfish_speed())
        ours.append({row["player"]: row for row in ask("bench")["players"]})
    minimax = "minimax:depth=4,eval=pst"
    speed = max(rows[minimax]["nps"] for rows in ours)
    yield Figure("Stockfish, positions a second", max(peer) / 1e6, "million")
    yield Figure("Minimax with pst, positions a second", speed / 1e6, "million")
    yield Figure("Minimax against Stockfish", speed / max(peer), "times", 25)

    ordered = ours[0]["alphabeta:depth=4,eval=pst,order=on"]
    saving = ours[0][minimax]["nodes"] / ordered["nodes"]
    yield Figure("Minimax's positions over ordered alpha-beta's", saving, "times", 50)

    each = min(r["turochamp"]["ms"] / r["turochamp"]["positions"] for r in ours)
    yield Figure("Turochamp, a move of the historic games", each, "ms", at_most=1)
