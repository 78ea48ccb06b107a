"""`judge import`."""

import json
import shutil
import struct

import pytest

from fixtures import DIFFERENCE, SUM
from packages import (INTERACTOR, KATTIS, KATTIS_CHECKER, POLYGON, PROBLEM_XML, SAME, manifest_of,
                      message, refusal, write_package, zipped)

MODERN = "problem_format_version: 2025-09\nname: {sv: Summa, en: Sum}\nlimits: {time_limit: 0.5}\n"
SUBTASKS = {path: text for path, text in KATTIS.items() if not path.startswith("data/secret")} | {
    "data/secret/a/1.in": "2 0\n", "data/secret/a/1.ans": "2\n",
    "data/secret/b/1.in": "30 0\n", "data/secret/b/1.ans": "30\n",
    "data/secret/b/2.in": "5 1\n", "data/secret/b/2.ans": "6\n"}


def imported(ws, files, *arguments):
    return ws.judge("import", write_package(ws, files), *arguments).stdout


def score_of(ws, problem, source):
    return ws.results(problem, ws.write("try.c", source))[0]["score"]


@pytest.mark.needs("verify")
def test_a_legacy_package_brings_all_its_parts(ws):
    said = imported(ws, KATTIS | {"input_validators/also.ctd": "", "data/.gitkeep": "",
                                  "submissions/accepted/old.py": "#!/usr/bin/python2\nprint 1\n",
                                  "submissions/accepted/sum.c.bin": ""})
    assert "also.ctd" in said and "accepted/old.py" in said and ".bin" not in said
    manifest = manifest_of(ws)
    assert manifest["title"] == "Sum" and manifest["partial_validation"]
    assert manifest["limits"] == {"time_ms": 1500, "memory_mib": 64, "output_mib": 8,
                                  "source_kib": 128}
    assert manifest["cases"] == [{"name": "sample/1", "sample": True}, {"name": "secret/10"},
                                 {"name": "secret/2"}]
    assert manifest["reference"] == "sum.c"
    assert manifest["solutions"] == {
        "sum.c": "AC", "sum-2.c": "WA",
        "crash.c": {"some": ["MLE", "RE"], "allow": ["WA", "TLE", "OLE"]}}
    assert "Add them." in ws.judge("show", "sum").stdout
    ws.judge("verify", "sum")


@pytest.mark.parametrize("flags, answer, output, verdict", [
    ("", "Yes 1\n", "yES\n1", "AC"),
    ("", "1.0\n", "1\n", "WA"),
    ("case_sensitive", "Yes\n", "yes\n", "WA"),
    ("space_change_sensitive", "a b\n", "A B\n", "AC"),
    ("space_change_sensitive", "a b\n", "a b", "WA"),
    ("space_change_sensitive", "a b", "a b\n", "WA"),
    ("float_tolerance 1e-6", "1000000000\n", "1000000001\n", "AC"),
    ("float_absolute_tolerance 1e-6", "1000000000\n", "1000000001\n", "WA"),
    ("float_relative_tolerance 0.1", "0.01\n", "0.05\n", "WA"),
    ("space_change_sensitive float_tolerance 0.1", "1 2\n", "1.05 2\n", "AC"),
    ("space_change_sensitive float_tolerance 0.1", "1 2\n", "1.05  2\n", "WA")])
def test_the_default_validator_keeps_its_meaning(ws, flags, answer, output, verdict):
    # The input spells the output in hexadecimal, so that no cleaning of the input can change it.
    imported(ws, {"problem.yaml": f"validator_flags: {flags}\n", ".timelimit": "5",
                  "data/secret/1.in": output.encode().hex(" "), "data/secret/1.ans": answer})
    echo = '#include <stdio.h>\nint main() { for (int c; scanf("%x", &c) == 1;) putchar(c); }\n'
    assert ws.results("sum", ws.write("echo.c", echo))[0]["verdict"] == verdict


