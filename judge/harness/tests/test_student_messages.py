"""Messages for the slips that students make around drivers."""

import re

import pytest

from fixtures import SUM

DRIVER = "long add(long, long);\n" + SUM.replace("a + b", "add(a, b)")
ADD = "long add(long a, long b) { return a + b; }\n"


def hints(output):
    return re.findall(r"(?m)^hint: (.*)", output)


@pytest.mark.parametrize("name, source, hint", [
    ("a.c", ADD.replace("add", "ad"), 'add is not defined. Your code has "ad", which may be a '
                                      'typing mistake'),
    ("a.c", "", "add is not defined. Your code must define it"),
    ("a.cpp", ADD, 'add is not defined. The driver is in another language, so the C++ code must '
                   'declare it with extern "C"')])
def test_a_missing_function_is_named_without_the_linkers_words(ws, name, source, hint):
    ws.problem()
    ws.write("main.c", DRIVER)
    ws.write(name, source)
    output = ws.judge("run", "sum", name, "--driver", "main.c", status=1).stdout
    assert hints(output) == [hint]
    assert re.findall(r"collect2|\w+\.[ao]\b", output) == []  # The linker, and the files it got.


@pytest.mark.parametrize("problem, name, source, hint", [
    ("banknotes", "a.cpp", '#include <stack>\n#include "function.h"\nusing namespace std;\n'
     "void shot(stack* A, stack* B, long long* C) {}", "Remove the line `using namespace"),
    ("cards", "a.c", '#include "function.h"\nint party(player* A, player* B, char* w) {}',
     "party must have exactly the same types"),
    ("cards", "a.cpp", '#include "function.h"\nint party(player*, player*, char*) { return 0; }',
     "party must have exactly the same types")])
def test_a_clash_with_the_header_gets_one_hint(ws, repository, problem, name, source, hint):
    found, = hints(repository.judge("run", problem, ws.write(name, source), status=1).stdout)
    assert hint in found


def test_a_type_that_only_the_driver_declares_gets_a_remedy_that_works(ws):
    ws.problem()
    ws.write("main.c", "typedef long Big;\n" + DRIVER)
    ws.write("a.c", ADD.replace("long", "Big"))
    found, = hints(ws.judge("run", "sum", "a.c", "--driver", "main.c", status=1).stdout)
    assert found.startswith("Big is declared in the driver main.c")
    assert "Copy the declaration" in found
    ws.write("a.c", "typedef long Big;\n" + ADD.replace("long", "Big"))
    ws.judge("run", "sum", "a.c", "--driver", "main.c")


def test_the_teachers_file_is_not_taken_for_the_solution(ws):
    ws.write("main.c", DRIVER)
    ws.write("in", "1 2")
    ws.write("out", "3")
    started = ws.judge("new", "hw", "--driver", "main.c", "--sample", "in", "out").stdout
    assert "Write solutions/hw/main.c," in started
    errors = ws.judge("run", "hw", "main.c", status=1).stderr
    assert "main.c is the driver" in errors
    assert "write your functions in solutions/hw/main.c" in errors
