"""An exported package, held to the rules by which DOMjudge reads and builds one."""

import subprocess
import zipfile

import pytest

from fixtures import DIFFERENCE, SUM
from packages import CRASH, INTERACTOR, PASSES_CHECKER, manifest_of, write_package

# It says what the solution's first line says, and exits with the number in the second.
OBEDIENT_CHECKER = """#include <stdio.h>
#include "parts/line.h"
int main(int argc, char** argv) {
  if (argc != 5 || argv[1][0] != '-') return 3;
  FILE* output = fopen(argv[3], "r");
  int status = 3;
  fputs(fgets(line, sizeof line, output), stderr);
  fscanf(output, "%d", &status);
  return status;
}
"""


def exported(ws):
    done = ws.judge("export", "sum", "../out.zip")
    return done, zipfile.ZipFile(ws.root / "../out.zip")


def built_validator(ws, archive):
    """DOMjudge puts all the validator's files in one folder, and runs `build` there."""
    for name in archive.namelist():
        if name.startswith("output_validator") and not name.endswith("/"):
            mode = archive.getinfo(name).external_attr >> 16 & 0o777
            ws.write("../built/" + name.rsplit("/")[-1], archive.read(name)).chmod(mode)
    subprocess.run(["./build"], cwd=ws.root / "../built", check=True, capture_output=True)

    def status_for(output):
        command = [ws.root / "../built/run", "/dev/null", "/dev/null", "./", "-x"]
        return subprocess.run(command, input=output, text=True, cwd=ws.root / "../tmp").returncode
    return status_for


@pytest.mark.parametrize("source, full", [("c.c", 1), ("c.c", 100), ("c.py", 100)])
def test_a_testlib_checker_builds_and_keeps_its_rulings(ws, source, full):
    ws.problem(checker={"type": "testlib", "source": source, "args": ["-x"], "full_points": full})
    ws.write("problems/sum/c.py", "import sys\nassert sys.argv[1] == '-x'\n"
             "said, *status = open(sys.argv[3]).read().splitlines()\n"
             "print(said, file=sys.stderr)\nsys.exit(int(status[0]) if status else 3)\n")
    ws.write("problems/sum/c.c", OBEDIENT_CHECKER)
    ws.write("problems/sum/parts/line.h", "char line[99];\n")
    status_for = built_validator(ws, exported(ws)[1])
    rulings = {"ok\n0": 42, "wrong answer\n1": 43, f"points {full} fine\n7": 42,
               f"points {full / 2}\n7": 43, "partially correct (100)\n100": 42,
               "partially correct (0)\n0": 43, "FAIL\n3": 1}
    assert {output: status_for(output) for output in rulings} == rulings


def test_a_checker_of_several_python_files_starts_at_its_main(ws):
    ws.problem(checker={"type": "kattis", "source": "check"})
    ws.write("problems/sum/check/a.py", "RIGHT = '3'\n")
    ws.write("problems/sum/check/main.py", "import a\nexit(42 if input() == a.RIGHT else 43)\n")
    status_for = built_validator(ws, exported(ws)[1])
    assert [status_for("3"), status_for("4")] == [42, 43]


def test_each_solution_lies_in_the_folder_of_one_verdict(ws):
    ws.problem(solutions={"minus.c": {"some": ["WA", "RE"], "note": "subtracts"},
                          "crash.c": {"some": ["TLE", "RE"]}, "maybe.c": {"allow": ["TLE"]}},
               attempt="mine.c")
    for name, text in {"minus.c": DIFFERENCE, "crash.c": CRASH, "mine.c": "", "one.h": "",
                       "maybe.c": '#include "one.h"\n' + SUM}.items():
        ws.write(f"solutions/sum/{name}", text)
    ws.write("problems/sum/statement.md", "# Sum\n\nAdd them.\n")
    done, archive = exported(ws)
    assert {name[12:] for name in archive.namelist() if name.startswith("submissions/")} == {
        "", "accepted/", "accepted/main.c", "accepted/maybe/", "accepted/maybe/maybe.c",
        "accepted/maybe/one.h", "wrong_answer/", "wrong_answer/minus.c", "run_time_error/",
        "run_time_error/crash.c"}
    assert archive.read("problem.txt") == b"# Sum\n\nAdd them.\n"
    for words in ("it is in accepted", "only an attempt: mine.c", "the notes on"):
        assert words in done.stdout
    assert done.stderr == ""


def test_a_solution_is_filed_by_its_first_failure_in_the_package(ws):
    ws.problem(pairs=[("1 0\n", "1\n"), ("1 2\n", "3\n")],
               cases=[{"name": "1"}, {"name": "2", "sample": True}],
               solutions={"both.c": {"some": ["WA", "RE"]}})
    ws.write("solutions/sum/both.c", DIFFERENCE.replace("}", "return !b; }"))
    assert "submissions/wrong_answer/both.c" in exported(ws)[1].namelist()


def test_a_solution_whose_main_is_only_local_gets_the_driver(ws):
    ws.problem(driver={"source": "main.c"})
    ws.write("../config/judge/config.json",
             '{"format": 1, "languages": {"c": {"local_flags": ["-DLOCAL"]}}}')
    ws.write("problems/sum/main.c", "long add(long, long);\n" + SUM.replace("a + b", "add(a, b)"))
    ws.write("solutions/sum/main.c", "long add(long a, long b) { return a + b; }\n"
                                     "#ifdef LOCAL\nint main() {}\n#endif\n")
    ws.judge("export", "sum", "out")
    sources = (ws.root / "out/submissions/accepted").rglob("*.c")
    subprocess.run(["gcc", "-w", *sources, "-o", ws.root / "built"], check=True)
    assert subprocess.check_output(ws.root / "built", input=b"1 2") == b"3\n"


