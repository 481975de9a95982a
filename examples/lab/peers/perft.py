"""Times International perft beside dame-rs, in turns: perft.py PATH_TO_DAMAS."""

import importlib
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

DEPTH = 10
POSITIONS = 258_895_763
RUNS = 3


def seconds(count: Callable[[], int]) -> float:
    start = time.perf_counter()
    if count() != POSITIONS:
        sys.exit("wrong count")
    return time.perf_counter() - start


def main() -> None:
    dame = importlib.import_module("dame")
    command = [sys.argv[1], "perft", "--rules", "international", str(DEPTH)]
    runs = [
        (seconds(lambda: int(subprocess.check_output(command))), seconds(lambda: dame.perft(dame.Board(), DEPTH)))
        for _ in range(RUNS)
    ]
    ours, theirs = (statistics.median(times) for times in zip(*runs, strict=True))
    for name, taken in [("damas", ours), ("dame-rs", theirs)]:
        print(f"{name}: {taken:.2f} s, {POSITIONS / taken / 1e6:.0f} million positions a second")
    print(f"ratio: {theirs / ours:.1f}")


if __name__ == "__main__":
    main()
