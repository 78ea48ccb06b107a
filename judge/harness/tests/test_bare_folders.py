"""Folders of cases as people keep them: nothing is skipped or misread in silence."""

import json
import shutil

import pytest

from fixtures import SUM


def judged(ws, *flags, status=None):
    """Each case's verdict, and the warnings."""
    ws.write("sum.c", SUM)
    done = ws.judge("run", "--tests", "t", "sum.c", "--json", *flags, status=status)
    cases = json.loads(done.stdout)["results"][0]["cases"]
    return {case["name"]: case["verdict"] for case in cases}, done.stderr


def write_pair(ws, input_name, answer_name, answer="3\n"):
    ws.write("t/" + input_name, "1 2\n")
    ws.write("t/" + answer_name, answer)


@pytest.mark.parametrize("input_name, answer_name, name", [
    ("sum.in1", "sum.out1", "sum-1"), ("I.1", "O.1", "1"), ("sum.i01", "sum.o01", "sum-01"),
    ("SUM.IN2", "SUM.OU2", "SUM-2"), ("inA1.txt", "ansA1.txt", "A-1"),
    ("testInput3.txt", "testOutput3.txt", "test-3"), ("big.inp", "big.cor", "big"),
    ("input1.txt", "expected_output1.txt", "1"), ("4.in", "4.in.out", "4"),
    ("t.stdin", "t.stdout", "t"), ("Big.in", "big.out", "Big"), ("5.txt", "5.exp", "5"),
    ("sum.in1", "sum.in1.out", "sum.in1"), ("i1.txt", "i1.ans", "i1"),
])
def test_a_failing_case_beside_a_usual_one_is_judged(ws, input_name, answer_name, name):
    write_pair(ws, "sample.in", "sample.out")
    write_pair(ws, input_name, answer_name, "4\n")
    assert judged(ws, status=1) == ({"sample": "AC", name: "WA"}, "")


@pytest.mark.parametrize("stray", ["CF1A.out", "7.txt", "more.zip", "1.res", "sum.out2", "1.out"])
def test_a_file_that_is_left_out_is_named(ws, stray):
    write_pair(ws, "1.in", "1.ans")
    for name in (stray, "README.md", "gen.py", "Makefile"):
        ws.write("t/" + name, "4\n")
    verdicts, warnings = judged(ws, status=0)
    assert verdicts == {"1": "AC"} and f"not used in t: {stray};" in warnings


def test_an_answer_whose_input_is_missing_from_the_series_is_an_error(ws):
    write_pair(ws, "1.in", "1.out")
    ws.write("t/12.out", "3\n")
    assert "12.out" in ws.judge("run", "--tests", "t", ws.write("sum.c", SUM), status=2).stderr


def test_two_files_that_both_sound_like_answers_are_no_pair(ws):
    write_pair(ws, "inputs/correct.txt", "correct.txt")
    verdicts, warnings = judged(ws)
    assert verdicts == {"correct": "UNCHECKED"} and "not used in t: correct.txt" in warnings


def test_a_built_program_is_no_answer(ws):
    ws.write("t/A.in", "1 2\n")
    ws.write("t/A.cpp", "")
    shutil.copy("/bin/true", ws.root / "t/A.out")
    assert judged(ws) == ({"A": "UNCHECKED"}, "")


def test_the_cases_of_several_problems_get_a_warning(ws):
    write_pair(ws, "A_input0.txt", "A_output0.txt")
    write_pair(ws, "B_input0.txt", "B_output0.txt", "2\n")
    ws.write("t/A.c", SUM)
    assert judged(ws)[1] == ""
    ws.write("t/B.c", "")
    assert "several source files (A, B)" in judged(ws)[1]
    assert judged(ws, "--case", "A*", status=0)[0] == {"A0": "AC"}


@pytest.mark.parametrize("name, what", [
    ("check/checker.cpp", "a checker; to use it, pass it with --checker"),
    ("cor/correttore", "a checker"),
    ("spj.cpp", "a checker"), ("interactor.py", "an interactor"), ("sol/grader.c", "a driver"),
    ("task.yaml", "the settings of a CMS task"), ("info.toml", "the settings of a Library Checker"),
    ("config.yaml", "the settings of another judge"), (".timelimit", "a time limit"),
])
def test_a_checker_or_settings_are_named(ws, name, what):
    write_pair(ws, "check.in", "check.out")
    ws.write("t/" + name, "")
    verdicts, warnings = judged(ws, status=0)
    assert verdicts == {"check": "AC"} and warnings.count("\n") == 1
    assert f"t/{name}, which looks like {what}" in warnings


def test_a_built_program_named_after_its_source_is_no_case(ws):
    for name, content in {"1.in": "1 2\n", "1.out": "3\n", "a.c": SUM,
                          "a.c.out": b"\x7fELF\2\1"}.items():
        ws.write(f"t/{name}", content)
    done = ws.judge("run", "--tests", "t", "t/a.c")
    assert "1 of 1 case passed" in done.stdout and done.stderr == ""
