"""`judge export`, mostly by importing the result again."""

import json
import subprocess
import zipfile

import pytest

from fixtures import DIFFERENCE, REPOSITORY, SUM
from packages import (CRASH, INTERACTOR, KATTIS, PASSES_CHECKER, SAME, TESTLIB_CHECKER, manifest_of,
                      write_package)
from python_driver import ADD_FUNCTION, PYTHON_DRIVER

GENERATOR = '#include <stdio.h>\nint main(int n, char** v) { printf("%s %s\\n", v[1], v[2]); }\n'
VALIDATOR = '#include <stdio.h>\nint main() { long a; return scanf("%ld", &a) != 1; }\n'
POINTS = {"type": "testlib", "source": "points.py"}


def round_trip(ws, destination="../out"):
    said = ws.judge("export", "sum", destination).stdout
    ws.judge("import", destination, "--name", "back")
    return said


def verdicts(ws, problem, source):
    result, = ws.results(problem, ws.write("try.c", source))
    return [case["verdict"] for case in result["cases"]]


@pytest.mark.needs("import", "verify")
def test_a_problem_survives_with_its_verdicts(ws):
    ws.problem(pairs=[("1 0\r\n", "1\r\n")], title='Say "sum": ä', limits={"time_ms": 1250},
               validator={"source": "validator.c"}, generator={"source": "generator.c"},
               cases=[{"name": "z/last", "input": "2 2", "output": "4", "sample": True},
                      {"name": "made by", "generate": ["3", "4"]}],
               solutions={"minus.c": "WA", "crash.c": "RE", "slow.c": {"allow": ["TLE"]}})
    for path, text in {"problems/sum/validator.c": VALIDATOR, "solutions/sum/minus.c": DIFFERENCE,
                       "problems/sum/generator.c": GENERATOR, "solutions/sum/crash.c": CRASH,
                       "solutions/sum/slow.c": SUM}.items():
        ws.write(path, text)
    round_trip(ws, "../out.zip")
    with zipfile.ZipFile(ws.root / "../out.zip") as archive:
        assert archive.read("data/sample/1-z-last.in") == b"2 2"
        assert archive.read("data/secret/1-made-by.ans") == b"7\n"
        assert archive.read("data/secret/2-1.in") == b"1 0\n"
        assert {"submissions/accepted/main.c", "submissions/wrong_answer/minus.c",
                "submissions/run_time_error/crash.c"} < set(archive.namelist())
    back = manifest_of(ws, "back")
    assert (back["title"], back["limits"]["time_ms"]) == ('Say "sum": ä', 1250)
    assert back["solutions"]["slow.c"] == "AC"
    ws.judge("verify", "back")


# Every type in the schema is tried, so a new one must keep its verdicts or be listed as refused.
SCHEMA = json.loads((REPOSITORY / "docs/problem.schema.json").read_text())
KINDS = [kind["properties"]["type"] for kind in SCHEMA["$defs"]["checker"]["oneOf"]
         if "$ref" not in kind]
BUILT_IN = [name for kind in KINDS for name in kind.get("enum") or [kind["const"]]]
OUTPUTS = ["a 10 2.5\n", "a 10 2.5", "a 10 2.5 \n\n", "a  10 2.5\n", "a\n10 2.5\n", "A 10 2.5\n",
           "a 11 2.5\n", "a +010 2.5\n", "a 10.5 2.5\n", "a 10 3.5\n", "a 10 3.6\n", "a 10 nan\n",
           "a 10 0x2.8\n", "a 10 2.5\nb\n", "\na 10 2.5\n", "a 10\n", ""]


@pytest.mark.needs("import")
@pytest.mark.parametrize("checker", [{"type": name} for name in BUILT_IN] + [
    {"type": "lines", "ignore_case": True}, {"type": "float", "absolute": 1},
    {"type": "float", "relative": 0.2, "exact_spaces": True},
    {"type": "float", "absolute": 1, "exact_integers": False}], ids=str)
