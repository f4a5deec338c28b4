"""The modern search beside Debian's engines: speed, strength, tactics and soundness."""

import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from .measure import (
    PROGRAM,
    Figure,
    ask,
    baseline_program,
    engine,
    score,
    seconds_and_megabytes,
    shared,
)
from .search import ROUNDS, stockfish_speed
from .strength import bare_king

MASTER = "modern:eval=nnue"
SMALL = "modern:eval=nnue-small"
PLAIN = "modern:eval=nnue-plain"
TABLES = "modern:eval=tuned"
SPEED_POSITIONS = 6
ENDINGS = 6
# Each is won for White by the textbook rules of key squares and the outside passed pawn.
PAWN_ENDINGS = [
    "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    "8/8/4k3/8/4K3/8/4P3/8 w - - 0 1",
    "5k2/8/8/8/8/8/1P6/2K5 w - - 0 1",
    "8/8/8/3k4/8/8/3PP3/3K4 w - - 0 1",
    "8/8/1k6/8/8/8/6P1/6K1 w - - 0 1",
    "8/5pp1/3k3p/8/P2K4/7P/5PP1/8 w - - 0 1",
]


def openings() -> str:
    return f"--openings={shared('openings.epd')}"


def own_speed(player: str, program: str = PROGRAM) -> float:
    lines = shared("openings.epd").read_text().splitlines()[:SPEED_POSITIONS]
    answers = [
        ask("think", "--player", f"{player},ms=400", "--fen", fen, program=program)
        for fen in lines
    ]
    return float(
        1000 * sum(a["nodes"] for a in answers) / sum(a["ms"] for a in answers)
    )


def gain() -> Iterator[Figure]:
    """The speed beside that of abc312b, in turns. Its network is our small one."""
    if earlier := baseline_program():
        rounds = [
            (own_speed(MASTER, earlier), own_speed(SMALL)) for _ in range(2 * ROUNDS)
        ]
        before, after = (max(r) for r in zip(*rounds, strict=True))
        name = (
            f"{after / 1e6:.2f} million positions a second, against {before / 1e6:.2f}"
        )
        yield Figure(name, after / before, "times", 1.4)


def stop_seconds() -> float:
    with subprocess.Popen(
        [PROGRAM, "uci"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as program:
        assert program.stdin and program.stdout
        program.stdin.write(b"position startpos\ngo infinite\n")
        time.sleep(0.3)
        start = time.perf_counter()
        program.stdin.write(b"stop\n")
        said = b""
        while b"bestmove" not in said:
            said += program.stdout.read(1 << 16)
        return time.perf_counter() - start


def speed() -> Iterator[Figure]:
    players = (MASTER, PLAIN, TABLES, f"{MASTER},threads=2")
    rounds = [(stockfish_speed(), *map(own_speed, players)) for _ in range(ROUNDS)]
    peer, one, plain, tables, two = (max(r) for r in zip(*rounds, strict=True))
    yield Figure("Stockfish, positions a second", peer / 1e6, "million")
    for name, rate, target in (
        ("The network", one, 3),
        ("The network without AVX2", plain, None),
        ("The tuned tables", tables, 4),
    ):
        yield Figure(
            f"{name}, {rate / 1e6:.2f} million, against Stockfish",
            rate / peer,
            "times",
            target,
        )
    if earlier := os.environ.get("PAPERMACHINE_BASELINE"):
        rate = max(own_speed(MASTER, earlier) for _ in range(ROUNDS))
        yield Figure(
            "The earlier build's network, against Stockfish", rate / peer, "times"
        )
    yield Figure("Two threads against one", two / one, "times", 1.8)
    worst = max(stop_seconds() for _ in range(20))
    yield Figure("stop answered, worst of 20", 1000 * worst, "ms", at_most=20)
    for hash_size, threads in ((16, 1), (256, 2), (16, 24)):
        player = f"{MASTER},ms=1000,hash={hash_size},threads={threads}"
        _, memory = seconds_and_megabytes(PROGRAM, "think", "--player", player)
        yield Figure(f"Memory, {player}", memory, "MB", at_most=hash_size + 50)


def is_solved(line: str) -> bool:
    fen, rest = line.split(" bm ")
    answer = ask("think", "--player", f"{MASTER},ms=1000", "--fen", fen)
    wanted = rest.split(";")[0].split()
    return answer["san"].rstrip("+#") in (move.rstrip("+#") for move in wanted)


def tactics() -> Iterator[Figure]:
    lines = shared("tactics/wac.epd").read_text().splitlines()
    with ThreadPoolExecutor(2) as cores:
        solved = sum(cores.map(is_solved, lines))
    yield Figure("Win at Chess, 1 s a position", solved, "of 300", 290)


def mates() -> Iterator[Figure]:
    games = shared("mates/games_mate_in_2.pgn").read_text("latin-1").splitlines()
    suites = [("Games", 2, [g.split('"')[1] for g in games if g.startswith("[FEN")])]
    for length in (2, 3, 4):
        lines = shared(f"mates/composed_mate_in_{length}.epd").read_text().splitlines()
        suites.append(("Problems", length, [line.split(" dm ")[0] for line in lines]))
    for kind, length, fens in suites:
        proved, slowest = 0, 0.0
        for fen in fens:
            start = time.perf_counter()
            answer = ask("solve", f"--mate={length}", "--fen", fen)
            slowest = max(slowest, time.perf_counter() - start)
            proved += answer["mate"] == length and answer["complete"]
        yield Figure(f"{kind} with a mate in {length}", proved, "proved", len(fens))
        limit = {3: 1, 4: 30}.get(length)
        yield Figure("  the slowest", slowest, "s", at_most=limit)


def is_won(fen: str) -> bool:
    with tempfile.NamedTemporaryFile("w") as opening:
        print(fen, file=opening, flush=True)
        peer = f"uci:cmd={engine('stockfish')},ms=100"
        return score(f"{MASTER},ms=100", peer, 1, "--openings", opening.name)[0] == 100


def technique() -> Iterator[Figure]:
    rng = random.Random(1)
    kinds = {"Queen": "Q", "Rook": "R", "Two bishops": "BB", "Bishop and knight": "BN"}
    suites = {
        k: [bare_king(pieces, rng) for _ in range(ENDINGS)]
        for k, pieces in kinds.items()
    }
    for name, fens in {**suites, "Pawn endings": PAWN_ENDINGS}.items():
        with ThreadPoolExecutor(2) as cores:
            won = sum(cores.map(is_won, fens))
        yield Figure(f"{name}, against Stockfish", won, "won", len(fens))


def bullet() -> Iterator[Figure]:
    """Two matches side by side, each with more games at once than there are cores."""
    flags = ["--games=500", "--tc=1+0.01", "--concurrency=6", openings()]
    with ThreadPoolExecutor() as pool:
        running = [pool.submit(ask, "match", MASTER, MASTER, *flags) for _ in range(2)]
    for match in (each.result() for each in running):
        lost = sum(match["endings"].get(way, 0) for way in ("timeout", "forfeit"))
        name = "Games at 1+0.01, beside a second match"
        yield Figure(name, match["games"], "finished", 500)
        yield Figure("  lost on time or by a fault", lost, "games", at_most=0)
