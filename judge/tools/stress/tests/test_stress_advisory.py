"""`judge stress`, and inputs that a validator's `strict_args` reject."""

import re

from list_problem import ADDS_ALL, REFERENCE, listed_cases, stored_case
from strict_problem import write_strict_problem

WRONG_BELOW_90 = REFERENCE.replace("x > 0", "x > 0 || x < -90")


def test_stress_passes_over_such_inputs_unless_it_is_given_the_call(ws):
    write_strict_problem(ws)
    ws.write("a.c", WRONG_BELOW_90)
    search = ("stress", "list", "a.c", "--seed", 1, "--runs", 40)
    output = ws.judge(*search).stdout
    assert "No failure" in output
    call, = re.findall(r"Skipped \d+ inputs .* advisory .* --generate '(.*)'", output)
    ws.judge(*search, "--generate", call, "--save", "found", status=1)
    assert listed_cases(ws) == [{"name": "found", "advisory": True}]


def test_shrinking_does_not_make_an_input_advisory(ws):
    write_strict_problem(ws)
    ws.write("a.c", ADDS_ALL)
    ws.judge("stress", "list", "a.c", "--seed", 1, "--shrink-seconds", 120, "--save", "found",
             status=1)
    assert sorted(stored_case(ws, "found")[0].split()) == ["-1", "0", "2"]
    assert listed_cases(ws) == [{"name": "found"}]
