"""Causes of a compile error or a crash that the judge finds by an experiment."""

import re
from pathlib import Path

import pytest

OVERCOMMITS = Path("/proc/sys/vm/overcommit_memory").read_text().strip() == "1"


@pytest.mark.skipif(OVERCOMMITS, reason="this system refuses no allocation")
@pytest.mark.parametrize("name, source, words", [
    ("a.c", "#include <stdlib.h>\nint main() { *(volatile char*)malloc(8000L << 30) = 1; }",
     "the program asked for a block of"),
    ("a.c", "volatile char a[8000L << 30];\nint main() { return a[0]; }",
     "the program's global arrays take"),
    ("a.py", "a = [0] * (1000 << 30)", "the program asked for a block of")])
def test_a_huge_allocation_is_named_with_the_limit(ws, name, source, words):
    ws.problem()
    ws.write(name, source)
    [case] = ws.results("sum", name, status=1)[0]["cases"]
    assert re.fullmatch(rf"{words} 81920[\d.]+ MiB, but the memory limit is 256 MiB", case["hint"])


def test_an_allocation_that_succeeded_is_not_blamed_for_a_crash(ws):
    ws.problem()
    ws.write("a.c", "#include <stdlib.h>\nchar* volatile p;\n"
                    "int main() { p = malloc(300 << 20); p = 0; return *p; }")
    assert "an invalid pointer" in ws.judge("run", "sum", "a.c", status=1).stdout


@pytest.mark.parametrize("name, source, standard", [
    ("a.cpp", "int concept = 0;\nint main() { return concept; }", "c++17"),
    ("a.cpp", "static_assert(__cplusplus > 202002);\nint main() {}", "c++23"),
    ("a.cpp", "void f() throw(int) {}\nint main() {}", "c++14"),
    ("a.c", "int restrict;\nint main() { return restrict; }", "gnu89")])
def test_a_standard_that_accepts_the_source_is_named(ws, name, source, standard):
    ws.problem(pairs=[("", "")])
    ws.write(name, source)
    assert ws.judge("run", "sum", name, status=1).stderr == \
        f"judge: your program compiles with --std {standard}\n"
    ws.judge("run", "sum", name, "--std", standard)


def test_no_standard_is_named_for_a_plain_mistake(ws):
    ws.problem()
    ws.write("a.cpp", "int main() { oops }")
    assert ws.judge("run", "sum", "a.cpp", status=1).stderr == ""


def test_the_reference_need_not_compile_with_the_standard_of_the_flag(ws):
    ws.problem(pairs=[], generator={"source": "gen.py"}, cases=[{"name": "g", "generate": []}])
    ws.write("problems/sum/gen.py", "print(1, 2)")
    ws.write("solutions/sum/main.c", '#include <stdio.h>\nint main() { for (int i = 3; i < 4; ++i) '
                                     'printf("%d\\n", i); }')
    ws.write("a.c", '#include <stdio.h>\nint main() { puts("3"); return 0; }')
    ws.judge("run", "sum", "a.c", "--std", "c89")


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_a_forgotten_include_of_the_drivers_header_comes_first(ws, name):
    ws.problem(driver={"source": "driver.c", "headers": ["function.h"]})
    ws.write("problems/sum/function.h", "typedef struct { int a, b; } Pair;\n")
    ws.write("problems/sum/driver.c", "int main() {}\n")

    def first_line(source):
        ws.write(name, source)
        return ws.results("sum", name, status=1)[0]["compiler_output"].splitlines()[0]

    assert first_line("int add(Pair p) { return p.a + p.b + oops; }").startswith(
        f'{name}:1: error: add the line #include "function.h"')
    assert "oops" in first_line("int sum = oops;")
