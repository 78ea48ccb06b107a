"""Rounds from the browser to the hand-in."""

import re

import pytest

from companion import receive
from fixtures import DIFFERENCE, SUM, needing
from manual import follow_page
from packages import manifest_of, message

ADD = "print(sum(map(int, input().split())))\n"
GEN = '#include <stdio.h>\nint main(int n, char** v) { printf("%.3s %s\\n", v[1], v[2]); }\n'


def send_round(ws, number, *titles, group=None, **changes):
    address = f"https://example.org/contest/{number}/problem/"
    return receive(ws, *(message(title, group=group or f"Round {number}",
                                 url=address + title.split(".")[0], **changes)
                         for title in titles), flags=["--language", "c"])


def named(ws, typed):
    return ws.judge("show", typed).stdout.splitlines()[0]


@pytest.mark.needs("listen", "edit")
def test_a_label_names_a_problem_of_the_latest_round(ws):
    send_round(ws, 1, "A. Сумма", "B. Circle", "C. Guess")
    assert "judge run B2" in send_round(ws, 2, "A. Разность", "B1. Trees", "B2. Trees")
    assert ws.judge("list", "--names").stdout.split() == [
        "1-a", "2-a", "b-circle", "b1-trees", "b2-trees", "c-guess"]
    assert [named(ws, typed) for typed in ("a", "A", "b2", "1-a", "c-")] == [
        "A. Разность", "A. Разность", "B2. Trees", "A. Сумма", "C. Guess"]
    assert "C of an earlier contest, type c-guess" in ws.judge("submit", "c", status=2).stderr
    assert re.search(r"Round 1\n.*\nA +1-a .*\n(.*\n)+Round 2 \(latest contest.*\n.*\nA +2-a",
                     ws.judge("list").stdout)

    ws.judge("mv", "a", "difference")
    ws.write("solutions/difference/main.c", SUM)
    assert "problem A. Разность\n  https://example.org/contest/2/problem/A\n" in ws.judge(
        "submit", "a").stdout
    send_round(ws, 1, "B. Circle")
    assert named(ws, "a") == "A. Сумма"


@pytest.mark.needs("listen")
def test_two_rounds_of_one_name_stay_apart(ws):
    send_round(ws, 1, "A. Sum", "B. Sum", group="Site")
    send_round(ws, 2, "A. Sum", group="Site")
    receive(ws, message("Practice", group="Archive"))
    assert ws.results("A")[0]["problem"] == "a-sum-2"
    ws.judge("run", "B", status=2)


@pytest.mark.needs("listen")
def test_new_problems_compare_tokens(ws):
    send_round(ws, 1, "A. Pair", tests=[{"input": "", "output": "1 2\n"}])
    assert manifest_of(ws, "a-pair")["attempt"] == "main.c"
    ws.judge("run", "a", ws.write("a.py", "print(1)\nprint(2)\n"))


@pytest.mark.needs("listen", "exec")
def test_submit_checks_what_it_can(ws):
    send_round(ws, 1, "A. Guess", interactive=True)
    assert "judge exec a-guess" in ws.judge("run", "a", status=2).stderr
    assert "not run, because a-guess has no interactor" in ws.judge("submit", "a").stderr
    ws.write("solutions/a-guess/main.c", "int main() { return oops; }\n")
    for flags, status in [([], 1), (["--force"], 0)]:
        assert "oops" in ws.judge("submit", "a", *flags, status=status).stdout

    ws.problem(pairs=[("1 2\n", None), ("1 0\n", "1\n")])
    assert "not checked: 1\n" in ws.judge("submit", "sum", ws.write("a.c", DIFFERENCE)).stderr
    ws.judge("submit", "sum", ws.write("a.py", "print(1)\nexit(input() == '1 2')\n"), status=1)


@pytest.mark.needs("edit")
def test_one_broken_problem_stops_no_other(ws):
    ws.problem()
    ws.problem("gone", attempt="main.cpp")
    ws.problem("empty", pairs=[])
    assert re.search(r"gone .*error: see below", ws.judge("list", status=2).stdout)
    done = ws.judge("run", status=2)
    assert "AC  1 of 1 case passed" in done.stdout
    assert "judge set gone --attempt" in done.stderr and "empty has no test cases" in done.stderr


@pytest.mark.needs("stress")
def test_stress_names_the_files_to_write_and_then_uses_them(ws):
    ws.judge("new", "p", "--language", "c")
    ws.write("solutions/p/main.c", DIFFERENCE)
    said = ws.judge("stress", "p", status=2).stderr
    assert all(part in said for part in ("solutions/p/gen.py", "SEED SIZE", "solutions/p/brute.py"))
    ws.write("problems/p/gen.c", GEN)
    assert "gen.py" not in ws.judge("stress", "p", status=2).stderr
    ws.write("solutions/p/brute.c", SUM)
    assert ws.judge("stress", "p", status=1).stdout.startswith(
        "The inputs come from problems/p/gen.c\n"
        "The expected outputs come from solutions/p/brute.c\n")
    ws.write("solutions/p/brute.py", ADD)
    assert "choose one with --against" in ws.judge("stress", "p", status=2).stderr


@pytest.mark.needs("stress")
def test_stress_ends_where_the_brute_force_gets_too_slow(ws):
    ws.write("main.c", SUM)
    ws.write("gen.c", GEN)
    ws.write("brute.c", "#include <time.h>\n" + SUM.replace(
        "printf", "while (b > 8 && clock() < 9 * CLOCKS_PER_SEC) {} printf"))
    said = ws.judge("stress", "main.c", "--time-ms", 100, "--runs", 60, "--seed", 1, "-j", 1).stdout
    assert "No failure" in said and "brute.c is too slow for `generator" in said


@pytest.mark.parametrize("command", ["submit", needing("bundle", "bundle")])
def test_python_with_a_helper_gets_one_message(ws, command):
    ws.problem()
    ws.write("helper.py", "")
    ws.write("a.py", "import sys, helper as h\n" + ADD)
    assert "imports helper.py, but a site takes only one file" in ws.judge(
        command, "sum", "a.py", status=2).stderr
    ws.write("a.py", "try:\n    import helper\nexcept ImportError:\n    pass\n" + ADD)
    ws.judge(command, "sum", "a.py")


@pytest.mark.parametrize("model, status", [
    (SUM, 0),
    ("long add(long a, long b) { return a + b; }\n#ifdef LOCAL\nint main() {}\n#endif\n", 1)])
def test_a_site_with_a_driver_takes_a_whole_program_if_its_model_is_one(ws, model, status):
    ws.problem(driver={"source": "driver.c"})
    ws.write("problems/sum/driver.c", "long add(long, long);\n" + SUM.replace("a + b", "add(a, b)"))
    ws.write("solutions/sum/main.c", model)
    ws.judge("submit", "sum")
    ws.judge("submit", "sum", ws.write("a.c", SUM), status=status)


@pytest.mark.needs("listen", "edit", "explain", "stress")
def test_the_manuals_round(ws):
    tests = {"A. Circle": ("1\n", "3.141592654\n"), "B. Largest": ("3\n1 5 2\n", "5\n")}
    receive(ws, *(message(title, group="Round 7", url="https://example.org/7/" + title[0],
                          tests=[{"input": text, "output": answer}])
                  for title, (text, answer) in tests.items()), flags=["--language", "python"])
    assert [status for _, status in follow_page(ws, "contest.md")] == [0, 1, 0, 0, 0, 1, 0, 0]
