"""judge verify: generators, groups and scores, bounds, --refresh, --quick and --suggest-limit."""

import hashlib
import re

import pytest

from list_problem import (ADDS_ALL, CONSTANT, CRASHES, GENERATOR, REFERENCE, burning, listed_cases,
                          stored_case, write_list_problem)

PAIRS = [("2\n4 5\n", "9\n"), ("2\n4 -5\n", "4\n"), ("1\n-60\n", "0\n")]
SCORED = {"groups": [{"name": "easy", "points": 40}, {"name": "hard", "points": 60}],
          "cases": [{"name": "1", "group": "easy"}, {"name": "2", "group": "hard"},
                    {"name": "3", "group": "hard"}]}
# It fails unless its one argument is a seed.
SEED_ONLY = GENERATOR.replace("atoi(argv[2]) + 2;",
                              "atoi(argv[1]) % 50 + 1;\n  if (argc != 2) return 9;")
# A sleeper is TLE at no cost in CPU time.
SLEEPS = "#include <unistd.h>\n" + REFERENCE.replace("if (x > 0)", "if (x < 0) sleep(9);\n else")


def verify(ws, *arguments, status=0):
    return " ".join(ws.judge("verify", "list", *arguments, status=status).stdout.split())


def write_with(ws, source, expected, pairs=PAIRS, **manifest):
    write_list_problem(ws, pairs, generator=None, solutions={"other.c": expected}, **manifest)
    ws.write("solutions/list/other.c", source)


def test_named_generators_get_only_the_arguments_of_their_cases(ws):
    write_list_problem(ws, generator=None,
                       generators={"used": {"source": "a.c"}, "spare": {"source": "b.c"}},
                       cases=[{"name": "made", "generator": "used", "generate": ["50"]}])
    ws.write("problems/list/a.c", SEED_ONLY)
    ws.write("problems/list/b.c", SEED_ONLY)
    assert "stored the hash of 1 generated case" in verify(ws, "--repin")
    assert "chosen with --generate" in verify(ws, "--mutants")
    text = verify(ws, "--mutants", "--generate", "spare {seed}", "--runs", 40, status=1)
    assert "a test case is missing" in text
    ws.write("problems/list/a.c", SEED_ONLY.replace("atoi(argv[1])", "time(0)"))
    assert "problems/list/a.c gave two different inputs" in verify(ws, status=1)
    ws.write("problems/list/b.c", "unfinished")
    assert "b.c does not compile" in ws.judge("verify", status=2).stderr


def test_a_sha256_pin_is_renewed_as_one(ws):
    stale = f"{'0' * 64}-{'0' * 64}"
    write_list_problem(ws, generator=CONSTANT,
                       cases=[{"name": "made", "generate": ["1", "1"], "hash": stale}])
    assert "no longer matches its stored hash" in verify(ws, status=1)
    verify(ws, "--repin")
    assert listed_cases(ws)[0]["hash"] == "-".join(
        hashlib.sha256(text).hexdigest() for text in (b"1\n5\n", b"5\n"))


def test_a_group_brings_its_validator_arguments(ws):
    groups = [{"name": "easy", "points": 40, "validator_args": ["x"]}, SCORED["groups"][1]]
    write_list_problem(ws, PAIRS, generator=None, **{**SCORED, "groups": groups})
    ws.write("problems/list/validator.c", "int main(int argc, char** argv) { return argc > 1; }")
    text = verify(ws, status=1)
    assert "case 1: invalid input" in text and "1 error" in text


def test_partial_validation_is_not_called_valid(ws):
    write_list_problem(ws, generator=None)
    assert "all valid" in verify(ws)
    write_list_problem(ws, generator=None, partial_validation=True)
    text = verify(ws)
    assert "only some of the rules" in text and "all valid" not in text


def test_an_empty_group_and_a_case_outside_every_group_get_warnings(ws):
    write_list_problem(ws, PAIRS, generator=None, groups=SCORED["groups"],
                       cases=[{"name": "1", "group": "easy"}, {"name": "2", "sample": True}])
    text = verify(ws)
    assert "the subtask hard has no test case" in text and "40 of 100 points" in text
    assert "1 case in no subtask (a solution loses no points there): 3 " in text


@pytest.mark.parametrize("flags", [(), ("--quick",)])
@pytest.mark.parametrize("expected, status, finding", [
    ({"score": 40, "note": "adds all"}, 0, "WA, as expected, 40 of 100 points WA on 2"),
    ({"score": [10, 50], "note": "adds all"}, 0, "WA, as expected, 40 of 100 points"),
    ({"score": [50, 90], "note": "adds all"}, 1, "expected 50 to 90 points, got 40 of 100"),
], ids=range(3))
def test_a_score_is_checked_and_a_note_is_shown(ws, flags, expected, status, finding):
    write_with(ws, ADDS_ALL, expected, **SCORED)
    text = verify(ws, *flags, status=status)
    assert "other.c: " + finding in text and "note: adds all" in text


def test_a_score_needs_groups(ws):
    write_with(ws, ADDS_ALL, {"score": 40})
    assert "the problem has no subtasks" in verify(ws, status=1)


def test_an_advisory_case_counts(ws):
    cases = [{"name": "2", "advisory": True}]
    write_with(ws, ADDS_ALL, "WA", PAIRS[:2], cases=cases)
    assert "other.c: WA, as expected" in verify(ws)
    write_with(ws, ADDS_ALL, "AC", PAIRS[:2], cases=cases)
    assert "expected AC, got WA on 2" in verify(ws, status=1)


