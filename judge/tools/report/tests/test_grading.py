"""A class's solutions, judged in one run and in shards."""

import csv
import json
import os
import re
import shutil
import subprocess

import pytest

from fixtures import DIFFERENCE, JUDGE, REPOSITORY, SUM

PAIRS = [("1 0\n", "1\n"), ("2 3\n", "5\n"), ("7 0\n", "7\n"), ("40 2\n", "42\n"), ("9 0\n", "9\n")]


def on_case_4(statements):
    source = SUM.replace("printf", f"if (a == 40) {{ {statements} }} printf")
    return "#include <stdlib.h>\n#include <time.h>\n" + source


# The source, verdict, cases passed and score of each kind of solution.
KINDS = {
    "right": (SUM, "AC", 5, 100),
    "wrong": (DIFFERENCE, "WA", 3, 40),
    "broken": ("int main() { return x; }\n", "CE", 0, 0),
    "crash": (on_case_4("abort();"), "RE", 4, 60),
    "flood": (on_case_4('for (int i = 0; i < 3; ++i) printf("%1000000d", i);'), "OLE", 4, 60),
    "hog": (on_case_4("volatile char* p = malloc(48 << 20);"
                      "for (int i = 0; i < 48 << 20; i += 4096) p[i] = 1;"), "MLE", 4, 60),
    "slow": (on_case_4("while (clock() < 3 * CLOCKS_PER_SEC) {}"), "TLE", 4, 60),
}


def hand_in(ws, kinds, problem="sum", ending=".c"):
    """Writes a problem with two groups, and one solution for each of `kinds`."""
    groups = [{"name": "small", "points": 60, "score": "sum"},
              {"name": "large", "points": 40, "score": "min", "requires": ["small"]}]
    cases = [{"name": str(n), "group": "small" if n <= 3 else "large"} for n in range(1, 6)]
    ws.problem(problem, PAIRS, groups=groups, cases=cases,
               limits={"time_ms": 300, "memory_mib": 32, "output_mib": 1})
    files = [f"handins/{number:03}-{kind}{ending}" for number, kind in enumerate(kinds)]
    for file, kind in zip(files, kinds):
        ws.write(file, KINDS[kind][0])
    return files


def run_shard(ws, shard, *arguments):
    file = f"shard-{shard.replace('/', '-')}.json"
    done = ws.judge("run", "sum", *arguments, "--shard", shard, "--json-file", file, status=None)
    assert done.returncode in (0, 1), done.stderr
    return file


def verdicts(results):
    return [(result["solution"], result["verdict"], result["score"],
             [(case["name"], case["verdict"]) for case in result["cases"]]) for result in results]


def test_200_solutions_get_the_same_verdicts_in_one_run_as_in_four_shards(ws):
    kinds = ["slow", "hog", "flood"] * 2 + ["right", "wrong", "crash"] * 63 + ["broken"] * 5
    kinds = [kinds[number * 37 % 200] for number in range(200)]
    files = hand_in(ws, kinds, ending="/main.c")  # Equal files of one name are built once.

    whole = ws.results("sum", *files, status=1)
    assert [(result["verdict"], [case["verdict"] for case in result["cases"]].count("AC"),
             result["score"]) for result in whole] == [KINDS[kind][1:] for kind in kinds]

    shards = [run_shard(ws, f"{number}/4", *files) for number in (3, 1, 4, 2)]
    for shard in shards:
        results = json.loads((ws.root / shard).read_text())["results"]
        assert 200 <= sum(len(result["cases"]) for result in results) <= 400
    merged = json.loads(ws.judge("report", *shards, "--json", status=1).stdout)["results"]
    assert verdicts(merged) == verdicts(whole)