def test_a_stated_time_limit_goes_by_domjudges_order(ws):
    imported(ws, KATTIS | {"domjudge-problem.ini": "name = 'x'\r\ntimelimit='0.25'\r\n"})
    assert manifest_of(ws)["limits"]["time_ms"] == 250
    imported(ws, {}, "--name", "mine", "--time-ms", 70)
    assert manifest_of(ws, "mine")["limits"]["time_ms"] == 70


def test_a_missing_time_limit_is_derived_from_solutions_that_pass(ws):
    busy = "#include <time.h>\n" + SUM.replace("long a", "while (clock() < 30000) {} long a")
    said = imported(ws, KATTIS | {".timelimit": None, "submissions/accepted/sum.c": busy,
                                  "submissions/accepted/a.c": DIFFERENCE,
                                  "problem.yaml": "limits: {time_multiplier: 100}"})
    assert "100 times the longest run" in said and "says that a.c is accepted" in said
    manifest = manifest_of(ws)
    assert manifest["reference"] == "sum.c"
    assert manifest["limits"]["time_ms"] >= 3000 and manifest["limits"]["time_ms"] % 1000 == 0


@pytest.mark.needs("verify")
def test_a_missing_pypy_is_named(ws):
    ws.write("../config/judge/config.json",
             '{"format": 1, "languages": {"pypy": {"tools": ["absent-pypy"]}}}')
    slow = "import time\nwhile time.process_time() < 3: pass\n"
    assert "PyPy" in imported(ws, KATTIS | {".timelimit": "0.1", "submissions/accepted/a.py": slow})
    assert "PyPy" in ws.results("sum", "a.py", "--samples")[0]["cases"][0]["hint"]
    assert "meant for PyPy" in ws.judge("verify", "sum", status=1).stdout


@pytest.mark.needs("verify")
def test_legacy_subtasks_keep_their_points_and_validator_flags(ws):
    imported(ws, SUBTASKS | {
        "problem.yaml": "type: scoring", "data/testdata.yaml": "grader_flags: ignore_sample",
        "data/secret/a/testdata.yaml": "accept_score: 30\ngrader_flags: min\n"
                                       "input_validator_flags: 2",
        "data/secret/b/testdata.yaml": "accept_score: 35\ninput_validator_flags: 30"})
    assert score_of(ws, "sum", DIFFERENCE) == 65
    ws.judge("verify", "sum")
    ws.write("testdata/sum/secret/a/1.in", "3 -1\n")
    assert "secret/a/1" in ws.judge("verify", "sum", status=1).stdout


@pytest.mark.needs("verify")
def test_a_2025_package_with_groups_constants_and_rules(ws):
    imported(ws, SUBTASKS | {
        "problem.yaml": MODERN + "type: [scoring]\nconstants: {ok: 42}\n",
        "data/secret/a/test_group.yaml": "max_score: 40\nrequire_pass: sample",
        "data/secret/b/test_group.yaml": "max_score: 60\nscore_aggregation: sum\n"
                                         "require_pass: [secret/a]",
        "data/invalid_input/1.in": "x\n",
        "output_validator/check.c": KATTIS_CHECKER.replace("42", "{{ok}}"),
        "output_validator/same.h": SAME,
        "submissions/odd/minus.c": DIFFERENCE,
        "submissions/submissions.yaml": "'{odd,x}/*.c': {permitted: [AC, WA], required: [WA],"
                                        " score: 70}"})
    manifest = manifest_of(ws)
    assert (manifest["title"], manifest["limits"]["time_ms"]) == ("Sum", 500)
    assert manifest["solutions"]["minus.c"] == {"some": ["WA"], "score": 70}
    assert manifest["groups"][-1] == {"name": "b", "points": 60, "score": "sum", "requires": ["a"]}
    assert score_of(ws, "sum", DIFFERENCE) == 70
    ws.judge("verify", "sum")


def test_a_group_may_have_its_own_comparison(ws):
    imported(ws, KATTIS | {
        "data/sample/testdata.yaml": "output_validator_flags: float_tolerance 9"})
    result, = ws.results("sum", ws.write("off.c", SUM.replace("a + b", "a + b + 1")))
    assert [case["verdict"] for case in result["cases"]] == ["AC", "WA", "WA"]


