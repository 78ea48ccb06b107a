"""judge add --from and --generate"""

import json

import pytest

from list_problem import (GENERATOR, MANIFEST, case_names, listed_cases, refused_edit, stored_case,
                          write_list_problem)

GROUPS = [{"name": "small", "points": 40, "validator_args": ["2"]}, {"name": "large", "points": 60}]
BOUNDED = r"""#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  int n;
  if (scanf("%d", &n) == 1 && n <= (argc > 1 ? atoi(argv[1]) : 99)) return 0;
  return fputs("n is too large", stderr), 1;
}
"""


def write_files(ws, **texts):
    for name, text in texts.items():
        ws.write("t/" + name.replace("_", "."), text)


def write_subtasks(ws, **manifest):
    write_list_problem(ws, pairs=(), groups=GROUPS, **manifest)
    ws.write("problems/list/validator.c", BOUNDED)


def test_a_folder_brings_its_answers_and_the_reference_gives_the_rest(ws):
    write_list_problem(ws, pairs=())
    write_files(ws, a2_in="1\r\n2", a2_ans="3\n", a10_in="1\n10\n", sample_in="1\n5\n",
                notes_txt="", check_cpp="")
    errors = ws.judge("add", "list", "--from", "t", "--note", "old").stderr
    assert listed_cases(ws) == [{"name": "a2", "note": "old"}, {"name": "a10", "note": "old"},
                                {"name": "sample", "sample": True, "note": "old"}]
    assert stored_case(ws, "a2") == ("1\n2", "3\n")
    assert stored_case(ws, "a10") == ("1\n10\n", "10\n")
    for words in ("with your expected output for a2", "notes.txt", "looks like a checker"):
        assert words in errors


@pytest.mark.parametrize("paths, added", [
    (["t/1.in"], {"1": "8\n"}),
    (["t/1.in", "t/1.out", "t/big.txt"], {"1": "8\n", "big": "3\n"}),
    (["u/in/4.txt"], {"4": "9\n"}),
    (["u/in", "u/out"], {"4": "9\n"}),
    (["u", "t/2.in"], {"4": "9\n", "2": "2\n"}),
])
def test_a_named_file_finds_its_answer(ws, paths, added):
    write_list_problem(ws, pairs=())
    for name, text in {"t/1.in": "1\n1\n", "t/1.out": "8\n", "t/2.in": "1\n2\n", "t/7.out": "",
                       "t/big.txt": "1\n3\n", "u/in/4.txt": "1\n4\n", "u/out/4.txt": "9\n"}.items():
        ws.write(name, text)
    ws.judge("add", "list", "--from", *paths)
    assert {name: stored_case(ws, name)[1] for name in case_names(ws)} == added


def test_one_bad_case_keeps_all_out(ws):
    write_list_problem(ws)
    write_files(ws, a_in="1\n1\n", b_in="1\n100\n", c_in="0\n")
    errors = refused_edit(ws, "add", "list", "--from", "t", status=1)
    assert '"b" is invalid: bad value' in errors and "2 of 3 inputs are invalid" in errors
    ws.write("u/0.in", "1\n2\n")
    ws.write("u/1.in", "1\n1\n")
    ws.write("v/0.in", "1\n3\n")
    assert 'already has a test case "1"' in refused_edit(ws, "add", "list", "--from", "u")
    assert "would both be" in refused_edit(ws, "add", "list", "x", "--from", "u", "v")
    assert "no file or folder" in refused_edit(ws, "add", "list", "--from", "v", "absent")
    ws.judge("add", "list", "old", "--from", "u")
    assert case_names(ws) == ["old-0", "old-1", "1"]