def test_a_run_ends_in_one_table_and_writes_what_report_would(ws):
    files = hand_in(ws, ["right", "broken", "wrong"])
    flags = ["--junit", "--csv", "--html"]
    done = ws.judge("run", "sum", *files, "--json-file", "saved.json",
                    *(part for flag in flags for part in (flag, f"run{flag}")), status=1)
    table = ws.judge("report", "saved.json",
                     *(part for flag in flags for part in (flag, f"report{flag}")), status=1).stdout
    assert table.strip() in done.stdout
    assert re.search(r"002-wrong\.c +WA +3/5 +40\b", table)
    for flag in flags:
        assert (ws.root / f"run{flag}").read_bytes() == (ws.root / f"report{flag}").read_bytes()


def test_shards_of_different_runs_do_not_merge(ws):
    files = hand_in(ws, ["right", "wrong"])
    first = run_shard(ws, "1/2", *files)

    def error_after(*arguments):
        return ws.judge("report", first, run_shard(ws, "2/2", *arguments), status=2).stderr

    assert "shard 2/2 is missing" in ws.judge("report", first, status=2).stderr
    assert "is repeated" in ws.judge("report", first, first, status=2).stderr
    assert f"shard 2/2 is missing for {files[1]}" in error_after(files[0])
    assert "the limits differ" in error_after(*files, "--time-ms", 900)
    assert "the selected test cases differ" in error_after(*files, "--case", "[12]")
    ws.write(files[1], SUM)
    assert f"{files[1]} on sum: the solution's source differs" in error_after(*files)
    ws.write("testdata/sum/1.out", "2\n")
    assert "the problem or its test cases differ" in error_after(*files)


def test_shards_of_equally_many_other_cases_do_not_merge(ws):
    files = hand_in(ws, ["right"])
    shards = [run_shard(ws, "1/2", *files, "--case", "[12]"),
              run_shard(ws, "2/2", *files, "--case", "[34]")]
    assert "the selected test cases differ" in ws.judge("report", *shards, status=2).stderr


def test_a_shards_reports_leave_out_the_solutions_of_other_shards(ws):
    files = hand_in(ws, ["right"] * 8)
    run_shard(ws, "1/2", *files, "--csv", "csv", "--junit", "junit", "--html", "html")
    for report in ("csv", "junit", "html"):
        text = (ws.root / report).read_text(encoding="utf-8")
        assert [file for file in files if file in text] == files[::2]


def test_a_late_solution_combines_with_the_others(ws):
    early, late = hand_in(ws, ["right", "wrong"])
    ws.judge("run", "sum", early, "--json-file", "early.json")
    for flags, warns in (([], False), (["--time-ms", 900], True)):
        ws.judge("run", "sum", late, *flags, "--json-file", "late.json", status=1)
        done = ws.judge("report", "early.json", "late.json", "--json", status=1)
        assert [result["score"] for result in json.loads(done.stdout)["results"]] == [100, 40]
        assert ("not all judged on the same" in done.stderr) == warns


@pytest.mark.skipif(not shutil.which("parallel"), reason="GNU parallel is not installed")
def test_the_manuals_recipe_for_gnu_parallel(ws, tmp_path):
    manual = (REPOSITORY / "docs/results.md").read_text(encoding="utf-8")
    recipe, = re.findall(r"```sh\n(parallel .*?)```", manual, re.S)
    recipe = recipe.replace("submissions/*.cpp", "handins/*.c")
    hand_in(ws, ["right", "wrong", "broken"], problem="arena")
    ws.write("hosts", ":\n")  # This machine, without ssh.
    environment = {**ws.environment, "PATH": f"{JUDGE.parent}:{os.environ['PATH']}",
                   "PARALLEL_HOME": str(tmp_path)}
    done = subprocess.run(["sh", "-c", recipe], cwd=ws.root, timeout=600,
                          env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    with (ws.root / "grades.csv").open(newline="") as grades:
        assert [(row["verdict"], row["score"]) for row in csv.DictReader(grades)] == [
            ("AC", "100"), ("WA", "40"), ("CE", "0")]