@pytest.mark.needs("verify")
def test_an_interactive_package(ws):
    imported(ws, KATTIS | {
        "problem.yaml": "validation: custom interactive",
        "submissions/run_time_error/crash.c": None,
        "output_validators/talk/talk.c": "#define STATUS(right) (right) ? 42 : 43\n" + INTERACTOR})
    assert manifest_of(ws)["interactor"]["type"] == "kattis"
    ws.judge("verify", "sum")


def test_included_files_join_each_solution(ws):
    imported(ws, KATTIS | {"include/c/plus.h": "#define PLUS +\n", "submissions/accepted/sum.c":
                           '#include "plus.h"\n' + SUM.replace("a + b", "a PLUS b")})
    ws.judge("run", "sum")


def test_a_python_solution_of_several_files(ws):
    imported(ws, KATTIS | {
        "submissions/accepted/parts/start.py": "import add\nprint(add.of(input()))\n",
        "submissions/accepted/parts/add.py": "def of(line): return sum(map(int, line.split()))\n",
        "submissions/accepted/parts/Main.py": "raise SystemExit(1)\n",
        "submissions/submissions.yaml": "accepted/parts: {entrypoint: start.py}"})
    ws.judge("run", "sum", "solutions/sum/parts")


@pytest.mark.skipif(not shutil.which("javac"), reason="needs Java")
def test_a_java_solution_starts_at_its_entrypoint(ws):
    start = "public static void main(String[] args)"
    imported(ws, KATTIS | {
        ".timelimit": "20", "submissions/submissions.yaml": "accepted/*.java: {entrypoint: Sum}",
        "submissions/accepted/Main.java":
            f"public class Main {{ {start} {{ System.exit(1); }} }}\n"
            f"class Sum {{ {start} {{ System.out.println(1); }} }}\n"})
    ws.judge("run", "sum", "solutions/sum/Main", "--samples")


def test_stray_files_beside_the_output_validator_are_ignored(ws):
    imported(ws, KATTIS | {
        "problem.yaml": "validation: custom", "output_validators/v.ctd.template": "",
        "output_validators/notes/a.txt": "", "output_validators/v/v.c": KATTIS_CHECKER,
        "output_validators/v/same.h": SAME})
    assert ws.results("sum", ws.write("a.c", SUM.replace("ld\\n", "ld more")))[0]["verdict"] == "AC"


def test_points_that_would_differ_are_left_out(ws):
    said = imported(ws, SUBTASKS | {"problem.yaml": "type: scoring",
                                    "data/secret/b/testdata.yaml": "grader_flags: max"})
    assert "all points" in said and set(manifest_of(ws)) & {"groups", "cases"} == {"cases"}


def test_an_answer_without_its_input_is_listed(ws):
    output = imported(ws, KATTIS | {"data/secret/2.in": None})
    assert output.count("its input is missing") == 1
    assert "note: left out, because its input is missing: data/secret/2.ans" in output


@pytest.mark.needs("verify")
def test_a_polygon_package(ws):
    ws.judge("import", ws.write("../add-7$linux.zip", zipped(POLYGON)))
    manifest = manifest_of(ws, "add")
    assert (manifest["title"], manifest["reference"]) == ("A & B", "plus.c")
    assert (manifest["limits"]["time_ms"], manifest["limits"]["memory_mib"]) == (2500, 64)
    assert [case.get("sample") for case in manifest["cases"]] == [True, None, None]
    assert score_of(ws, "add", DIFFERENCE) == 40
    assert score_of(ws, "add", SUM.replace("a + b", "a == 1 ? 0 : a + b")) == 0
    ws.judge("verify", "add")


