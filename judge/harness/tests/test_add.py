"""judge add"""

import os
import pty

import pytest

from list_problem import (CONSTANT, listed_cases, stored_case, write_list_problem,
                          write_talking_problem)


def test_a_piped_case_gets_its_answer_and_runs_next_time(ws):
    write_list_problem(ws)
    done = ws.judge("add", "list", stdin="3\n20 -1 17\n")
    assert "case-1" in done.stdout and "37" in done.stdout and done.stderr == ""
    assert stored_case(ws, "case-1") == ("3\n20 -1 17\n", "37\n")
    cases = ws.results("list", status=0)[0]["cases"]
    assert [case["name"] for case in cases] == ["case-1", "1"]


def test_flags_reach_the_manifest(ws):
    write_list_problem(ws, pairs=(), groups=[{"name": "small", "points": 10}])
    ws.judge("add", "list", "deep/one", "--sample", "--note", 'Just "one"', "--group", "small",
             stdin="1\n1\n")
    assert listed_cases(ws) == [
        {"name": "deep/one", "sample": True, "group": "small", "note": 'Just "one"'}]


@pytest.mark.parametrize("saved", [b"1\r\n7\r\n", b"\xef\xbb\xbf1\n7\n",
                                   "1\r\n7\r\n".encode("utf-16")])
def test_a_named_input_is_read_however_it_was_saved(ws, saved):
    write_list_problem(ws)
    ws.write("saved.txt", saved)
    ws.judge("add", "list", "seven", "--input", "saved.txt")
    assert stored_case(ws, "seven") == ("1\n7\n", "7\n")


def test_raw_data_is_stored_byte_for_byte(ws):
    write_list_problem(ws, validator=None, raw_data=True)
    ws.write("saved.txt", b"1\r\n7")
    ws.judge("add", "list", "raw", "--input", "saved.txt")
    assert stored_case(ws, "raw")[0] == "1\r\n7"


def test_a_given_answer_is_kept_and_compared_by_the_checker(ws):
    write_list_problem(ws)
    ws.write("in.txt", "1\n7\n")
    right = ws.judge("add", "list", "a", "--input", "in.txt", "--output", "-", stdin="7  \n")
    assert right.stderr == ""
    ws.write("out.txt", "8\n")
    wrong = ws.judge("add", "list", "b", "--input", "-", "--output", "out.txt", stdin="1\n6\n")
    assert "disagrees" in wrong.stderr
    assert stored_case(ws, "b") == ("1\n6\n", "8\n")


def test_a_given_answer_needs_no_working_reference(ws):
    write_list_problem(ws)
    ws.write("solutions/list/main.c", "unfinished")
    ws.write("out.txt", "6\n")
    errors = ws.judge("add", "list", "--output", "out.txt", stdin="1\n6\n").stderr
    assert "could not be checked" in errors
    assert stored_case(ws, "case-1") == ("1\n6\n", "6\n")


def test_a_repeated_input_gets_a_warning(ws):
    write_list_problem(ws, cases=[{"name": "made", "generate": ["1", "1"]}], generator=CONSTANT)
    assert "already in the test case 1" in ws.judge("add", "list", stdin="2\r\n4 5").stderr
    assert "already in the test case made" in ws.judge("add", "list", stdin="1\n5\n").stderr


def test_only_force_overwrites(ws):
    write_list_problem(ws)
    assert "--force" in ws.judge("add", "list", "1", stdin="1\n3\n", status=2).stderr
    assert stored_case(ws, "1") == ("2\n4 5\n", "9\n")
    ws.judge("add", "list", "1", "--force", stdin="1\n3\n")
    assert stored_case(ws, "1") == ("1\n3\n", "3\n")


@pytest.mark.parametrize("arguments, stdin, status, cause", [
    ((), "1\n100\n", 1, "bad value"),
    ((), "", 2, "no input"),
    (("../outside",), "1\n1\n", 2, "is not a valid case name"),
    (("--input", "absent.txt"), "", 2, "absent.txt"),
    (("--output", "-"), "1\n1\n", 2, "both"),
    (("--group", "absent"), "1\n1\n", 2, "no subtask"),
])
def test_a_refusal_changes_nothing(ws, arguments, stdin, status, cause):
    write_list_problem(ws)
    before = ws.snapshot()
    assert cause in ws.judge("add", "list", *arguments, stdin=stdin, status=status).stderr
    assert ws.snapshot() == before


def test_a_failing_reference_changes_nothing(ws):
    write_list_problem(ws)
    ws.write("solutions/list/main.c", "int main() { return 3; }")
    before = ws.snapshot()
    assert "reference" in ws.judge("add", "list", stdin="1\n1\n", status=2).stderr
    assert ws.snapshot() == before


def test_adds_at_the_same_time_all_survive(ws):
    write_list_problem(ws)
    files = [ws.write(f"{value}.txt", f"1\n{value}\n") for value in range(4)]
    for process in [ws.start("add", "list", "--input", file) for file in files]:
        _, errors = process.communicate(timeout=120)
        assert process.returncode == 0, errors
    answers = {stored_case(ws, case["name"])[1] for case in listed_cases(ws)}
    assert answers == {"0\n", "1\n", "2\n", "3\n"}


def test_a_terminal_gets_a_prompt_and_may_paste_stray_space(ws):
    write_list_problem(ws)
    keyboard, terminal = pty.openpty()
    try:
        with ws.start("add", "list", stdin=terminal) as process:
            os.write(keyboard, b"  2\n  1 2 \n\n\x04")
            _, errors = process.communicate(timeout=120)
    finally:
        os.close(keyboard)
        os.close(terminal)
    assert "Ctrl-D" in errors and "extra spaces" in errors
    assert stored_case(ws, "case-1") == ("2\n1 2\n", "3\n")


def test_an_interactive_case_needs_no_answer(ws):
    write_talking_problem(ws)
    ws.judge("add", "talk", "nine", stdin="9\n")
    assert not (ws.root / "testdata/talk/nine.out").exists()
    assert [case["verdict"] for case in ws.results("talk")[0]["cases"]] == ["AC", "AC"]
