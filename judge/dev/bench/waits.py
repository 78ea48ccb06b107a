"""The rows for what people wait for: compilers and timeouts."""

import random
import re
import resource
import shutil
import signal
import statistics
import subprocess
import time
from pathlib import Path

from rig import Command, Rig, row, row_without_baseline

REPOSITORY = Path(__file__).resolve().parents[3]
SORTED_SUM = """int main() {
  std::vector<long> v(2);
  std::cin >> v[0] >> v[1];
  std::sort(v.begin(), v.end());
  if (v[0] != %d) std::cout << v[0] + v[1] << '\\n';
}"""
# A header, and a way to add a and b with it.
WAYS_TO_ADD = {
    "algorithm": "long v[] = {a, b}; std::sort(v, v + 2); a = v[0]; b = v[1];",
    "cmath": "a = std::lround(std::fabs(a));",
    "iomanip": "std::cout << std::setw(1);",
    "map": "std::map<long, long> m; m[a] = b; b = m.at(a);",
    "queue": "std::queue<long> q; q.push(a); a = q.front();",
    "string": "a = std::stol(std::to_string(a));",
    "vector": "std::vector<long> w; w.push_back(b); b = w[0];"}


def includes(*names: str) -> str:
    return "".join(f"#include <{name}>\n" for name in names)


def sum_problem(rig: Rig, name: str, cases: int = 1, **manifest: object) -> None:
    rig.problem(name, includes("cstdio") + 'int main() { long a, b; scanf("%ld %ld", &a, &b); '
                'printf("%ld\\n", a + b); }', **manifest)
    for i in range(1, cases + 1):
        rig.write(f"testdata/{name}/{i}.in", f"{i} 1\n")
        rig.write(f"testdata/{name}/{i}.ans", f"{i + 1}\n")


def with_empty_cache(rig: Rig, *words: str | Path, folder: str = ".") -> Command:
    cache = rig.root / "empty-cache"
    return Command(["env", f"JUDGE_CACHE_DIR={cache}", *words], folder=folder,
                   before=lambda: shutil.rmtree(cache, ignore_errors=True))


def hand_ins(rig: Rig, count: int = 60) -> None:
    sum_problem(rig, "homework")
    chance = random.Random(1)
    files = []
    for number in range(count):
        names = chance.sample(sorted(WAYS_TO_ADD), chance.randint(0, 3))
        files.append(rig.write(
            f"class/{number}.cpp", includes("iostream", *names)
            + f"int main() {{ long a, b; std::cin >> a >> b; if (a == -{number + 1}) return 0;\n"
            + "\n".join(WAYS_TO_ADD[name] for name in names) + "\nstd::cout << a + b << '\\n'; }"))
    ours = with_empty_cache(rig, rig.judge, "run", "homework", "--jobs", "2", *files)
    plain = Command(["sh", "-c", "ls class/*.cpp | xargs -P2 -I{} g++ -O2 {} -o {}.exe"])
    row(f"a class of {count} hand-ins, empty cache", rig.time(ours), "`g++ -O2`, two at once",
        rig.time(plain), 0.65)


def edit_to_verdict(rig: Rig, work: str, headers: str, target: float) -> None:
    def save() -> None:
        rig.write("edit.cpp", headers + SORTED_SUM % time.monotonic_ns())

    sum_problem(rig, "edited")
    edited = Command([rig.judge, "run", "edited", "edit.cpp"], before=save)
    rig.time(edited)  # The next run precompiles the headers.
    ours, plain = rig.medians(7, edited, Command(["g++", "-O2", "edit.cpp", "-o", "edit"]))
    row(f"edit to verdict, {work}", ours, "`g++ -O2`", plain, target)


def edit_own_headers(rig: Rig) -> None:
    edit_to_verdict(rig, "its own headers", includes("algorithm", "iostream", "vector"), 0.6)


def edit(rig: Rig) -> None:
    edit_to_verdict(rig, "`<bits/stdc++.h>`", includes("bits/stdc++.h"), 0.3)


