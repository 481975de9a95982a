"""Plays a Python engine in a match: peer.py dame-rs|py-draughts|py-draughts-turbo MILLISECONDS."""

import importlib
import sys
from collections.abc import Callable, Iterable
from typing import Any

Chooser = Callable[[str, list[str]], str]


def numbers(start: int, end: int, captured: Iterable[int]) -> str:
    return ",".join(str(square) for square in [start, end, *sorted(captured)])


def replay(board: Any, moves: list[str], write: Callable[[Any], str]) -> Any:
    for played in moves:
        board.push(next(legal for legal in board.legal_moves if write(legal) == played))
    return board


def dame_rs(seconds: float) -> Chooser:
    dame = importlib.import_module("dame")
    engine = dame.Engine()

    def write(move: Any) -> str:
        return numbers(move.from_square, move.to_square, move.captured)

    def choose(fen: str, moves: list[str]) -> str:
        board = replay(dame.Board(), moves, write)
        # Its draw counts may run out before ours.
        return write(engine.search(dame.Board(fen) if board.is_game_over() else board, time=seconds).best_move)

    return choose


def py_draughts(kind: str, seconds: float) -> Chooser:
    draughts = importlib.import_module("draughts")
    draughts.logger.remove()
    engine = getattr(draughts, kind)(depth_limit=64, time_limit=seconds)

    def write(move: Any) -> str:
        return numbers(move.square_list[0] + 1, move.square_list[-1] + 1, (n + 1 for n in move.captured_list))

    def choose(fen: str, moves: list[str]) -> str:
        board = replay(draughts.StandardBoard(), moves, write)
        return write(engine.get_best_move(draughts.StandardBoard.from_fen(fen) if board.game_over else board))

    return choose


def main() -> None:
    name, seconds = sys.argv[1], int(sys.argv[2]) / 1000
    kinds = {"py-draughts": "SimpleEngine", "py-draughts-turbo": "TurboEngine"}
    choose = dame_rs(seconds) if name == "dame-rs" else py_draughts(kinds[name], seconds)
    for line in sys.stdin:
        fen, moves = line.rstrip("\n").split("\t")
        print(choose(fen, moves.split()), flush=True)


if __name__ == "__main__":
    main()
