"""The benchmark: bench.py JUDGE [ROW...]. It prints a Markdown table."""

import shutil
import sys
import tempfile
import uuid
from collections.abc import Callable
from pathlib import Path

from rig import Command, Rig, row
from waits import (edit, edit_own_headers, explain, first_verdict, hand_ins, mutants, quick_verify,
                   submit)

HERE = Path(__file__).resolve().parent
SUM = r"""#include <iostream>
int main() { long a, b; std::cin >> a >> b; std::cout << a + b << '\n'; }"""
GENERATOR = '#include <iostream>\nint main(int, char** v) { std::cout << v[1] << " 1\\n"; }'
# Prints its second line until that makes as many megabytes as its first line says.
REPEAT = r"""#include <cstdio>
#include <string>
#include <unistd.h>
int main() {
  int megabytes; char line[99];
  scanf("%d%*c", &megabytes); fgets(line, 99, stdin);
  std::string block;
  while (block.size() < 100000) block += line;
  for (int i = 0; i < 10 * megabytes; ++i) write(1, block.data(), block.size());
}"""
# Copies its input to its output, as `cat` does.
COPY = r"""#include <unistd.h>
char block[128 * 1024];
int main() { for (long size; (size = read(0, block, sizeof block)) > 0;) write(1, block, size); }"""
LINE = "123456789 987654321\n"


def tiny_problem(rig: Rig, count: int) -> Command:
    name = f"tiny{count}"
    rig.problem(name, SUM)
    for i in range(1, count + 1):
        rig.write(f"testdata/{name}/{i}.in", f"{i} 1\n")
        rig.write(f"testdata/{name}/{i}.ans", f"{i + 1}\n")
    return Command([rig.judge, "run", name, "--jobs", "1"])


def beside_peers(rig: Rig, work: str, count: int, rounds: int, oj_target: float | None) -> None:
    ours, name = tiny_problem(rig, count), f"tiny{count}"
    if shutil.which("oj"):
        shutil.copytree(rig.root / "testdata" / name, rig.root / f"oj-{name}/test")
        for answer in (rig.root / f"oj-{name}/test").glob("*.ans"):
            answer.rename(answer.with_suffix(".out"))
        oj = Command(["oj", "test", "-c", rig.built_by_judge("run", name)[0]], folder=f"oj-{name}")
        mine, theirs = rig.medians(rounds, ours, oj, warm_up=rounds > 1)
        row(work, mine, "`oj test`", theirs, oj_target)
    if shutil.which("bt"):
        shutil.copytree(rig.root / "testdata" / name, rig.root / f"bt/{name}/data/secret")
        rig.write(f"bt/{name}/submissions/accepted/sum.cpp", SUM)
        rig.write(f"bt/{name}/statement/problem.en.tex", "\\problemname{}\n")
        rig.write(f"bt/{name}/problem.yaml",
                  "problem_format_version: 2025-09\nname: Sum\nlimits:\n  time_limit: 1\n"
                  f"uuid: {uuid.uuid4()}\n")
        bt = Command(["bt", "run", "--no-generate", "--jobs", "1"], folder=f"bt/{name}")
        mine, theirs = rig.medians(rounds, ours, bt)
        row(work, mine, "`bt run`", theirs, None)


def many_cases(rig: Rig) -> None:
    one_job = tiny_problem(rig, 1000)
    bare = Command([rig.compile(HERE / "bare_loop.c"), "1000", "testdata/tiny1000",
                    *rig.built_by_judge("run", "tiny1000")])
    two_jobs = Command([rig.judge, "run", "tiny1000", "--jobs", "2"])
    one, loop, two = rig.medians(11, one_job, bare, two_jobs)
    row("1000 tiny cases, one job", one, "bare loop", loop, 1.25)
    row("the same, two jobs", two, "one job", one, 0.6)
    beside_peers(rig, "1000 tiny cases, one job", 1000, 1, None)


def one_case(rig: Rig) -> None:
    ours, = rig.medians(51, tiny_problem(rig, 1))
    row("one case, warm cache", ours, "budget", 0.015, 1)
    beside_peers(rig, "one case, warm cache", 1, 9, 1 / 30)


