"""`judge import` of a problem that is laid out as Library Checker's are."""

import hashlib
import json

import pytest

from fixtures import DIFFERENCE, SUM
from hints import hints_in
from packages import SAME, TESTLIB_CHECKER, manifest_of, refusal, write_package, zipped
from shell import type_in

INFO = """title = 'Two Numbers'
timelimit = 2.5

[[tests]]
    name = "example.in"
    number = 1
[[tests]]
    name = "steps.cpp"  # a comment
    number = 2

[[solutions]]
    name = "minus.cpp"
    expect = "WA"
    allow_tle = true
[[solutions]]
    name = "function.cpp"
    function = true

[params]
    MOST = 3_000_000_000
    WORD = "a \\"b\\""
"""

TASK = """## @{keyword.statement}

@{lang.en}
Add two numbers up to $@{param.MOST}$.
@{lang.ja}
足してください。
@{lang.end}

## @{keyword.sample}

@{example.example_00}
"""

DATA = {"example_00": ('1 2\n"??/\\ é\n', "3\n"), "steps_00": ("3000000000 7\n", "3000000007\n"),
        "steps_01": ("3000000000 8\n", "3000000008\n")}
HASHES = {name + ending: hashlib.sha256(text.encode()).hexdigest()
          for name, texts in DATA.items() for ending, text in zip((".in", ".out"), texts)}

PROBLEM = {
    "info.toml": INFO, "task.md": TASK, "hash.json": json.dumps(HASHES),
    "checker.cpp": TESTLIB_CHECKER.replace("same.h", "testlib.h"),
    "verifier.cpp": '#include <stdio.h>\n#include "params.h"\n'
                    'int main() { long a; return scanf("%ld", &a) != 1 || a > MOST; }\n',
    "gen/example_00.in": DATA["example_00"][0].replace("\n", "\r\n"),
    "gen/steps.cpp": '#include <stdio.h>\n#include "random.h"\n#include "../params.h"\n'
                     'int main(int, char** v) { printf("%lld %d\\n", MOST, draw(v[1])); }\n',
    "lib/plus.h": "#define PLUS +\n",
    "sol/correct.cpp": '#include "../lib/plus.h"\n' + SUM.replace("a + b", "a PLUS b"),
    "sol/minus.cpp": "#include <utility>\n#include <algorithm>\nusing namespace std;\n"
                     "int integral, ranges, i = integral + ranges;\n" + DIFFERENCE,
    "sol/stray.cpp": "",
    "sol/function.cpp": '#include "solve.hpp"\nlong solve(long a, long b) { return a + b; }\n',
    "grader/solve.hpp": "long solve(long a, long b);\n",
    "grader/grader.cpp": '#include "solve.hpp"\n' + SUM.replace("a + b", "solve(a, b)"),
}
COMMON = {"testlib.h": SAME, "random.h": "inline int draw(char* seed) { return *seed - '0' + 7; }"}


def repository_with(ws, changes=None):
    write_package(ws, COMMON, "all/common")
    return write_package(ws, PROBLEM | (changes or {}), "all/sample/sum")


@pytest.mark.needs("export", "verify")
def test_a_problem_brings_all_its_parts_and_its_cases_stay_generated(ws):
    said = ws.judge("import", repository_with(ws)).stdout
    assert "does not list it: sol/stray.cpp" in said and not (ws.root / "testdata").exists()
    manifest = manifest_of(ws)
    assert (manifest["title"], manifest["limits"]["time_ms"]) == ("Two Numbers", 2500)
    assert manifest["solutions"] == {"sol/correct.cpp": "AC", "sol/function.cpp": "AC",
                                     "sol/minus.cpp": {"some": ["WA"], "allow": ["TLE"]}}
    assert manifest["cases"][2] == {"name": "steps_01", "generator": "steps", "generate": ["1"],
                                    "hash": HASHES["steps_01.in"] + "-" + HASHES["steps_01.out"]}
    statement = (ws.root / "problems/sum/statement.md").read_text()
    assert statement.startswith("# Two Numbers\n\n## Problem\n\nAdd two numbers up to $3000000000$")
    assert "```\n1 2\n" in statement and "@{" not in statement and "足" not in statement
    ws.judge("verify", "sum")

    ws.judge("export", "sum", "../out")
    ws.judge("import", "../out", "--name", "back")
    assert ws.results("back", "solutions/back/correct")[0]["verdict"] == "AC"