def test_each_built_in_checker_keeps_its_verdicts_or_is_refused(ws, checker):
    # Each input is the output to print, so its stored bytes must survive too.
    ws.problem(pairs=[(output, OUTPUTS[0]) for output in OUTPUTS], checker=checker)
    if checker["type"] in ("numbers", "contains"):
        assert checker["type"] in ws.judge("export", "sum", "../out", status=2).stderr
        return
    round_trip(ws)
    echo = "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }\n"
    before = verdicts(ws, "sum", echo)
    assert verdicts(ws, "back", echo) == before and {"AC", "WA"} == set(before)


@pytest.mark.needs("import")
@pytest.mark.parametrize("keys", [
    "author: Ann, Bo <b@example.org>\nsource: Cup\nsource_url: https://example.org\n",
    "problem_format_version: 2025-09\ntype: multi-pass\n"
    "credits: {authors: [Ann, {name: Bo, email: b@example.org}], translators: {sv: Cy}}\n"
    "source: [{name: Cup, url: 'https://example.org'}]\n"], ids=["legacy", "2025-09"])
def test_credits_and_languages_survive_import_and_export(ws, keys):
    ws.judge("import", write_package(ws, KATTIS | {
        "problem.yaml": keys + "license: cc by-sa\nrights_owner: Us\n",
        "problem_statement/problem.en.tex": None, "problem_statement/problem.fr.tex": "Somme",
        "problem_statement/problem.sv.md": "Summa", "output_validator/passes.c": PASSES_CHECKER}))
    round_trip(ws)
    ws.judge("export", "back", "../handout", "--samples")
    for root in ("workspace", "handout"):
        manifest = json.loads((ws.root / f"../{root}/problems/back/problem.json").read_text())
        assert (manifest["statement_language"], manifest["credits"]) == ("fr", {
            "author": "Ann, Bo <b@example.org>", "source": "Cup", "license": "cc by-sa",
            "source_url": "https://example.org", "rights_owner": "Us"})
    assert "Summa" in (ws.root / "problems/back/problem.sv.tex").read_text()
    assert ("Cy" in (ws.root / "../out/problem.yaml").read_text()) == ("Cy" in keys)


@pytest.mark.parametrize("name, source", [("v.c", VALIDATOR), ("main.py", "int(input())\n")])
def test_the_validator_exits_as_kattis_expects(ws, name, source):
    ws.problem(validator={"source": name})
    ws.write(f"problems/sum/{name}", source)
    ws.judge("export", "sum", "../out")
    folder, = (ws.root / "../out/input_validators").iterdir()
    command = ["python3", folder / "main.py"] if name == "main.py" else [folder / "program"]
    if name != "main.py":
        subprocess.run(["gcc", "-w", "-o", *command, *folder.glob("*.c")], check=True)
    statuses = [subprocess.run(command, input=text, capture_output=True).returncode
                for text in (b"1\n", b"x\n")]
    assert statuses == [42, 1]


@pytest.mark.needs("import")
@pytest.mark.parametrize("role, source", [
    ("checker", TESTLIB_CHECKER), ("interactor", "#define STATUS(right) !(right)\n" + INTERACTOR)])
def test_a_testlib_program_is_adapted(ws, role, source):
    ws.problem(pairs=[("1 0\n", "1\n"), ("1 2\n", "3\n")],
               **{role: {"type": "testlib", "source": "program.c"}})
    ws.write("problems/sum/program.c", source)
    ws.write("problems/sum/same.h", SAME)
    round_trip(ws)
    assert manifest_of(ws, "back")[role]["type"] == "kattis"
    assert verdicts(ws, "back", DIFFERENCE) == ["AC", "WA"]


@pytest.mark.needs("import")
def test_groups_keep_their_scores(ws):
    ws.problem(pairs=[("1 0\n", "1\n"), ("2 0\n", "2\n"), ("1 2\n", "3\n"), ("4 0\n", "4\n")],
               checker={"type": "tokens"},
               groups=[{"name": "z", "points": 30}, {"name": "a", "points": 70, "score": "sum"},
                       {"name": "after", "points": 9, "requires": ["a"]}],
               cases=[{"name": "1", "group": "z", "sample": True}, {"name": "2", "group": "a"},
                      {"name": "3", "group": "a"}, {"name": "4", "group": "after"}])
    round_trip(ws)
    for source, score in {DIFFERENCE: 65, SUM: 109}.items():
        assert ws.results("back", ws.write("try.c", source))[0]["score"] == score