def output_problem(rig: Rig, name: str, megabytes: int, printed: str, expected: str,
                   **checker: object) -> Command:
    rig.problem(name, REPEAT, checker=checker or {"type": "lines"},
                limits={"time_ms": 20000, "output_mib": 2000})
    rig.write(f"testdata/{name}/1.in", f"{megabytes}\n{printed}")
    rig.write(f"testdata/{name}/1.out", expected * (1_000_000 // len(printed)), megabytes)
    return Command([rig.judge, "run", name])


def much_output(rig: Rig) -> None:
    right = output_problem(rig, "right", 100, LINE, LINE)
    wrong = Command(output_problem(rig, "wrong", 100, LINE, LINE).words, status=1)
    with (rig.root / "testdata/wrong/1.out").open("r+b") as answer:
        answer.seek(-50, 2)
        answer.write(b"x")
    for name, ours in (("right", right), ("wrong", wrong)):
        script = f"cat testdata/right/1.out | cmp - testdata/{name}/1.out"
        mine, theirs = rig.medians(11, ours, Command(["sh", "-c", script], ours.status))
        row(f"100 MB of output, {name}; {rig.peak_mib(ours):.1f} MiB", mine, "`cat \\| cmp`",
            theirs, 1.5)


def much_input(rig: Rig) -> None:
    rig.problem("copy", COPY, limits={"time_ms": 20000, "output_mib": 2000})
    for name in ("1.in", "1.out"):
        rig.write(f"testdata/copy/{name}", LINE * (1_000_000 // len(LINE)), 100)
    plain = Command(["sh", "-c", "cat testdata/copy/1.in | cmp - testdata/copy/1.out"])
    mine, theirs = rig.medians(11, Command([rig.judge, "run", "copy"]), plain)
    row("100 MB of input and 100 MB of output", mine, "`cat \\| cmp`", theirs, 1.5)


def comparators(rig: Rig) -> None:
    checker = rig.compile(HERE / "stream_checker.cpp")
    for name, ours in [
        ("tokens", output_problem(rig, "tokens", 100, LINE, LINE.replace(" ", "\n"),
                                  type="tokens")),
        ("floats", output_problem(rig, "floats", 100, "3.1415926 2.7182818\n",
                                  "3.1415927 2.7182819\n", type="float", absolute=1e-6)),
    ]:
        program, = rig.built_by_judge("run", name)
        script = f"{program} <testdata/{name}/1.in | {checker} {name} testdata/{name}/1.out"
        mine, theirs = rig.medians(3, ours, Command(["sh", "-c", script]))
        row(f"100 MB of {name}, none byte-equal", mine, "iostream", theirs, 1 / 3)


def stress(rig: Rig) -> None:
    rig.problem("stress", SUM, generator={"source": "generator.cpp"})
    rig.write("problems/stress/generator.cpp", GENERATOR)
    rig.write("other.cpp", SUM.replace("a + b", "b - -a + a / (1L << 62) / 2"))
    arguments = ["stress", "stress", "other.cpp", "--seed", "1", "--jobs", "1", "--runs"]
    programs = rig.built_by_judge(*arguments, "1")
    programs.sort(key=lambda program: b" 1\n\0" not in program.read_bytes())
    bare = Command([rig.compile(HERE / "bare_loop.c"), "1000", "generated", *programs])
    ours, loop = rig.medians(5, Command([rig.judge, *arguments, "1000"]), bare)
    row("1000 stress iterations, one job", ours, "bare loop", loop, 1.25)


def scaling(rig: Rig) -> None:
    for work, whole, tenth in [
        ("10,000 cases", tiny_problem(rig, 10000), tiny_problem(rig, 1000)),
        ("1 GB of output", output_problem(rig, "giga", 1000, LINE, LINE),
         output_problem(rig, "right", 100, LINE, LINE)),
    ]:
        large, small = rig.medians(3, whole, tenth)
        row(f"{work}; {rig.peak_mib(whole):.1f} MiB", large,
            f"a tenth; {rig.peak_mib(tenth):.1f} MiB", small, 11)


ROWS: list[Callable[[Rig], None]] = [
    first_verdict, one_case, many_cases, hand_ins, edit_own_headers, edit, submit, explain, mutants,
    quick_verify, much_output, much_input, comparators, stress, scaling]


def main(judge: str, *wanted: str) -> None:
    names = [measure.__name__ for measure in ROWS]
    if not set(wanted) <= set(names):
        raise SystemExit(f"the rows are: {' '.join(names)}")
    print("| work | judge | baseline | its time | ratio | target |\n|---|--:|---|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(Path(judge).resolve(), Path(folder))
        for measure in ROWS:
            if not wanted or measure.__name__ in wanted:
                measure(rig)


if __name__ == "__main__":
    main(*sys.argv[1:])
