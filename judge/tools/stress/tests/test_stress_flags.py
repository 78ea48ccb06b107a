"""judge stress: named generators, loose files, groups, and where its counterexample goes."""

import re
import shlex
import signal
import time
from pathlib import Path

import pytest

from hints import hints_in
from list_problem import (ADDS_ALL, GENERATOR, REFERENCE, VALIDATOR, listed_cases, stored_case,
                          stress, write_list_problem, write_talking_problem)

SIZE_FIRST = GENERATOR.replace("atoi(argv[1])", "atoi(argv[2] + 5)").replace(
    "atoi(argv[2])", "atoi(argv[1])")
# With an argument, the list must have at least that many numbers.
BOUNDED = VALIDATOR.replace("main(void)", "main(int argc, char** argv)").replace(
    "n < 1", "n < (argc > 1 ? atoi(argv[1]) : 1)").replace("int main", "int atoi();\nint main")


def left_file(output):
    return Path(re.search(r"The input is in (\S+found\.in)", output)[1])


def write_groups(ws, least):
    write_list_problem(ws, groups=[{"name": "long", "points": 100, "validator_args": [least]}])
    ws.write("problems/list/validator.c", BOUNDED)


def test_a_named_generator_takes_its_own_arguments(ws):
    write_list_problem(ws, generator=None, generators={"sized": {"source": "sized.c"}})
    ws.write("problems/list/sized.c", SIZE_FIRST)
    assert "--generate 'sized {seed} {size}'" in stress(ws, ADDS_ALL, status=2).stderr
    assert "same input" in stress(ws, ADDS_ALL, "--generate", "sized 3", status=2).stderr
    assert "it has sized" in stress(ws, ADDS_ALL, "--generate", "tree {seed}", status=2).stderr
    done = stress(ws, ADDS_ALL, "--generate", "sized {size} seed={seed}", "--save", "found")
    assert re.search(r"from `sized \d seed=\d+", done.stdout)
    assert "--generate 'sized {size} seed={seed}'" in done.stdout
    assert stored_case(ws, "found") == ("1\n-1\n", "0\n")


@pytest.mark.parametrize("runs", [1, 40])
def test_few_runs_reach_the_largest_size(ws, runs):
    write_list_problem(ws)
    arguments = ("--runs", runs, "--max-size", 20000, "--no-shrink")
    output = stress(ws, REFERENCE, *arguments, status=0).stdout
    assert re.search(r"The largest input had [\d.]+ KiB, from generator \d+ \d{4,5}\n", output)
    stress(ws, REFERENCE.replace("  while", "  if (n > 20001) sum = 1;\n  while"), *arguments)


def test_few_inputs_of_a_small_size_are_no_fault_of_the_generator(ws):
    coins = GENERATOR.replace("rand() % 199 - 99", "rand() % 2")
    write_list_problem(ws, generator=coins)
    done = stress(ws, ADDS_ALL, "--runs", 40, "--max-size", 1, status=0)
    assert "with 8 different inputs" in done.stdout and done.stderr == ""


def test_the_counterexample_is_left_outside_the_workspace(ws):
    write_list_problem(ws)
    ws.write("mine.c", ADDS_ALL)
    before = ws.snapshot()
    found = left_file(stress(ws, ADDS_ALL).stdout)
    assert (found.read_text(), found.with_suffix(".out").read_text()) == ("1\n-1\n", "0\n")
    assert ws.snapshot() == before


def test_an_interruption_while_shrinking_leaves_the_counterexample(ws):
    write_list_problem(ws)
    sleeps = "  int n, x;\n  usleep(200000);"
    ws.write("problems/list/validator.c",
             "#include <unistd.h>\n" + VALIDATOR.replace("  int n, x;", sleeps))
    ws.write("mine.c", ADDS_ALL)
    with ws.start("stress", "list", "mine.c", "--seed", 1, "--shrink-seconds", 60) as process:
        assert "To repeat" in process.stdout.readline() and "WA" in process.stdout.readline()
        time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
    assert process.returncode == -signal.SIGINT and "-" in left_file(output).read_text()