def submit(rig: Rig) -> None:
    def save() -> None:
        rig.write("edit.cpp", includes("bits/stdc++.h") + SORTED_SUM % time.monotonic_ns())

    sum_problem(rig, "submitted", 3, url="https://codeforces.com/contest/1/problem/A")
    words = [str(rig.judge), "submit", "submitted", "edit.cpp", "--no-client"]
    checked, quick = Command(words, before=save), Command([*words, "--quick"], before=save)
    rig.time(checked)  # The next run precompiles the headers.
    ours, unchecked = rig.medians(7, checked, quick)
    row("`submit` after an edit, `<bits/stdc++.h>`", ours, "`submit --quick`", unchecked, 2)


def time_to_first_finding(rig: Rig, command: Command) -> float:
    """The time until `--explain` names a line of wrong.cpp. The judge is then interrupted."""
    command.before()
    start = time.perf_counter()
    with subprocess.Popen(command.words, cwd=rig.root, env=rig.environment, text=True,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as judge:
        is_explaining = False
        for line in judge.stdout or ():
            if is_explaining and re.search(r"wrong\.cpp:\d", line):
                seconds = time.perf_counter() - start
                judge.send_signal(signal.SIGINT)
                judge.communicate()
                return seconds
            is_explaining |= line.startswith("Why")
    raise SystemExit(f"{command.words} named no line of wrong.cpp")


def explain(rig: Rig) -> None:
    def mistaken(right: str, wrong: str) -> Command:
        def save() -> None:
            body = SORTED_SUM % time.monotonic_ns()
            rig.write("wrong.cpp", includes("bits/stdc++.h") + body.replace(right, wrong))

        return Command([rig.judge, "run", "explained", "wrong.cpp", "--explain"], 1, before=save)

    sum_problem(rig, "explained", 3)
    bad_index, bad_operator = mistaken("+ v[1]", "+ v[2]"), mistaken("+ v[1]", "- v[1]")
    bad_index.before()
    first_use = with_empty_cache(rig, *bad_index.words)
    row("`--explain`, a bad index: the first finding, empty cache",
        statistics.median(time_to_first_finding(rig, first_use) for _ in range(3)), "budget", 4, 1)
    rig.time(bad_operator)  # The next run precompiles the headers.
    whole_run, = rig.medians(3, bad_operator)
    row("the same, after an edit",
        statistics.median(time_to_first_finding(rig, bad_index) for _ in range(5)), "budget", 3, 1)
    row("`--explain`, a wrong operator: the whole run, after an edit", whole_run, "budget", 13, 1)


def check_out(folder: Path) -> None:
    """Fills a new folder with the files of the last commit."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", "HEAD"], cwd=REPOSITORY)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)


def children_cpu_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def first_verdict(rig: Rig) -> None:
    check_out(rig.root / "clone")
    rig.time(Command(["scripts/install-packages", "build"], folder="clone"))
    before = children_cpu_time()
    wall = rig.time(with_empty_cache(rig, "scripts/judge", "run", "arena", folder="clone"))
    row_without_baseline("first verdict, from a fresh clone", wall)
    row_without_baseline("the same, in CPU time", children_cpu_time() - before)


def mutants(rig: Rig) -> None:
    check_out(rig.root / "mutants")
    for name in ("cards", "pairs"):
        verify = with_empty_cache(rig, rig.judge, "verify", name, "--mutants", folder="mutants")
        row_without_baseline(f"`verify {name} --mutants`, empty cache", rig.time(verify))


def quick_verify(rig: Rig) -> None:
    """Two jobs that each wait out one timeout, side by side, take less than two time limits."""
    limit = 0.5
    sum_problem(rig, "slow", 20, limits={"time_ms": int(1000 * limit)},
                solutions={"endless.c": "TLE"})
    rig.write("solutions/slow/endless.c",
              "#include <time.h>\nint main() { while (clock() < 9 * CLOCKS_PER_SEC) {} }")
    verify = [str(rig.judge), "verify", "slow", "--jobs", "2"]
    quick, = rig.medians(3, Command([*verify, "--quick"]))
    work = "`verify --quick`, too slow on 20 cases"
    row(work, quick, "plain `verify`", rig.time(Command(verify)), None)
    row(work, quick, "two time limits", 2 * limit, 1)