def test_generated_cases_are_pinned_and_have_no_files(ws):
    write_list_problem(ws, pairs=(), generators={"wide": {"source": "generator.c"}})
    ws.judge("add", "list", "--generate", "wide {seed} 5", "--count", 2)
    ws.judge("add", "list", "--generate", "wide 1{seed} 5", "--count", 1)
    ws.judge("add", "list", "big", "--generate", "generator {seed} 9", "--count", 2)
    again = ws.judge("add", "list", "one", "--generate", "generator {seed} 9")
    assert "already in the test case big-1" in again.stderr
    cases = listed_cases(ws)
    assert [(case["name"], case.get("generator"), case["generate"]) for case in cases] == [
        ("wide-1", "wide", ["1", "5"]), ("wide-2", "wide", ["2", "5"]),
        ("wide-3", "wide", ["11", "5"]), ("big-1", None, ["1", "9"]), ("big-2", None, ["2", "9"]),
        ("one", None, ["1", "9"])]
    assert not (ws.root / "testdata").exists()
    assert all(case["hash"] for case in cases)
    ws.judge("run", "list")


@pytest.mark.parametrize("arguments, cause", [
    (("--generate", "absent 1"), "no generator"),
    (("--generate", "generator 1 1", "--count", 2), "{seed}"),
    (("--generate", "generator {seed} {size}"), "{size}"),
    (("--generate", "generator"), '"generator "'),
    (("--count", 2), "needs --generate"),
    (("--generate", "generator 1 1", "--input", "x"), "only one way"),
])
def test_a_wrong_call_of_a_generator_changes_nothing(ws, arguments, cause):
    write_list_problem(ws)
    assert cause in refused_edit(ws, "add", "list", *arguments)


def test_a_generator_that_cannot_be_pinned_is_refused(ws):
    by_clock = "struct timespec t; timespec_get(&t, TIME_UTC); srand(t.tv_nsec);"
    write_list_problem(ws, generator=GENERATOR.replace("srand(atoi(argv[1]));", by_clock))
    assert "different inputs" in refused_edit(ws, "add", "list", "--generate", "generator 1 20")


def test_a_group_keeps_its_bounds(ws):
    write_subtasks(ws)
    three = "3\n1 2 3\n"
    ws.write("t/a.in", three)
    ws.judge("add", "list", "two", "--group", "small", stdin="2\n1 2\n")
    for arguments in [("--group", "small"), ("two", "--force"), ("--group", "small", "--from", "t"),
                      ("--group", "small", "--generate", "generator 1 1")]:
        errors = refused_edit(ws, "add", "list", *arguments, stdin=three, status=1)
        assert "invalid in the subtask small" in errors and "n is too large" in errors
    assert ws.judge("add", "list", "--group", "large", stdin=three).stderr == ""


def test_a_case_outside_every_group_gets_a_warning_unless_it_is_a_sample(ws):
    write_subtasks(ws)
    assert "case-1 is in no subtask" in ws.judge("add", "list", stdin="1\n1\n").stderr
    assert ws.judge("add", "list", "--sample", stdin="1\n2\n").stderr == ""


def test_a_manifest_of_millions_of_values_is_refused_unparsed(ws):
    ws.write(MANIFEST, '{"format": 1, "cases": [' + "{}," * 5_000_000 + "{}]}")
    assert "more than 2000000 values" in ws.judge("list", "list", status=2).stderr
    ws.write(MANIFEST, json.dumps({"format": 1, "note": '\\"' + "," * 2_000_001}))
    ws.judge("list", "list")


@pytest.mark.parametrize("body, words", [
    ("", "printed nothing"), ('printf("%ld 1\\n", time(0));', "not from the clock")])
def test_a_generator_that_is_silent_or_reads_the_clock_is_refused(ws, body, words):
    ws.problem(generator={"source": "g.c"})
    ws.write("problems/sum/g.c", f"#include <stdio.h>\n#include <time.h>\nint main() {{ {body} }}")
    before = ws.snapshot()
    assert words in ws.judge("add", "sum", "--generate", "generator 1", status=2).stderr
    assert ws.snapshot() == before


def test_a_case_that_another_links_to_is_not_replaced(ws):
    write_list_problem(ws)
    (ws.root / "testdata/list/linked.in").symlink_to("1.in")
    said = refused_edit(ws, "add", "list", "1", "--force", stdin="1\n3\n")
    assert "also change testdata/list/linked.in" in said