def test_loose_files_need_no_workspace_and_take_the_problem_flags(ws):
    ws.write("mine.c", REFERENCE.replace("%ld", "%ld.25"))
    ws.write("brute.c", REFERENCE)
    ws.write("gen.c", GENERATOR)
    command = ("stress", "mine.c", "--against", "brute.c", "--generator", "gen.c", "--runs", 10)
    ws.judge(*command, "--tolerance", "0.5", status=0)
    output = ws.judge(*command, "--tolerance", "1e-9", "--time-ms", 5000, status=1).stdout
    replay = shlex.split(re.search(r"this search: judge (.*)", output)[1])
    assert {"--tolerance", "--time-ms"} < set(replay)
    again = ws.judge(*replay, status=1).stdout
    assert left_file(again).read_text() == left_file(output).read_text()
    assert "--save needs a problem" in ws.judge(*command, "--save", "x", status=2).stderr
    assert "expected outputs come from brute.c" in ws.judge("stress", "mine.c", status=1).stdout
    assert sorted(path.name for path in ws.root.iterdir()) == ["brute.c", "gen.c", "mine.c"]


def test_a_file_among_the_solutions_names_its_problem(ws):
    write_list_problem(ws)
    ws.write("solutions/list/all.c", ADDS_ALL)
    assert "WA on run" in ws.judge("stress", "solutions/list/all.c", "--no-shrink", status=1).stdout


def test_an_attempt_gives_no_answers_unawares(ws):
    write_list_problem(ws)
    ws.write("problems/list/problem.json",
             '{"format": 1, "attempt": "main.c", "generator": {"source": "generator.c"}}')
    assert "may be wrong" in stress(ws, ADDS_ALL, status=2).stderr
    assert "may be wrong" in stress(ws, ADDS_ALL, "--against", "main.c").stderr
    done = ws.judge("stress", "list", "--against", "mine.c", status=1)
    assert "WA on run" in done.stdout and done.stderr == ""


def test_an_interactor_needs_no_reference(ws):
    doubles = write_talking_problem(ws)
    ws.write("mine.c", doubles.replace("2 * n", "n < 3 ? 2 * n : 0"))
    ws.write("gen.c", "#include <stdio.h>\nint main(int argc, char** argv) { puts(argv[2]); }")
    ws.write("problems/talk/problem.json",
             '{"format": 1, "interactor": {"type": "kattis", "source": "talk.c"}}')
    done = ws.judge("stress", "talk", "mine.c", "--generator", "gen.c", status=1)
    assert left_file(done.stdout).read_text() == "3\n"


def test_with_partial_validation_no_input_is_edited(ws):
    write_list_problem(ws, partial_validation=True)
    assert "do not check every rule" in stress(ws, ADDS_ALL, "--save", "found").stdout
    assert stored_case(ws, "found")[0].startswith("3\n")  # The generator's least.


def test_shrinking_stays_within_the_bounds_of_the_group(ws):
    write_groups(ws, "2")
    assert stress(ws, ADDS_ALL, "--save", "found", "--group", "long").stderr == ""
    assert sorted(stored_case(ws, "found")[0].split()) == ["-1", "0", "2"]


def test_an_input_outside_the_group_is_left_in_a_file_and_not_saved(ws):
    write_groups(ws, "5000")
    done = stress(ws, ADDS_ALL, "--save", "found", "--group", "long")
    assert "bad n" in done.stderr and listed_cases(ws) == []
    assert left_file(done.stdout).read_text() == "1\n-1\n"


def test_saving_outside_every_group_gets_a_warning(ws):
    write_groups(ws, "2")
    assert stress(ws, ADDS_ALL, "--save", "found").stderr.count("no subtask") == 1


def test_a_generator_that_ignores_size_shows_in_the_largest_input(ws):
    ws.problem()
    ws.write("gen.py", "import sys; print(int(sys.argv[1]) % 10, 2)")
    output = ws.judge("stress", "sum", "--generator", "gen.py", "--runs", 5).stdout
    assert "The largest input had 4 B" in output


def test_local_reaches_the_solution_and_the_printed_commands(ws):
    ws.problem()
    ws.write("gen.py", "print(1, 2)")
    ws.write("a.c", '#include <stdio.h>\nint main() {\n#ifndef LOCAL\n  puts("3");\n#endif\n}\n')
    arguments = ("stress", "sum", "a.c", "--generator", "gen.py", "--runs", 1)
    ws.judge(*arguments)
    hints = hints_in(ws.judge(*arguments, "--local", status=1).stdout)
    assert len(hints) == 2 and all("--local" in hint for hint in hints)
