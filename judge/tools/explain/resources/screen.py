"""Is loaded in place of a solution by `run --explain`, and runs many edits of it on one input.

The edits share one process, since starting Python takes much longer than most of them. Edit N
prints to the file outputs/N, which becomes outputs/N.failed if the edit crashes or does not end.
"""

import json
import os
import signal
import sys
import threading
import time


def stop(signal_number: int, frame: object) -> None:
    raise KeyboardInterrupt


def ends_well(source: bytes, stdin: int, output: str, seconds: float) -> bool:
    os.lseek(stdin, 0, os.SEEK_SET)
    os.dup2(stdin, 0)
    with open(output, "wb") as file:
        os.dup2(file.fileno(), 1)
    sys.stdin = open(0, closefd=False, newline="\n")
    sys.stdout = stdout = open(1, "w", closefd=False)
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            exec(source, {"__name__": "__main__"})
        except SystemExit as request:
            return not request.code
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            for thread in threading.enumerate()[1:]:
                thread.join()
            stdout.close()
    except BaseException:
        return False
    return True


def main() -> None:
    with open("solution", "rb") as solution, open("edits.json") as file:
        source, edits = solution.read(), json.load(file)
    stdin, seconds = os.dup(0), 0.1
    signal.signal(signal.SIGPROF, stop)
    for number, (offset, length, replacement) in enumerate(edits):
        edited = source[:offset] + replacement.encode() + source[offset + length:]
        start = time.process_time()
        if not ends_well(edited, stdin, f"outputs/{number}", seconds):
            os.rename(f"outputs/{number}", f"outputs/{number}.failed")
        if number == 0:  # This is the solution itself, and its time sets the limit of the others.
            elapsed = time.process_time() - start
            seconds = 0.005 + (3 * elapsed if elapsed < seconds else 0)
    os._exit(0)


main()
