"""`--explain` ranks lines by the edits that help on them."""

import pytest

from explanations import C, explained, explanation, line_after, named_lines
from manual import follow_page

READ = 'long a, b; scanf("%ld %ld", &a, &b);\n'
ALL_PASS = "Changing this line makes every case pass."


@pytest.mark.parametrize("name, source, change", [
    ("a.c", C % (READ + 'a -= b;\nprintf("%ld", a);'), "a += b;"),
    ("a.py", "a, b = map(int, input().split())\n\n\na -= b  # a - b\nprint(a)", "a += b  # a - b")])
def test_an_edit_is_shown_only_on_request_and_never_made(ws, name, source, change):
    text = explained(ws, name, source, pairs=[("1 2", "3"), ("4 9", "13")])
    assert line_after(ALL_PASS, text) == 4 and change not in text
    assert named_lines(text) == [4, 5]
    assert f"The changed line: {change}\n" in explanation(ws, "sum", name, "-v")
    assert (ws.root / name).read_text() == source


def test_the_evidence_counts_all_cases_even_if_one_was_asked_for(ws):
    pairs = [("", "3"), ("", "3"), ("", "3"), ("", "x"), ("", "2")]
    text = explained(ws, "a.c", C % 'printf("%d", 2);', "--case", "1", pairs=pairs)
    assert "Changing this line fixes 3 of the 4 failing cases, but breaks 1 passing case." in text


def test_an_edit_that_only_makes_the_output_better_points_to_its_line(ws):
    source = C % 'int n = 1;\nprintf("%d\\n", n * 7);\nputs("x");'
    text = explained(ws, "a.c", source, pairs=[("", "14\ny")])
    assert line_after("makes more of the output right in the failing case", text) == 3


def test_only_the_real_build_shows_that_every_case_passes(ws):
    # The build that holds many edits is not optimised, so only there does the edit 1 to 2 help.
    source = "static inline int is_optimised(int x) { return __builtin_constant_p(x); }\n" + C % (
        'int n = 1;\nputchar(65 + (n * n * n > 7) + 9 * is_optimised(0) * (n * n > 3));')
    ws.problem(pairs=[("", "B")])
    ws.write("a.c", source)
    text = explanation(ws, "sum", "a.c", "-v")
    assert line_after(ALL_PASS, text) == 5 and "int n = 2;" not in text


def test_the_search_goes_on_after_a_sanitizers_finding(ws):
    source = C % (READ + 'volatile int big = 2147483647; big += 1;\na -= b;\nprintf("%ld", a);')
    text = explained(ws, "a.c", source, pairs=[("1 2", "3"), ("4 9", "13")])
    assert line_after("signed integer overflow", text) == 4 and line_after(ALL_PASS, text) == 5


def test_a_loop_that_never_ends_on_a_short_input_gets_an_edit(ws):
    ws.problem(pairs=[("", "3")], limits={"time_ms": 100})
    ws.write("a.c", C % 'volatile int i = 0, step = 0;\nwhile (i < 3) i += step;\nputchar(48 + i);')
    assert ALL_PASS in explanation(ws, "sum", "a.c")


def test_an_edit_of_a_declaration_is_built_alone(ws):
    text = explained(ws, "a.c", C % 'float x = 16777217;\nprintf("%.0f", x * 3);', "-v",
                     pairs=[("", "50331651")])
    assert line_after(ALL_PASS, text) == 3 and "double x" in text


def test_an_unset_array_is_found_without_a_warning(ws):
    ws.write("main.c", """#include <stdio.h>
int g(void);
int show(char* a) { return putchar('a' + a[50]); }
void soil(void) { volatile char a[999]; for (int i = 0; i < 999; ++i) a[i] = 1; }
int main() { void (*volatile call)(void) = soil; call(); g(); }""")
    source = "int show(char*);\nint g(void) {\n  char a[99];\n  return show(a);\n}"
    text = explained(ws, "a.c", source, "--driver", "main.c", pairs=[("", "a")])
    assert "a.c:3: char a[99];\n  A variable on this line is used before it has a value." in text


def test_an_exit_code_leads_to_the_line_that_sets_it(ws):
    text = explained(ws, "a.c", C % 'puts("3");\nreturn 1;')
    assert "exit code 1" in text and line_after(ALL_PASS, text) == 4


def test_a_function_in_cpp_with_macros_and_a_header_gets_its_line(ws):
    # An edit such as `x % n` does not compile, and must not take the other edits with it.
    ws.write("main.c", "int total(int);\n" + C % 'int n; scanf("%d", &n); printf("%d", total(n));')
    ws.write("step.h", "inline int step(int i) {\n  return i - i * i;\n}")
    source = """#include "step.h"
#define rep(i, n) for (int i = 0; i < (n); ++i)
extern "C" int total(int n) {
  double x = 1; int sum = n % 1;
  auto add = [&](int k) { sum += k * x; };
  rep(i, n) add(step(i));
  return sum;
}"""
    text = explained(ws, "a.cpp", source, "--driver", "main.c", pairs=[("3", "8"), ("5", "40")])
    assert f"{ALL_PASS}\n    step.h:2: " in text


def test_the_next_step_is_the_shortest_failing_case(ws):
    pairs = [("100 200", "x"), ("1", "1"), ("1 2", "x")]
    text = explained(ws, "a.py", "print(1)", pairs=pairs)
    assert text.endswith("next: judge run sum a.py --case 3\n")


def test_the_manuals_example_prints_what_it_shows(ws):
    assert follow_page(ws, "explain.md")[-1] == ("judge run sum.c --explain", 1)


@pytest.mark.parametrize("start", [
    "", "import atexit, os; print = lambda x: atexit.register(os.write, 1, b'%d' % x)"],
    ids=["edits share a process", "they cannot, since it prints at exit"])
def test_python_edits_that_crash_or_never_end_do_not_hide_the_fix(ws, start):
    source = start + "\nn = int(open(0).read())\nwhile n > 9:\n    n //= 11\nprint(n)"
    text = explained(ws, "a.py", source, pairs=[("10", "1"), ("990", "9"), ("50", "5")])
    assert line_after(ALL_PASS, text) == 4