def test_a_polygon_checker_may_give_its_points_in_percent(ws):
    judging = '<judging treat-points-from-checker-as-percent="true"'
    imported(ws, POLYGON | {
        "problem.xml": PROBLEM_XML.replace("<judging", judging),
        "files/check.c":
            '#include <stdio.h>\nint main() { fputs("points 100", stderr); return 7; }'})
    assert score_of(ws, "add", SUM) == 100


def test_pairs_in_a_zip_made_on_windows(ws):
    files = {"t\\input1.txt": "1 2\r\n", "t\\output1.txt": "3\r\n", "__MACOSX/t/._input1.txt": ""}
    ws.judge("import", ws.write("../my tests.zip", zipped(files)))
    result, = ws.results("my tests", ws.write("a.c", SUM))
    assert [(case["name"], case["verdict"]) for case in result["cases"]] == [("1", "AC")]


@pytest.mark.parametrize("name, changes", [("saved.json", {}), (".cph/.A.cpp_0f.prob", {
    "srcPath": "c:\\A.cpp", "tests": [{"id": 1700000000000, "input": "1 2", "output": "3"}]})])
def test_a_saved_browser_message(ws, name, changes):
    ws.judge("import", ws.write(f"../{name}", json.dumps(message(**changes))), "--name", "sum")
    assert ws.results("sum", ws.write("a.c", SUM))[0]["verdict"] == "AC"


def test_a_wrapped_zip_with_a_link_inside(ws):
    files = {f"sum/{path}": text for path, text in KATTIS.items()}
    links = {f"sum/data/secret/3{end}": f"../sample/1{end}" for end in (".in", ".ans")}
    ws.judge("import", ws.write("../download (1).kpp", zipped(files, links)))
    assert (ws.root / "testdata/sum/secret/3.in").read_text() == "1 0\n"


@pytest.mark.parametrize("files, links, words", [
    ({"../escaped": ""}, {}, "points outside the archive"),
    ({"a/../../escaped": ""}, {}, "points outside the archive"),
    ({}, {"data/secret/3.in": "../../../escaped"}, "points outside the archive"),
    ({"d/up/up/escaped": ""}, {"d/up": "..", "d/up/up": ".."}, "cannot unpack d/up")])
def test_an_archive_cannot_reach_outside(ws, files, links, words):
    assert words in refusal(ws, ws.write("../bad.zip", zipped(KATTIS | files, links)))
    assert not list(ws.root.parent.rglob("escaped"))


def test_a_folder_cannot_link_outside(ws):
    package = write_package(ws, KATTIS | {"data/secret/2.in": None})
    (package / "data/secret/2.in").symlink_to(ws.write("../private", "1 2\n"))
    assert "data/secret/2.in points outside the package" in refusal(ws, package)


@pytest.mark.parametrize("declared, words", [(3 << 30, "more than the limit of 4096 MiB"),
                                             (10, "larger than the archive says")])
def test_the_unpacked_size_is_bounded(ws, declared, words):
    archive = zipped({"1.in": "x" * 77777, "1.out": "x" * 77777})
    archive = archive.replace(struct.pack("<I", 77777), struct.pack("<I", declared))
    assert words in refusal(ws, ws.write("../big.zip", archive))


def test_what_is_no_package_is_named(ws):
    assert "no such file" in refusal(ws, "absent")
    assert "Not a zip" in refusal(ws, ws.write("../text.zip", "hello"))
    assert "Kattis, DOMjudge, Polygon" in refusal(ws, ws.write("../text.pdf", "hello"))
    assert "no pairs" in refusal(ws, ws.write("../notes/readme.txt", "").parent)
    contest = write_package(ws, {"a/problem.yaml": "", "b/problem.xml": ""}, "contest")
    assert "contains the packages a, b" in refusal(ws, contest)


@pytest.mark.parametrize("existing", ["problems/sum/x", "solutions/sum/x.c", "testdata/sum/1.in"])
def test_it_never_overwrites(ws, existing):
    ws.write(existing, "mine")
    before = ws.snapshot()
    assert "--name" in ws.judge("import", write_package(ws, KATTIS), status=2).stderr
    assert ws.snapshot() == before