def test_an_advisory_case_earns_no_points(ws):
    write_with(ws, ADDS_ALL, {"some": ["WA"], "score": 10}, PAIRS[:2],
               groups=[{"name": "all", "points": 10}],
               cases=[{"name": "1", "group": "all"},
                      {"name": "2", "group": "all", "advisory": True}])
    assert "other.c: WA, as expected, 10 of 10 points" in verify(ws)


def test_an_attempt_may_be_wrong(ws):
    write_with(ws, ADDS_ALL, "AC", PAIRS[:2], attempt="other.c")
    assert "other.c is the attempt, which may be wrong, so it is not checked" in verify(ws)


def test_bounds_that_no_case_reaches_are_noted(ws):
    write_list_problem(
        ws, [("2\n1 2\n", "3\n"), ("3\n2 2 2\n", "6\n"), ("5\n2 3 2 3 2\n", "12\n")],
        generator=None, validator={"source": "validator.cpp", "args": ["9"]},
        groups=[{"name": "easy", "points": 1, "validator_args": ["3"]}],
        cases=[{"name": "1", "group": "easy"}, {"name": "2", "group": "easy"}])
    ws.write("problems/list/validator.cpp", """#include "testkit.h"
int main(int, char** argv) {
  testkit::Reader in;
  const long long n = in.integer("n", 1, std::atoi(argv[1]));
  in.newline();
  in.integerLine("a value", n, 1, n + 1);
  in.end();
}""")
    text = verify(ws)
    assert "validator: n is never 1 or 9 a value is never its highest allowed value ok" in text


def test_a_time_factor_is_applied_and_shown(ws):
    write_with(ws, burning(150), "AC", PAIRS[:1], limits={"time_ms": 100, "time_factors": {"c": 9}})
    text = verify(ws)
    assert "C has a time factor of 9, so its limit is 900 ms" in text
    assert text.endswith("2 of 2 solutions as expected")  # A count of warnings would follow.
    suggestion = verify(ws, "--suggest-limit")
    assert re.search(r'"time_ms": 100 slowest correct solution: other.c, 1\d ms', suggestion)


def test_refresh_fills_in_and_corrects_answers_but_spares_samples(ws):
    pairs = [("1\n1\n", "7\n"), ("1\n2\n", None), ("1\n3\n", "8\n"), ("1\n4\n", "4\r\n")]
    write_list_problem(ws, pairs, generator=None, cases=[{"name": "1", "sample": True}])
    text = verify(ws, "--refresh", status=1)
    assert 'refreshed 2 expected outputs 2: created 3: changed line 1 from "8" to "3"' in text
    assert "1 is a sample" in text
    assert [stored_case(ws, name)[1] for name in "1234"] == ["7\n", "2\n", "3\n", "4\r\n"]
    ws.write("testdata/list/3.out", "8\n")
    assert "1 expected output 1: changed" in verify(ws, "--refresh", "--case", "1", status=1)
    assert [stored_case(ws, name)[1] for name in "13"] == ["1\n", "8\n"]


def test_refresh_changes_nothing_when_it_refuses(ws):
    write_list_problem(ws, [("1\n1\n", "7\n"), *PAIRS], generator=None)
    ws.write("solutions/list/main.c", CRASHES)
    before = ws.snapshot()
    assert "no expected output was changed" in verify(ws, "--refresh", status=1)
    assert "matches" in ws.judge("verify", "--refresh", "--case", "x*", status=2).stderr
    assert ws.snapshot() == before
    ws.write("problems/list/problem.json", '{"format": 1, "attempt": "main.c"}')
    assert "only an attempt" in ws.judge("verify", "--refresh", "--case", "1", status=2).stderr
    assert stored_case(ws, "1")[1] == "7\n"


def test_quick_stops_at_the_first_timeout_and_a_long_wait_points_to_it(ws):
    write_with(ws, SLEEPS, "TLE", [(f"1\n-{i}\n", "0\n") for i in range(1, 11)],
               limits={"time_ms": 100})
    assert "10 runs waited for the time limit" in verify(ws, "--jobs", 1)
    assert "TLE, as expected TLE on 1 list verified" in verify(ws, "--quick")


def test_quick_goes_past_an_allowed_failure_to_the_expected_one(ws):
    pairs = [*PAIRS, ("1\n-61\n", "0\n")]
    both = CRASHES.replace("if (x > 0) ", "")
    write_with(ws, both, {"some": ["RE"], "allow": ["WA"]}, pairs)
    assert "WA on 2 RE on 3 list verified" in verify(ws, "--quick")
    write_with(ws, both, "RE", pairs)
    assert "expected RE, got WA on 2" in verify(ws, "--quick", status=1)
    write_with(ws, ADDS_ALL, {"some": ["RE"], "allow": ["WA"]}, pairs)
    assert "got only WA" in verify(ws, "--quick", status=1)


@pytest.mark.parametrize("right, slow, finding", [
    (110, 700, r'"time_ms": 400 slowest correct solution: main.c, 1\d\d ms'
               r'.* TLE solution: other.c, 7\d\d ms'),
    (150, 240, r"no time limit safely separates"),
], ids=["room", "none"])
def test_a_limit_is_suggested_even_if_the_present_one_is_too_low(ws, right, slow, finding):
    write_with(ws, burning(slow), "TLE", PAIRS[:1], limits={"time_ms": 20})
    ws.write("solutions/list/main.c", burning(right))
    assert re.search(finding, verify(ws, "--suggest-limit", status=1))


def test_flags_for_an_unknown_language_get_one_warning(ws):
    ws.problem(flags={"pyhton": ["-O"], "c": ["-O1"]})
    errors = ws.judge("verify", "sum").stderr
    assert errors.count("has flags for") == 1
    assert '"pyhton", but the judge knows no such language; did you mean "python"?' in errors
