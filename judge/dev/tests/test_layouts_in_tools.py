"""The tools take a source file with its cases beside it, and `--tests`."""

import pytest

from fixtures import DIFFERENCE, SUM
from terminal import on_terminal


@pytest.fixture
def folder(ws):
    for name, text in {"A.c": DIFFERENCE, "A_input0.txt": "5 1\n", "A_output0.txt": "6\n",
                       "t/1.in": "9 1\n", "t/1.out": "10\n"}.items():
        ws.write(name, text)
    return ws


@pytest.mark.needs("exec")
def test_exec_takes_a_case(folder):
    assert folder.judge("exec", "A.c", "--case", "A0").stdout == "4\n"
    assert folder.judge("exec", "--tests", "t", "A.c", "--case", "1").stdout == "8\n"


@pytest.mark.needs("stress")
@pytest.mark.parametrize("flags", [[], ["--tests", "t"]])
def test_stress_finds_its_programs_beside_the_file(folder, flags):
    folder.write("brute.c", SUM)
    folder.write("gen.c", '#include <stdio.h>\nint main() { puts("1 2"); }')
    output = folder.judge("stress", "A.c", *flags, status=1).stdout
    assert f"this search: {' '.join(['judge stress A.c', *flags])} --seed" in output


@pytest.mark.needs("explain")
def test_explain_names_the_line(folder):
    assert "A.c:2" in folder.judge("run", "A.c", "--explain", status=1).stdout


@pytest.mark.needs("watch")
def test_watch_follows_the_source_and_its_cases(folder):
    with on_terminal(folder, "run", "A.c", "--watch", NO_COLOR="1") as screen:
        screen.until("0 of 1 case passed")
        folder.write("A_output0.txt", "4\n")
        screen.until("1 of 1 case passed")
        folder.write("A.c", SUM)
        screen.until("0 of 1 case passed")