@pytest.mark.needs("import")
def test_a_solution_without_main_takes_the_driver_along(ws):
    ws.problem(checker={"type": "tokens"}, driver={"source": "driver.c", "headers": ["add.h"]})
    ws.write("problems/sum/add.h", "long add(long a, long b);\n")
    ws.write("problems/sum/driver.c", '#include "add.h"\n' + SUM.replace("a + b", "add(a, b)"))
    ws.write("solutions/sum/part.c", '#include "add.h"\nlong add(long a, long b) { return a + b; }')
    round_trip(ws)
    assert ws.results("back", "solutions/back/part")[0]["verdict"] == "AC"


@pytest.mark.needs("import")
def test_a_solution_takes_what_it_uses_of_the_library_along(ws):
    ws.problem(checker={"type": "tokens"})
    library = ws.write("../library/maths/add.c", "long add(long a, long b) { return a + b; }\n")
    settings = ws.write("../config/judge/config.json",
                        f'{{"format": 1, "library": ["{library.parents[1]}"]}}')
    ws.write("solutions/sum/main.c", "#include <maths/add.c>\n" + SUM.replace("a + b", "add(a, b)"))
    round_trip(ws)
    settings.unlink()
    assert ws.results("back")[0]["verdict"] == "AC"


def test_a_java_solution_is_named_for_its_class(ws):
    ws.problem()
    ws.write("solutions/sum/sol.java", "public class Main { public static void main(String[] a) "
                                       "{ System.out.println(3); } }\n")
    ws.judge("export", "sum", "../out")
    assert (ws.root / "../out/submissions/accepted/Main.java").exists()


@pytest.mark.parametrize("manifest, words", [
    ({"pairs": [("1 2\n", None)]}, "the case 1 has no expected output"),
    ({"pairs": []}, "no test cases"),
    ({"input_file": "in.txt"}, "input_file"), ({"limits": {"stack_mib": 8}}, "stack_mib"),
    ({"pairs": [("1 2\n", "3")], "checker": {"type": "exact"}}, "no final newline"),
    ({"reference": "plus.c", "flags": {"c": ["-DPLUS=+"]}}, "plus.c gets CE without"),
    ({"groups": [{"name": "a"}, {"name": "b", "score": "sum", "requires": ["a"]}]}, "requires"),
    ({"groups": [{"name": "a"}], "checker": POINTS}, "gives points"),
    ({"cases": [{"name": "1", "checker": POINTS}]}, "its own checker")])
def test_what_kattis_cannot_judge_is_refused(ws, manifest, words):
    ws.problem(**manifest)
    ws.write("solutions/sum/plus.c", SUM.replace("a + b", "a PLUS b"))
    ws.write("problems/sum/points.py", "import sys\nprint('points 1', file=sys.stderr)\nexit(7)\n")
    assert words in ws.judge("export", "sum", "../new/out", status=2).stderr
    assert not (ws.root / "../new").exists()


@pytest.mark.parametrize("existing, destination", [("out/mine", "out"), ("out.zip", "out.zip")])
def test_it_never_overwrites(ws, existing, destination):
    ws.problem()
    ws.write(existing, "mine")
    before = ws.snapshot()
    assert "already exists" in ws.judge("export", "sum", destination, status=2).stderr
    assert ws.snapshot() == before


def test_an_exported_solution_carries_a_driver_in_python(ws):
    ws.problem(driver={"source": "run.py"}, reference="right.py", solutions={"main.c": "AC"})
    ws.write("problems/sum/run.py", PYTHON_DRIVER)
    ws.write("solutions/sum/right.py", ADD_FUNCTION)
    ws.judge("export", "sum", "out")
    program = ["python3", "-B", ws.root / "out/submissions/accepted/right/main.py"]
    assert subprocess.check_output(program, input=b"1 2\n") == b"3\n"
