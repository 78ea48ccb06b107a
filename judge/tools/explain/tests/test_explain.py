"""`judge run --explain` names the cause of a failure, or says that it found none."""

import re
import shutil
import signal

import pytest

from beginners import BEGINNERS
from explanations import explanation
from fixtures import DIFFERENCE, SUM
from interactive_problems import guessing_problem
from misbehaviours import source_of
from python_driver import ADD_FUNCTION, new_python_exercise

PAIRS = [("3\n1 2 3", "6"), ("2\n2000000000 2000000000", "4000000000"),
         ("200000\n" + "7 " * 200_000, "1400000")]


def first_finding(ws, *arguments):
    """It is printed before the search for edits, so this stops the judge once a line is named."""
    with ws.start("run", *arguments, "--explain") as judge:
        text = ""
        for line in judge.stdout:
            text += line
            if re.search(r"\nWhy (?s:.*)\n    a\.\w+:\d+: .*\n\Z", text):
                judge.send_signal(signal.SIGINT)
    return text.partition("\nWhy ")[2].partition("  Changing this line")[0]


@pytest.mark.parametrize("name", BEGINNERS)
def test_a_beginners_fault_is_named(ws, name):
    ending, words, source = BEGINNERS[name]
    is_slow = words in ("of its time", "does not stop reading", "without a return",
                        "outside an array")
    ws.problem(pairs=PAIRS, limits={"time_ms": 400 if is_slow else 5000, "memory_mib": 64})
    ws.write(f"a.{ending}", source.replace("@", ""))
    text = first_finding(ws, "sum", f"a.{ending}", "--fail-fast", "--jobs", 1)
    assert words in text
    faulty = {n for n, line in enumerate(source.splitlines(), 1) if "@" in line}
    blamed = re.findall(rf"a\.{ending}:(\d+): (.*)", text)
    assert blamed, text
    for number, line in blamed:
        assert int(number) in faulty and line in source, text


@pytest.mark.needs("stress")
def test_a_large_input_gets_a_smaller_one(ws):
    ws.problem(pairs=[("5 5" + " " * 300, "10")], generator={"source": "g.c"})
    ws.write("a.py", "print(open(0).read()[0])")
    ws.write("problems/sum/g.c",
             '#include <stdio.h>\nint main(int n, char **v) { printf("%s %s\\n", v[2], v[2]); }')
    text = explanation(ws, "sum", "a.py")
    assert "a.py:1: " in text and "input\n1 1\n" in text and "judge stress sum a.py" in text


def test_a_drivers_line_is_not_taken_for_the_solutions(ws):
    ws.problem()
    ws.write("given/main.c", "int *f(void);\nint main() { return *f(); }")
    ws.write("main.c", "int *f(void) {\n  return 0;\n}")
    text = explanation(ws, "sum", "./main.c", "--driver", "given/main.c")
    assert "in the problem's own code" in text and "null" in text
    assert not re.search(r"main.c:\d", text)


def test_a_listed_mistake_is_named_only_if_every_case_agrees(ws):
    ws.problem(pairs=[("5 2", "7"), ("2 5", "7")],
               solutions={"minus.c": {"some": ["WA"], "note": "it subtracts"}})
    ws.write("solutions/sum/minus.c", DIFFERENCE)
    ws.write("a.py", "print(eval(input().replace(chr(32), '-')))")
    assert "as minus.c, which has this mistake: it subtracts" in explanation(ws, "sum", "a.py")
    ws.write("a.py", "print(3)")
    assert "minus.c" not in explanation(ws, "sum", "a.py", "--case", "1")


def test_a_missing_flush_is_told_from_a_read_too_many(ws):
    guessing_problem(ws, pairs=[("3", None)], limits={"time_ms": 100})
    ws.write("a.c", source_of(
        'for (int i = 1; !port; ++i) printf("%d\\n", i), scanf("%d", &port);'))
    assert "still in a buffer" in explanation(ws, "sum", "a.c")
    ws.write("a.c", SUM)
    text = explanation(ws, "sum", "a.c")
    assert "waits here for input" in text and "a.c:2: " in text and "buffer" not in text


@pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")
def test_a_java_exception_names_its_line(ws):
    ws.problem(limits={"time_ms": 9000})
    ws.write("my/Main.java",
             "class Main {\npublic static void main(String[] a) {\nSystem.out.print(a[0]);\n} }")
    assert "my/Main.java:3: System.out.print(a[0]);" in explanation(ws, "sum", "my/Main.java")
    ws.write("my/Main.java", "class Main { public static void main(String[] a) {} }")
    assert "cannot search for the wrong line in Java" in explanation(ws, "sum", "my/Main.java")


def test_nothing_is_explained_without_a_failure(ws):
    ws.problem()
    assert ws.judge("run", "sum", "--explain").stdout.splitlines()[-1].startswith("AC")
    assert "--json-file" in ws.judge("run", "sum", "--explain", "--json", status=2).stderr


def test_a_crash_under_a_driver_in_python_names_the_solutions_line(ws):
    new_python_exercise(ws)
    ws.write("crash.py", ADD_FUNCTION.replace("a + b", "a / 0"))
    assert "crash.py:2" in ws.judge("run", "sum", "crash.py", "--explain", status=1).stdout


@pytest.mark.parametrize("source", ["int main() { return *(volatile int*)0; }", DIFFERENCE],
                         ids=["a crash", "a wrong answer"])
def test_a_failure_has_one_next_step(ws, source):
    ws.problem()
    ws.write("a.c", source)
    output = ws.judge("run", "sum", "a.c", status=1).stdout
    assert re.findall("judge .*", output) == ["judge run sum a.c --case 1 --explain"]
