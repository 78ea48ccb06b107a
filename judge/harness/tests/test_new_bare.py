"""judge new --bare, and adding cases where the only solution is an attempt."""

import json
import os

import pytest

from fixtures import SUM
from terminal import on_terminal

DRIVER = ('#include <stdio.h>\n#include "lib/hw.h"\n'
          'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", add(a, b)); }\n')
CHECKER = '#include "verdict.h"\nint main() { return VERDICT; }\n'


def set_template(ws, name, text):
    template = ws.write(f"../{name}", text).resolve()
    ws.write("../config/judge/config.json", json.dumps({"format": 1, "template": str(template)}))
    return template


def manifest(ws):
    return json.loads((ws.root / "problems/p/problem.json").read_text())


def test_one_command_sets_up_a_homework_of_functions(ws):
    given = [ws.write("main.c", DRIVER), ws.write("lib/hw.h", "int add(int a, int b);\n"),
             ws.write("in", b"\xef\xbb\xbf1 2\r\n"), ws.write("out", "3\r\n")]
    set_template(ws, "whole.c", SUM)
    done = ws.judge("new", "p", "--driver", "main.c", "--sample", "in", "out")
    assert "it is a whole program" in done.stderr
    for file in given:
        file.unlink()
    with (ws.root / "solutions/p/main.c").open("a") as attempt:
        attempt.write("int add(int a, int b) { return a + b; }\n")
    cases = ws.results("p", "--samples", status=0)[0]["cases"]
    assert [(case["name"], case["verdict"]) for case in cases] == [("sample-1", "AC")]
    assert (ws.root / "testdata/p/sample-1.in").read_bytes() == b"1 2\n"


def test_a_driver_in_another_language_is_refused(ws):
    ws.write("A.java", "class A {}\n")
    spoiling = {**ws.environment, "MALLOC_PERTURB_": "1"}  # Shows a read of freed memory.
    done = ws.judge("new", "p", "--driver", "A.java", status=2, env=spoiling)
    assert "--driver takes a source file in C, C++ or Python" in done.stderr


def test_a_checker_is_copied_with_its_headers(ws):
    given = [ws.write("check.c", CHECKER), ws.write("verdict.h", "#define VERDICT 0\n")]
    ws.write("in", "1 2\n")
    ws.judge("new", "p", "--checker", "check.c", "--sample", "in", "in", "--language", "c")
    for file in given:
        file.unlink()
    ws.judge("run", "p")  # The empty program prints nothing, which only this checker accepts.


@pytest.mark.parametrize("flags, stored", [
    (("--bare",), {"attempt": "main.cpp"}),
    (("--tolerance", "1e-6"),
     {"attempt": "main.cpp", "checker": {"type": "float", "absolute": 1e-6, "relative": 1e-6}}),
    (("--files", "a.in", "a.out", "--language", "java"),
     {"attempt": "Main.java", "input_file": "a.in", "output_file": "a.out"}),
    (("--interactor", "talk.c", "--language", "pypy"),
     {"attempt": "main.py", "prefer_pypy": True,
      "interactor": {"type": "testlib", "source": "interactor/talk.c"}}),
])
def test_the_flags_are_stored_and_there_is_no_toy_problem(ws, flags, stored):
    ws.write("talk.c", SUM)
    ws.judge("new", "p", *flags)
    assert manifest(ws) == {"format": 1, "title": "p", **stored,
                            "limits": {"time_ms": 1000, "memory_mib": 256}}
    assert os.listdir(ws.root / "solutions/p") == [stored["attempt"]]
    assert ws.judge("list", "p").stdout == "no test cases yet\n"


def test_the_template_is_the_starting_file(ws):
    template = set_template(ws, "start.py", "import sys\r\n")
    ws.judge("new", "p", "--bare")
    assert (ws.root / "solutions/p/main.py").read_bytes() == b"import sys\r\n"
    ws.judge("new", "q", "--language", "c")
    assert os.listdir(ws.root / "solutions/q") == ["main.c"]
    template.unlink()
    assert "start.py is not a file" in ws.judge("new", "r", "--bare", status=2).stderr


@pytest.mark.parametrize("flags, cause", [
    (("--sample", "absent", "absent"), "absent"), (("--checker", "absent"), "absent"),
    (("--language", "cobol"), "cobol"),
])
def test_a_refusal_leaves_nothing(ws, flags, cause):
    assert cause in ws.judge("new", "p", *flags, status=2).stderr
    assert list(ws.root.iterdir()) == []


def test_an_attempt_supplies_no_answer(ws):
    ws.judge("new", "p", "--bare")
    assert "your own solution" in ws.judge("add", "p", stdin="1 2\n", status=2).stderr
    ws.write("t/1.in", "1 2\n")
    assert "no expected output for 1" in ws.judge("add", "p", "--from", "t").stderr
    assert os.listdir(ws.root / "testdata/p") == ["1.in"]


@pytest.mark.parametrize("answer, stored", [(b"3\n", ["case-1.in", "case-1.out"]),
                                            (b"", ["case-1.in"])])
def test_a_terminal_is_asked_for_the_input_and_then_the_answer(ws, answer, stored):
    ws.judge("new", "p", "--bare")
    with on_terminal(ws, "add", "p") as screen:
        for part, pasted in [("input", b"1 2\n"), ("expected output", answer)]:
            screen.until(f"paste the {part}")
            os.write(screen.fd, pasted + b"\x04")
        screen.until("Added case")
    folder = ws.root / "testdata/p"
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == dict(
        zip(stored, [b"1 2\n", answer]))