def test_the_newer_keys_are_carried_or_listed(ws):
    ws.problem(pairs=[("1 0\n", "1\n"), ("1 2\n", "3\n"), ("5 5\n", "10\n")], complexity="1",
               limits={"time_factors": {"python": 2}}, partial_validation=True,
               validator={"source": "v.c"}, checker={"type": "tokens"},
               groups=[{"name": "a", "points": 30, "validator_args": ["small"]},
                       {"name": "b", "points": 70}],
               cases=[{"name": "1", "group": "a"}, {"name": "2", "group": "b"},
                      {"name": "3", "advisory": True}], solutions={"minus.c": {"score": 30}})
    ws.write("problems/sum/v.c", "int main() {}\n")
    ws.write("solutions/sum/minus.c", DIFFERENCE)
    done, archive = exported(ws)
    for words in ("2 cases", "advisory cases 3", "time_factors", "complexity", "some of the rules"):
        assert words in done.stdout
    assert len([name for name in archive.namelist() if name.endswith(".in")]) == 2
    assert b'input_validator_flags: "small"' in archive.read("data/secret/1-a/testdata.yaml")
    assert archive.read("submissions/partially_accepted/minus.c") == DIFFERENCE.encode()
    assert "each partly correct" in done.stdout and "the subtasks' points" in done.stdout


def test_flags_that_all_cases_share_stand_in_problem_yaml(ws):
    ws.problem(checker={"type": "tokens"},
               cases=[{"name": "1", "checker": {"type": "float", "absolute": 0.5}}])
    assert b"float_absolute_tolerance 0.5" in exported(ws)[1].read("problem.yaml")


def test_a_checker_that_gives_scores_gets_the_format_that_allows_them(ws):
    ws.problem(checker={"type": "kattis", "source": "c.py"}, groups=[{"name": "a", "points": 2}],
               cases=[{"name": "1", "sample": True, "group": "a"}],
               solutions={"half.c": {"score": 1}})
    ws.write("solutions/sum/half.c", DIFFERENCE)
    ws.write("problems/sum/c.py", "print(1, file=open('score.txt', 'w'))\nexit(42)\n")
    archive = exported(ws)[1]
    assert b"version: 2023-07-draft\n" in archive.read("problem.yaml")
    assert {name for name in archive.namelist() if "sample/1" in name or "half.c" in name} == {
        "data/sample/1-1.in", "data/sample/1-1.ans", "submissions/partially_accepted/half.c"}


@pytest.mark.needs("verify")
def test_a_problem_that_fails_verify_gets_a_warning(ws):
    ws.problem(pairs=[("1 2\n", "4\n")], validator={"source": "v.c"})
    ws.write("problems/sum/v.c", "int main() { return 1; }\n")
    errors = exported(ws)[0].stderr
    assert "fails `judge verify sum`" in errors
    assert "input of 1 is invalid" in errors and "main.c does not get" in errors


def test_an_interactive_sample_is_shown_as_its_interaction(ws):
    ws.problem(interactor={"type": "kattis", "source": "talk.c"}, pairs=[("1 2 secret\n", None)],
               groups=[{"name": "a", "points": 1}], cases=[{"name": "1", "sample": True}])
    ws.write("problems/sum/talk.c", "#define STATUS(ok) (ok) ? 42 : 43\n" + INTERACTOR)
    archive = exported(ws)[1]
    assert b"validation: custom interactive\n" in archive.read("problem.yaml")
    assert [name for name in archive.namelist() if name.startswith("data/sample/1")] == [
        "data/sample/1-1.interaction"]
    assert archive.read("data/sample/1-1.interaction") == b"<1 2\n>3\n"
    assert archive.read("data/secret/ungrouped/1-1.in") == b"1 2 secret\n"


@pytest.mark.needs("import")
def test_a_multi_pass_problem_comes_in_and_goes_out(ws):
    ws.judge("import", write_package(ws, {
        "problem.yaml": "problem_format_version: 2025-09\ntype: multi-pass\n"
                        "limits: {time_limit: 5, validation_passes: 3}\n",
        "data/sample/1.in": "1 2\n", "data/sample/1.ans": "",
        "output_validator/passes.c": PASSES_CHECKER, "submissions/accepted/sum.c": SUM,
        "submissions/wrong_answer/once.c": SUM.replace("a + b", "3L")}))
    assert manifest_of(ws)["passes"] == 3
    done, archive = exported(ws)
    assert done.stderr == "" and "output_validator/passes.c" in archive.namelist()
    assert b"type: multi-pass\n" in archive.read("problem.yaml")
    assert b"version: 2023-07-draft\n" in archive.read("problem.yaml")
    assert archive.read(".timelimit") == b"5\n"
    assert archive.read("data/sample/1-sample-1.interaction") == (
        b"<1 2\n>3\n---\n<3 0\n>3\n---\n<9 -9\n>0\n")
    ws.judge("import", "../out.zip", "--name", "back")
    result, = ws.results("back", "once.c")
    assert result["verdict"] == "WA" and "pass 3" in result["cases"][0]["message"]