@pytest.mark.parametrize("file, words", [("steps_01.in", "input"), ("example_00.out", "output")])
def test_a_file_that_differs_from_its_published_hash_is_a_fault(ws, file, words):
    ws.judge("import", repository_with(ws, {"hash.json": json.dumps(HASHES | {file: "0" * 64})}))
    faults = [case for case in ws.results("sum", status=2)[0]["cases"] if case["verdict"] != "AC"]
    assert [(case["name"], case["verdict"]) for case in faults] == [(file.split(".")[0], "JE")]
    assert words in faults[0]["message"]


@pytest.mark.parametrize("changes, words", [
    ({"info.toml": "title = \n"}, "info.toml: line 1"),
    ({"info.toml": "a = " + "[" * 100000}, "nested"),
    ({"info.toml": "timelimit = 5.0"}, "lists no tests"),
    ({"info.toml": INFO.replace('"WA"', '"MLE"')}, "solutions[0].expect"),
    ({"info.toml": INFO.replace("minus.cpp", "../../../x.cpp")}, "not a file inside"),
    ({"gen/example_00.in": None}, "gen/example_00.in is missing"),
    ({"hash.json": "{}"}, "example_00.in")])
def test_a_broken_problem_is_refused(ws, changes, words):
    assert words in refusal(ws, repository_with(ws, changes))


def test_a_problem_away_from_its_repository_needs_the_common_headers(ws):
    write_package(ws, COMMON, "common")
    assert "needs common/random.h" in refusal(ws, ws.write("../sum.zip", zipped(PROBLEM)))
    common = {f"common/{name}": text for name, text in COMMON.items()}
    ws.judge("import", ws.write("../sum.zip", zipped(PROBLEM | common)))
    assert (ws.root / "problems/sum/gen/random.h").read_text() == COMMON["random.h"]


def test_the_whole_repository_is_no_problem(ws):
    assert "contains the packages sample/sum" in refusal(ws, repository_with(ws).parents[1])


def test_pairs_only_takes_the_cases_that_were_made(ws):
    package = write_package(ws, {"info.toml": "timelimit = 5.0", "gen/example_00.in": "1 2\n",
                                 "in/example_00.in": "1 2\n", "out/example_00.out": "3\n"})
    assert "--pairs-only" in refusal(ws, package)
    ws.judge("import", package, "--pairs-only")
    assert manifest_of(ws)["cases"] == [{"name": "example_00", "sample": True}]


@pytest.mark.needs("bundle")
def test_a_library_is_judged_in_two_commands(ws):
    write_package(ws, COMMON, "library-checker-problems/common")
    for name in ("sum", "plus"):
        write_package(ws, PROBLEM, f"library-checker-problems/sample/{name}")
    ws.write("lib/add.h", "#define ADD +\n")
    uses_add = '#include "../lib/add.h"\n' + SUM.replace("a + b", "a ADD b")
    address = "https://judge.yosupo.jp/problem/"
    files = [ws.write("test/a.test.c", f'#define PROBLEM "{address}sum"\n' + uses_add),
             ws.write("test/b.test.c", f"// competitive-verifier: PROBLEM {address}plus\n" + SUM)]
    assert "#define ADD +" in ws.judge("bundle", files[0]).stdout

    said = ws.judge("run", *files, status=2).stderr
    assert "2 files not judged" in said
    assert type_in(ws, *hints_in(said)).returncode == 0
    assert [(result["problem"], result["verdict"]) for result in ws.results(*files, status=0)] == [
        ("sum", "AC"), ("plus", "AC")]

    stray = ws.write("test/c.test.c", '#define PROBLEM "https://example.org/1"\n' + SUM)
    done = ws.judge("run", *files, stray, status=2)
    assert "2 of 2 solutions accepted" in done.stdout and "example.org/1" in done.stderr


def test_one_source_that_fails_stops_no_other(ws):
    said = ws.judge("import", "absent", repository_with(ws), status=2).stderr
    assert "absent" in said and ws.judge("list", "--names").stdout == "sum\n"
