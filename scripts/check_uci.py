"""Uses our UCI engine, whose path is the argument, through python-chess's client."""

import logging
import sys

import chess
from chess.engine import INFO_ALL, Limit, Mate, SimpleEngine

ENDLESS = "minimax:depth=30"


class Complaints(logging.Handler):
    """The client logs what it cannot parse, and goes on."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(record.getMessage())


def plays_a_whole_game_as_each_player(engine: SimpleEngine) -> None:
    for player in ("random", "greedy", "minimax", "alphabeta:eval=phased", "turochamp"):
        engine.configure({"Player": player})
        board = chess.Board()
        while not board.is_game_over(claim_draw=True):
            move = engine.play(board, Limit(depth=3), game=player, info=INFO_ALL).move
            assert move is not None and move in board.legal_moves, (player, board.fen())
            board.push(move)


def every_limit_ends_an_endless_search(engine: SimpleEngine) -> None:
    engine.configure({"Player": ENDLESS})
    clock = Limit(white_clock=1, black_clock=1, white_inc=0.01, remaining_moves=20)
    for limit in (Limit(depth=2), Limit(nodes=500), Limit(time=0.05), clock):
        result = engine.play(chess.Board(), limit, info=INFO_ALL)
        assert result.move == result.info["pv"][0], limit


def finds_a_mate(engine: SimpleEngine) -> None:
    info = engine.analyse(chess.Board("7k/8/8/8/8/8/R7/KR6 w - - 0 1"), Limit(mate=2))
    assert info["score"].white() == Mate(2)


def analysis_streams_until_it_is_stopped(engine: SimpleEngine) -> None:
    only = [chess.Move.from_uci("h2h3")]
    with engine.analysis(chess.Board(), root_moves=only) as analysis:
        depths = [analysis.get()["depth"] for _ in range(3)]
    assert depths[0] == 1 and depths == sorted(depths)
    assert analysis.wait().move == only[0]


def main() -> None:
    complaints = Complaints()
    logging.getLogger("chess.engine").addHandler(complaints)
    with SimpleEngine.popen_uci(sys.argv[1], timeout=60) as engine:
        assert engine.id["name"].startswith("Paper Machine")
        for check in (
            plays_a_whole_game_as_each_player,
            every_limit_ends_an_endless_search,
            finds_a_mate,
            analysis_streams_until_it_is_stopped,
        ):
            check(engine)
            print(f"test {check.__name__} ... ok")
        engine.quit()
    assert not complaints.heard, complaints.heard


if __name__ == "__main__":
    main()
