"""A throw-away workspace, and the timing of commands in it."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Words = Sequence[str | Path]


def row(work: str, ours: float, baseline: str, theirs: float, target: float | None) -> None:
    ratio = ours / theirs
    verdict = "" if target is None else f"{target:.3g}, {'met' if ratio <= target else 'missed'}"
    print(f"| {work} | {1000 * ours:.1f} ms | {baseline} | {1000 * theirs:.1f} ms | {ratio:.3f} "
          f"| {verdict} |", flush=True)


def row_without_baseline(work: str, ours: float) -> None:
    print(f"| {work} | {1000 * ours:.1f} ms | | | | |", flush=True)


@dataclass
class Command:
    words: Words
    status: int = 0
    folder: str = "."
    before: Callable[[], object] = lambda: None  # It is called before each run, and not timed.


class Rig:
    def __init__(self, judge: Path, root: Path) -> None:
        self.judge, self.root = judge, root
        self.environment = {**os.environ, "JUDGE_CACHE_DIR": str(root / "cache"),
                            "XDG_CACHE_HOME": str(root), "XDG_CONFIG_HOME": str(root)}
        # oj asks PyPI for updates unless it has a recent answer.
        answer = {"time": int(time.time()), "version": "0"}
        self.write("online-judge-tools/pypi.json",
                   json.dumps({"online-judge-tools": answer, "online-judge-api-client": answer}))

    def write(self, name: str, text: str, times: int = 1) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w") as file:
            for _ in range(times):
                file.write(text)
        return path

    def problem(self, name: str, solution: str, **manifest: object) -> None:
        self.write(f"problems/{name}/problem.json", json.dumps({"format": 1, **manifest}))
        self.write(f"solutions/{name}/main.cpp", solution)

    def compile(self, source: Path) -> Path:
        program = self.root / source.stem
        compiler = "gcc" if source.suffix == ".c" else "g++"
        self.time(Command([compiler, "-O2", source, "-o", program]))
        return program

    def built_by_judge(self, *arguments: str) -> list[Path]:
        """Runs a command of the judge, and returns the programs that it has compiled."""
        cache = self.root / f"cache-{time.monotonic_ns()}"
        self.time(Command(["env", f"JUDGE_CACHE_DIR={cache}", self.judge, *arguments]))
        return sorted(cache.glob("*/*/files/program"))

    def time(self, command: Command) -> float:
        command.before()
        start = time.perf_counter()
        done = subprocess.run(command.words, cwd=self.root / command.folder, env=self.environment,
                              stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE, text=True, check=False)
        seconds = time.perf_counter() - start
        if done.returncode != command.status:
            raise SystemExit(f"{command.words} exited with {done.returncode}\n{done.stderr}")
        return seconds

    def medians(self, rounds: int, *commands: Command, warm_up: bool = True) -> list[float]:
        """Runs the commands in turn, and returns the median time of each, in seconds."""
        if warm_up:
            for command in commands:
                self.time(command)
        times = [[self.time(command) for command in commands] for _ in range(rounds)]
        return [statistics.median(column) for column in zip(*times)]

    def peak_mib(self, command: Command) -> float:
        """The peak memory of the command's largest process, as GNU time reports it."""
        report = self.root / "peak"
        self.time(Command(["time", "-f", "%M", "-o", report, *command.words], command.status))
        return int(report.read_text().split()[-1]) / 1024
