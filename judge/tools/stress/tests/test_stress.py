"""judge stress"""

import re
import shlex

import pytest

from list_problem import (ADDS_ALL, CONSTANT, CRASHES, GENERATOR, REFERENCE, SKIPS_LARGE,
                          stored_case, stress, write_list_problem, write_talking_problem)


@pytest.mark.parametrize("source, smallest", [
    (ADDS_ALL, ("1\n-1\n", "0\n")),
    (SKIPS_LARGE, ("1\n90\n", "90\n")),
    (CRASHES, ("1\n-51\n", "0\n")),
], ids=["adds-all", "skips-large", "crashes"])
def test_it_saves_the_smallest_failing_input(ws, source, smallest):
    write_list_problem(ws)
    stress(ws, source, "--save", "found")
    assert stored_case(ws, "found") == smallest


def test_smaller_values_are_not_called_fewer_bytes(ws):
    write_list_problem(ws)
    ws.write("problems/list/generator.c", '#include <stdio.h>\nint main() { puts("1\\n-7"); }\n')
    assert "a simpler input of the same size" in stress(ws, ADDS_ALL).stdout


def test_shrinking_keeps_the_kind_of_failure(ws):
    write_list_problem(ws)
    two_faults = REFERENCE.replace("  while", "  if (n < 3) return n - 1;\n  return 3;\n  while")
    assert "RE on run 1" in stress(ws, two_faults, "--save", "found").stdout
    assert stored_case(ws, "found")[0] == "3\n0 0 0\n"


def test_a_right_solution_passes_and_nothing_is_written(ws):
    write_list_problem(ws)
    ws.write("mine.c", REFERENCE)
    before = ws.snapshot()
    done = stress(ws, REFERENCE, "--runs", 30, "--save", "found", status=0)
    assert "No failure in 30 runs" in done.stdout and done.stderr == ""
    assert ws.snapshot() == before


def test_the_printed_command_replays_it_with_any_number_of_jobs(ws):
    write_list_problem(ws)
    ws.write("mine.c", REFERENCE.replace("x > 0", "x > 1"))
    first = ws.judge("stress", "list", "mine.c", status=1).stdout
    replay = shlex.split(re.search(r"this search: judge (.*)", first)[1])
    for jobs in (1, 5):
        again = ws.judge(*replay, "--jobs", jobs, status=1).stdout
        assert again.split("The input is in")[0] == first.split("The input is in")[0]


def test_sizes_grow_up_to_the_largest(ws):
    write_list_problem(ws)
    fails_when_long = REFERENCE.replace("  while", "  if (n > 10) n = 0, sum = -1;\n  while")
    stress(ws, fails_when_long, "--max-size", 8, "--runs", 250, status=0)
    stress(ws, fails_when_long, "--runs", 250, "--save", "found")
    assert stored_case(ws, "found")[0].startswith("11\n")


def test_without_a_validator_it_shrinks_by_size_only(ws):
    write_list_problem(ws, validator=None)
    assert "no validator can check" in stress(ws, ADDS_ALL, "--save", "found").stdout
    assert stored_case(ws, "found")[0].startswith("3\n")  # The generator's least.


def test_shrinking_can_be_turned_off(ws):
    write_list_problem(ws)
    stress(ws, ADDS_ALL, "--no-shrink", "--save", "found")
    assert len(stored_case(ws, "found")[0].split()) > 3


def test_a_contestant_brings_a_generator_and_a_brute_force(ws):
    write_list_problem(ws, generator=None)
    ws.write("solutions/list/main.c", ADDS_ALL)
    ws.write("brute.c", REFERENCE)
    ws.write("gen.c", GENERATOR)
    command = ("stress", "list", "main.c", "--against", "brute.c")
    assert "--generator" in ws.judge(*command, status=2).stderr
    ws.judge(*command, "--generator", "gen.c", "--save", "found", status=1)
    assert stored_case(ws, "found") == ("1\n-1\n", "0\n")


def test_the_checker_decides(ws):
    write_list_problem(ws, checker={"type": "float", "absolute": 0.5})
    stress(ws, REFERENCE.replace("%ld", "%ld.25"), "--runs", 10, status=0)


def test_a_generator_that_repeats_itself_gets_a_warning(ws):
    write_list_problem(ws, generator=CONSTANT)
    done = stress(ws, ADDS_ALL, "--runs", 10, status=0)
    assert "repeats itself: 1 different input in 10 runs" in done.stderr


@pytest.mark.parametrize("path, source, blamed", [
    ("problems/list/generator.c", "int main() { return 9; }", "generator.c"),
    ("problems/list/generator.c", "unfinished", "generator.c"),
    ("problems/list/generator.c", GENERATOR.replace("- 99", "- 999"), "invalid input"),
    ("solutions/list/main.c", "int main() { return 9; }", "main.c"),
    ("solutions/list/main.c", "unfinished", "main.c"),
], ids=range(5))
def test_a_failing_generator_or_reference_is_named(ws, path, source, blamed):
    write_list_problem(ws)
    ws.write(path, source)
    assert blamed in stress(ws, ADDS_ALL, status=2).stderr


def test_a_reference_that_the_checker_rejects_is_named(ws):
    write_list_problem(ws, checker={"type": "kattis", "source": "checker.c"})
    ws.write("problems/list/checker.c", "int main() { return 43; }")
    assert "main.c gets WA" in stress(ws, ADDS_ALL, status=2).stderr


def test_a_compile_error_is_shown(ws):
    write_list_problem(ws)
    assert "mine.c:1" in stress(ws, "unfinished").stdout


def test_a_taken_name_is_refused_before_the_search(ws):
    write_list_problem(ws)
    done = stress(ws, ADDS_ALL, "--save", "1", status=2)
    assert done.stdout == "" and "--force" in done.stderr
    stress(ws, ADDS_ALL, "--save", "1", "--force")
    assert stored_case(ws, "1") == ("1\n-1\n", "0\n")


def test_an_interactive_problem(ws):
    doubles = write_talking_problem(ws)
    ws.write("mine.c", doubles.replace("2 * n", "n < 3 ? 2 * n : 0"))
    ws.write("gen.c", "#include <stdio.h>\nint main(int argc, char** argv) { puts(argv[2]); }")
    ws.judge("stress", "talk", "mine.c", "--generator", "gen.c", "--save", "found", status=1)
    assert (ws.root / "testdata/talk/found.in").read_text() == "3\n"


def test_a_shown_command_works_for_a_file_with_a_leading_dash(ws):
    ws.write("problems/sum/generator.c", '#include <stdio.h>\nint main() { puts("1 2"); }')
    ws.problem(generator={"source": "generator.c"})
    ws.write("-a.c", "int main() {}")
    output = ws.judge("stress", "sum", "--", "-a.c", status=1).stdout
    shown, = re.findall("this search: judge (.*)", output)
    assert "WA" in ws.judge(*shown.split(), status=1).stdout
