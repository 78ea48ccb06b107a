"""judge verify"""

import json
import re

import pytest

from fixtures import SUM
from list_problem import (ADDS_ALL, CRASHES, GENERATOR, MANIFEST, REFERENCE, burning, listed_cases,
                          stored_case, write_list_problem, write_talking_problem)

PAIRS = [("2\n4 5\n", "9\n"), ("2\n4 -5\n", "4\n"), ("1\n-60\n", "0\n")]
GENERATED = [{"name": "made", "generate": ["7", "20"]}]


def verify(ws, *arguments, status=0):
    return ws.judge("verify", *arguments, status=status).stdout


def labels_in(text):
    return set(re.findall(r"(?m)^  (\w+) ", text))


def test_it_shows_which_case_catches_which_solution_and_writes_nothing(ws):
    write_list_problem(ws, PAIRS, solutions={"all.c": "WA", "crashes.c": "RE"})
    ws.write("solutions/list/all.c", ADDS_ALL)
    ws.write("solutions/list/crashes.c", CRASHES)
    before = ws.snapshot()
    text = " ".join(verify(ws, "list").split())
    assert "all.c: WA, as expected WA on 2, 3 ok crashes.c: RE, as expected RE on 3" in text
    assert text.endswith("list verified: 3 of 3 solutions as expected")
    assert ws.snapshot() == before


@pytest.mark.parametrize("source, expected, finding", [
    (REFERENCE, "WA", "expected WA, but it passes every case"),
    (ADDS_ALL, "AC", "expected AC, got WA on 2"),
    (CRASHES, "WA", "expected WA, got RE on 3"),
    (ADDS_ALL, {"some": ["TLE"], "allow": ["WA"]}, "expected TLE (WA allowed), got only WA"),
    ("unfinished", "WA", "expected WA, got CE"),
], ids=range(5))
def test_an_unmet_expectation_fails(ws, source, expected, finding):
    write_list_problem(ws, PAIRS, generator=None, solutions={"other.c": expected})
    ws.write("solutions/list/other.c", source)
    assert "other.c: " + finding in verify(ws, status=1)


def test_a_wrong_solution_that_is_not_listed_gets_the_entry_to_add(ws):
    write_list_problem(ws, PAIRS, generator=None)
    ws.write("solutions/list/other.c", ADDS_ALL)
    assert 'add "other.c": "WA" under "solutions"' in " ".join(verify(ws, status=1).split())


@pytest.mark.parametrize("pair, finding", [
    (("1\n100\n", "100\n"), "bad value"),
    (("1\n5\n", "6\n"), "main.c: expected AC, got WA on 2"),
    (("1\n5\n", None), "case 2: it has no expected output"),
])
def test_a_bad_case_fails(ws, pair, finding):
    write_list_problem(ws, [PAIRS[0], pair], generator=None)
    assert finding in verify(ws, "list", status=1)


def test_a_case_may_bring_its_own_validator_arguments(ws):
    write_list_problem(ws, PAIRS, generator=None, cases=[{"name": "2", "validator_args": ["x"]}])
    ws.write("problems/list/validator.c", "int main(int argc, char** argv) { return argc > 1; }")
    text = verify(ws, "list", status=1)
    assert "case 2: invalid input" in text and "1 error" in text


def test_a_generated_case_that_is_invalid_or_crashes_the_reference_fails(ws):
    write_list_problem(ws, cases=GENERATED)
    ws.write("solutions/list/main.c", CRASHES)
    assert "case made: the reference" in verify(ws, "list", "--repin", status=1)
    ws.write("problems/list/generator.c", GENERATOR.replace("- 99", "- 999"))
    assert "case made: invalid input" in verify(ws, "list", "--repin", status=1)
    assert listed_cases(ws) == GENERATED


def test_a_pin_notices_a_changed_reference_until_it_is_renewed(ws):
    write_list_problem(ws, cases=GENERATED)
    assert "no hash for 1 generated case" in verify(ws, "list")
    verify(ws, "list", "--repin")
    first = listed_cases(ws)[0]["hash"]
    assert labels_in(verify(ws, "list")) == {"ok"}
    ws.write("solutions/list/main.c", ADDS_ALL)
    assert "FAIL  case made" in verify(ws, "list", status=1)
    verify(ws, "list", "--repin")
    assert listed_cases(ws)[0]["hash"] != first
    ws.judge("run", "list")


def test_a_reference_that_fails_a_case_is_not_pinned(ws):
    write_list_problem(ws, PAIRS, cases=GENERATED)
    ws.write("solutions/list/main.c", ADDS_ALL)
    assert "no hash was stored" in verify(ws, "list", "--repin", status=1)
    assert listed_cases(ws) == GENERATED


