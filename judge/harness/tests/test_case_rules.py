"""Manifest keys that change how a case is made or counted."""

import hashlib

import pytest

from fixtures import SUM

ECHO_ARGUMENTS = "import sys\nprint(*sys.argv[1:])\n"


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_an_advisory_case_is_run_but_decides_nothing(ws):
    ws.problem(pairs=[], groups=[{"name": "all", "points": 10, "score": "sum"}], cases=[
        {"name": "ours", "input": "1 1", "output": "3", "advisory": True, "group": "all"},
        {"name": "theirs", "input": "1 2", "output": "3", "sample": True, "group": "all"}])
    [result] = ws.results("sum", "--fail-fast", status=0)
    assert (result["verdict"], result["score"]) == ("AC", 10)
    assert [(case["verdict"], case.get("advisory"), case.get("sample"))
            for case in result["cases"]] == [("WA", True, None), ("AC", None, True)]


def test_a_case_names_its_generator_and_may_be_pinned_by_sha256(ws):
    ws.write("problems/sum/echo.py", ECHO_ARGUMENTS)
    pins = {"right": ("1 2\n", "3\n"), "input": ("2 1\n", "3\n"), "answer": ("1 2\n", "4\n")}
    ws.problem(pairs=[], generators={"echo": {"source": "echo.py"}}, cases=[
        {"name": name, "generator": "echo", "generate": ["1", "2"],
         "hash": "-".join(map(sha256, texts))} for name, texts in pins.items()])
    right, other_input, other_answer = ws.results("sum")[0]["cases"]
    assert right["verdict"] == "AC"
    assert "generated input has changed" in other_input["message"]
    assert "output has changed" in other_answer["message"]


def test_a_time_factor_applies_to_its_language_alone(ws):
    ws.problem(limits={"time_ms": 2000, "time_factors": {"python": 2.5}})
    ws.write("sum.py", "print(sum(map(int, input().split())))")
    limits = [result["limits"] for result in ws.results("sum", "main.c", "sum.py")]
    assert [(each["time_ms"], each.get("time_factor")) for each in limits] == [
        (2000, None), (5000, 2.5)]
    assert ws.results("sum", "sum.py", "--time-ms", 3000)[0]["limits"]["time_ms"] == 3000


# Pass 1 gets a number and must double it; pass 2 gets that and must add one.
TWO_PASSES = """
import os, sys
number, folder = int(open(sys.argv[1]).read().split()[1]), sys.argv[3]
if "talk" in sys.argv:
    print(open(sys.argv[1]).read().strip(), flush=True)
assert not os.path.exists(folder + "nextpass.in")
if os.path.exists(folder + "state") and "endless" not in sys.argv:
    sys.exit(42 if int(input()) == number + 1 else 43)
if int(input()) != 2 * number and "endless" not in sys.argv:
    sys.exit(43)
open(folder + "state", "w").close()
open(folder + "nextpass.in", "w").write(f"second {2 * number}\\n")
sys.exit(42)
"""
SOLUTION = """
import os
step, number = input().split()
assert not os.path.exists("memory")
open("memory", "w").close()
print(2 * int(number) if step == "first" else int(number) + %d)
"""


@pytest.mark.parametrize("role, args", [("checker", []), ("interactor", ["talk"])])
def test_each_pass_is_judged(ws, role, args):
    ws.write("problems/sum/check.py", TWO_PASSES)
    ws.problem(pairs=[("first 5\n", None)], passes=2,
               **{role: {"type": "kattis", "source": "check.py", "args": args}})
    right, wrong = ws.results("sum", ws.write("a.py", SOLUTION % 1), ws.write("b.py", SOLUTION % 2))
    assert (right["verdict"], wrong["verdict"]) == ("AC", "WA")
    assert wrong["cases"][0]["message"].startswith("pass 2: ")
    assert wrong["cases"][0]["input"] == "second 10\n"


@pytest.mark.parametrize("passes", [1, 2])
def test_a_pass_too_many_is_the_checkers_fault(ws, passes):
    ws.write("problems/sum/check.py", TWO_PASSES)
    ws.problem(pairs=[("first 5\n", "")], passes=passes,
               checker={"type": "kattis", "source": "check.py", "args": ["endless"]})
    [case] = ws.results("sum", ws.write("a.py", SOLUTION % 1))[0]["cases"]
    assert (case["verdict"], case["message"]) == ("JE", f"the checker asked for pass {passes + 1}")


def test_an_attempt_is_judged_but_gives_no_answers(ws):
    ws.problem()
    ws.write("solutions/sum/main.cpp", SUM)
    ws.write("problems/sum/problem.json", '{"format": 1, "attempt": "main.cpp"}')
    assert ws.results("sum", status=0)[0]["solution"] == "solutions/sum/main.cpp"
    assert "no reference" in ws.judge("add", "sum", "more", stdin="2 2\n", status=2).stderr
