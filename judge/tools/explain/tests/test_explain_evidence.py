"""Without a definite error, `--explain` leads to a line by what it saw the program do.

The programs are tiny, since the search for an edit runs each small change to them.
"""

import pytest

from explanations import C, explained, line_after, named_lines

TWO_LINES = {"pairs": [("", "é\nno\n")]}


@pytest.mark.parametrize("name, source, words, line", [
    ("a.c", C % 'puts("é");\nputs("nx");\nputs("z");', "the first wrong character", 4),
    ("a.c", C % 'puts("é");\nreturn 0;', "too short", 3),
    ("a.c", '#include <unistd.h>\nint main() {\nwrite(1, "é\\n", 3);\nwrite(1, "x", 1);\n}',
     "the first wrong character", 4),
    ("a.py", "print('é')\nx = [7]\nprint(x)\nprint()", "The values there are: x = [7]\n", 3),
    ("a.py", "import sys\nput = sys.stdout.buffer.write\nput(b'x')", "first wrong character", 3),
    ("a.py", "def main():\n    print()", "prints nothing", 1)])
def test_the_line_that_printed_is_named(ws, name, source, words, line):
    text = explained(ws, name, source, **TWO_LINES)
    assert words in text and line_after("prints ", text) == line, text


def test_cin_and_cout_are_followed_without_their_buffers(ws):
    text = explained(ws, "a.cpp", """#include <iostream>
char c; int main() { std::ios::sync_with_stdio(nullptr != &c);
std::cin >> c;
std::cout << c;
std::cin >> c;
std::cout << c;
}""", pairs=[("x", "xy")])
    assert line_after("because the input has ended", text) == 5
    assert line_after("This line prints", text) == 6


def test_a_named_output_file_is_followed(ws):
    source = C % 'FILE* out = fopen("o", "w");\nfputs("3\\n", out);\nfputs("x", out);'
    assert line_after("This line prints", explained(ws, "a.c", source, "--files", "i", "o")) == 5


def test_a_driver_that_prints_leads_to_the_function(ws):
    ws.write("main.c", "int f(), g();\n" + C % 'f(); printf("%d", g()); f();')
    source = "int f() { return 9; }\nint g() { return 9; }"
    text = explained(ws, "a.c", source, "--driver", "main.c")
    assert line_after("own code prints the first wrong character", text) == 2
    ws.write("main.py", "import solution\nprint(solution.g())\nsolution.f()")
    text = explained(ws, "a.py", "def f(): pass\ndef g():\n    return 9", "--driver", "main.py")
    assert line_after("own code prints the first wrong character", text) == 3


def test_a_driver_that_ends_the_run_is_quoted(ws):
    ws.write("main.c", "int f();\n" + C % 'if (f()) return fputs("f is out\\n", stderr), 1;')
    text = explained(ws, "a.c", "int f() { return 9; }", "--driver", "main.c")
    assert line_after("exit code 1 and this message: f is out", text) == 1


@pytest.mark.parametrize("name, source, words, line", [
    ("a.c", C % 'int a;\nscanf("%*d,%d", &a);', 'The next text is "2", on line 1 of the', 4),
    ("a.c", C % 'getchar();\nputs("");', 'never reads "2", on line 1 of the input', 3),
    ("a.c", C % 'freopen("x.dat", "r", stdin);\nchar s[9]; scanf("%s", s);', "stdin is closed", 4),
    ("a.py", "input()\nprint()", 'never reads "3", on line 2 of the input', 1)])
def test_a_failed_read_or_unread_input_is_named(ws, name, source, words, line):
    text = explained(ws, name, source, pairs=[("1 2\n3\n", "6\n")])
    assert words in text and named_lines(text)[0] == line, text


@pytest.mark.parametrize("loop", ["while (fgets(s, 9, stdin));", "for (; fgets(s, 9, stdin););"])
def test_a_read_that_is_meant_to_fail_is_not_named(ws, loop):
    text = explained(ws, "a.c", C % f'char s[9]; {loop}\nputs("x");')
    assert "The run-time checks find no error" in text and line_after("This line prints", text) == 4


@pytest.mark.parametrize("code, words", [
    ('long long a = 1LL << 40;\nprintf("%d", a);', "The compiler warns: format"),
    ('volatile long long a = 1LL << 40;\nint b = a;\nputchar(b);', "conversion"),
    ('long long a = 1LL << 40;\nprintf("%I64d", a);', "Write %lld")])
def test_a_warning_counts_where_the_numbers_are_large(ws, code, words):
    text = explained(ws, "a.c", C % code, pairs=[("", str(2 ** 40))])
    assert words in text and named_lines(text)[0] == 4, text
    if "%I64d" not in code:
        assert words not in explained(ws, "a.c", C % code, pairs=[("", "7")])


def test_an_unset_variable_is_named_without_advice(ws):
    text = explained(ws, "a.c", C % "int a;\nputchar(a);", pairs=[("", "x")])
    assert "before giving it a value" in text and named_lines(text)[0] == 4


def test_a_source_in_another_encoding_is_named(ws):
    text = explained(ws, "a.c", (C % 'puts("和");').encode("gbk"), pairs=[("", "和")])
    assert "Save it as UTF-8" in text and named_lines(text) == [3]


def test_the_wrong_form_of_an_answer_leads_to_the_line_that_prints_it(ws):
    text = explained(ws, "a.py", "print(*input())", pairs=[("ab", "ab")])
    assert named_lines(text) == [1]
