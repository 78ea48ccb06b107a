"""`judge verify` distrusts a problem's own checker and validator."""

import re

import pytest

CHECKER = "import sys\ngot, want = (open(path).read().split() for path in sys.argv[2:4])\n"
EMPTY, CUT, RANDOM = "that is empty", "whose last word is missing", "of random text"


@pytest.mark.parametrize("validator, wrong_if, warnings", [
    ("a, b = map(int, input().split())", "got != want", []),
    ("", "any(x != y for x, y in zip(got, want))",
     [f"the validator accepts an input {junk}" for junk in (EMPTY, CUT, RANDOM)]
     + [f"the checker accepts an output {junk}" for junk in (EMPTY, CUT)]),
    ("int(input().split()[0])", "not got or int(got[0]) != int(want[0])",
     [f"the validator accepts an input {CUT}",
      f"an output {RANDOM} gets JE, but it should get WA"])])
def test_junk_that_is_not_rejected_gets_a_warning(ws, validator, wrong_if, warnings):
    ws.problem(checker={"type": "testlib", "source": "c.py"}, validator={"source": "v.py"})
    ws.write("problems/sum/v.py", validator)
    ws.write("problems/sum/c.py", f"{CHECKER}sys.exit({wrong_if})\n")
    assert re.findall(r"(?m)^  warn +([^:\n]*)", ws.judge("verify").stdout) == warnings
