"""A driver in Python, which imports the student's file as `solution`."""

from fixtures import SUM
from python_driver import ADD_FUNCTION, new_python_exercise


def test_it_is_the_program_that_runs(ws):
    new_python_exercise(ws)
    ws.write("parts/main.py", "from helper import add\n")
    ws.write("parts/helper.py", ADD_FUNCTION)
    files = [ws.write("my work.py", ADD_FUNCTION), ws.write("solution.py", ADD_FUNCTION), "parts",
             ws.write("whole.c", SUM), ws.write("wrong.py", ADD_FUNCTION.replace("+", "-")),
             ws.write("crash.py", ADD_FUNCTION.replace("a + b", "a / 0"))]
    results = ws.results("sum", *files)
    assert [result["verdict"] for result in results] == ["AC"] * 4 + ["WA", "RE"]
    ws.judge("submit", "sum")
    assert "only the functions" in ws.judge("submit", "sum", "whole.c", status=1).stderr


def test_a_driver_in_another_language_is_refused(ws):
    ws.problem(driver={"source": "Main.java"})
    ws.write("problems/sum/Main.java", "")
    assert "must be a C, C++ or Python file" in ws.judge("run", "sum", status=2).stderr
    ws.judge("list", "sum")