@pytest.mark.parametrize("cases", [GENERATED, None])
def test_a_generator_that_seeds_from_the_clock_fails(ws, cases):
    write_list_problem(ws, cases=cases, generator=GENERATOR.replace("atoi(argv[1])", "time(0)"))
    assert "gave two different inputs" in verify(ws, "list", status=1)


def test_the_statement_must_show_the_sample_cases(ws):
    write_list_problem(ws, generator=None, cases=[{"name": "1", "sample": True}])
    statement = "# List\r\n```input\r\n2\r\n4 5\r\n```\r\n```output\r\n9\r\n```\r\n"
    ws.write("problems/list/statement.md", statement)
    verify(ws, "list")
    ws.write("problems/list/statement.md", statement.replace("9", "8"))
    text = verify(ws, "list", status=1)
    assert "statement.md:6: this block differs from the expected output of case 1" in text


def test_duplicate_inputs_get_a_warning(ws):
    write_list_problem(ws, [PAIRS[0], ("2\r\n4 5", "9\n")], generator=None)
    assert "cases 1 and 2 have the same input" in verify(ws, "list")


@pytest.mark.parametrize("milliseconds, expected, warning", [
    (240, "AC", "too short: the correct solution other.c"),
    (470, "TLE", "too long: other.c"), (3000, "TLE", None)])
def test_a_time_limit_close_to_a_solution_gets_a_warning(ws, milliseconds, expected, warning):
    write_list_problem(ws, generator=None, limits={"time_ms": 400}, solutions={"other.c": expected})
    ws.write("solutions/list/other.c", burning(milliseconds))
    text = verify(ws, "list")
    assert warning in text if warning else labels_in(text) == {"ok"}


def test_a_problem_without_reference_validator_or_generator(ws):
    ws.write("problems/bare/problem.json", '{"format": 1, "solutions": {"folder": "WA"}}')
    ws.write("testdata/bare/1.in", "1\n-1\n")
    ws.write("testdata/bare/1.ans", "0\n")
    ws.write("solutions/bare/folder/all.c", ADDS_ALL)
    text = verify(ws)
    assert "no validator" in text and "folder: WA, as expected" in text
    assert "needs a reference" in ws.judge("verify", "--mutants", status=2).stderr


def test_an_interactive_problem(ws):
    doubles = write_talking_problem(ws, solutions={"triples.c": "WA"})
    ws.write("solutions/talk/triples.c", doubles.replace("2 * n", "3 * n"))
    assert "2 of 2 solutions as expected" in verify(ws)


def test_a_solution_without_its_compiler_is_skipped_and_counted(ws):
    write_list_problem(ws, generator=None)
    rare = {"extensions": [".rare"], "tools": ["no-such-compiler"], "run": ["{tool}", "{source}"]}
    ws.write("../config/judge/config.json", json.dumps({"format": 1, "languages": {"rare": rare}}))
    ws.write("solutions/list/other.rare", "")
    text = verify(ws)
    assert "no-such-compiler" in text and "1 of 1 solution as expected, 1 skipped" in text


@pytest.mark.parametrize("broken", ["generator", "checker"])
def test_a_broken_program_exits_2_and_the_next_problem_is_still_checked(ws, broken):
    write_list_problem(ws, checker={"type": "kattis", "source": "checker.c"})
    ws.write("problems/list/checker.c", "int main() { return 42; }")
    ws.write(f"problems/list/{broken}.c", "int main() { return 9; }")
    ws.problem("sum")
    done = ws.judge("verify", status=2)
    assert broken in done.stdout + done.stderr and "sum verified" in done.stdout


def test_mutants_show_a_missing_case_and_save_it(ws):
    write_list_problem(ws, PAIRS)
    before = (ws.root / MANIFEST).read_text()
    text = verify(ws, "list", "--mutants", "--runs", "150", status=1)
    missing, equivalent = text.split("may be harmless")
    assert "solutions/list/main.c:7: if (x > 0) sum += x;" in missing
    assert "becomes if (x > 1) sum += x;" in missing
    assert "becomes if (x >= 0) sum += x;" in equivalent
    assert (ws.root / MANIFEST).read_text() == before

    verify(ws, "list", "--mutants", "--runs", "150", "--save")
    assert stored_case(ws, "mutant-7") == ("1\n1\n", "1\n")
    assert "x > 1" not in verify(ws, "list", "--mutants", "--runs", "20")


def test_survivors_are_listed_without_a_generator(ws):
    write_list_problem(ws, PAIRS, generator=None)
    text = verify(ws, "list", "--mutants")
    assert "no generator" in text and "becomes if (x > 1) sum += x;" in text


def test_a_mutant_that_compiles_to_the_same_program_is_no_survivor(ws):
    ws.problem("sum")
    ws.write("solutions/sum/main.c", SUM.replace("long a, b;", "long a, b, unused = 5;"))
    text = verify(ws, "sum", "--mutants")
    assert "1 fail a test case, 0 pass all test cases, 2 compile to the same program" in text
    assert "unused" not in text
