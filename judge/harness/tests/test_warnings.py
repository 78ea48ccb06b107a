"""What a build says besides yes or no: warnings, hints, and the one line that names an error."""

import pytest

from fixtures import SUM

UNSET = SUM.replace('a + b);', 'a + b); int unset; if (unset > 5) puts("");')
NOISY = "static int spare(int unused) { int idle; return 0; }\n" + SUM.replace(
    "a + b", "a + b + (a > sizeof a)")


def plain(messages):
    """A GCC that was built without translations has only these quotes."""
    return messages.replace("\u2018", "'").replace("\u2019", "'")


def build(ws, name, source, **manifest):
    ws.problem(**manifest)
    result = ws.results("sum", ws.write(name, source))[0]
    return result["verdict"], result.get("compiler_output", "")


@pytest.mark.parametrize("source, warning", [
    (UNSET, "uninitialized]"),
    (SUM.replace("&b", "b"), "-Wformat"),
    (SUM.replace("printf", "if (a = 0); printf"), "-Wempty-body"),
    (SUM.replace("printf", "// \x94\\\nb = 0;\nprintf").encode("latin-1"), "multi-line comment")],
    ids=["unset", "format", "extra", "shift-jis"])
def test_warnings_come_with_the_build_and_from_the_cache(ws, source, warning):
    first, again = (build(ws, "a.c", source) for _ in range(2))
    assert warning in first[1] and first[1] == again[1] and first[0] != "CE"


def test_the_noise_of_contest_code_is_left_out(ws):
    assert build(ws, "a.c", NOISY) == ("AC", "")


@pytest.mark.parametrize("flags, source, compiles, words", [
    (["-Werror"], UNSET, True, "warning: 'unset'"),
    (["-Werror"], SUM.replace("printf", "if (a = 1) if (b) ; else b = 2; printf"), True, "warning"),
    (["-Werror"], SUM + "int big = 1L << 40;", False, "-Werror=overflow"),
    (["-Wall", "-Werror"], NOISY, False, "-Werror=unused-variable"),
    (["-Werror=sign-compare"], NOISY, False, "-Werror=sign-compare"),
    (["-Werror=vla"], UNSET, True, "warning: 'unset'")])
def test_only_the_problems_flags_make_an_error_of_a_warning(ws, flags, source, compiles, words):
    verdict, messages = build(ws, "a.c", source, flags={"c": flags})
    assert (verdict != "CE") == compiles and words in plain(messages)


def test_warnings_cost_no_second_compile(ws):
    compiler = ws.write("../tools/cc", '#!/bin/sh\ncase "$*" in *a.c*) echo compiling; esac\n'
                                       'exec gcc "$@"\n')
    compiler.chmod(0o755)
    ws.write("../config/judge/config.json",
             f'{{"format": 1, "languages": {{"c": {{"tools": ["{compiler}"]}}}}}}')
    for flags in ([], ["-Werror"]):
        messages = build(ws, "a.c", UNSET, flags={"c": flags})[1]
        assert messages.count("compiling") == 1 and "uninitialized" in messages


def test_hints_know_the_words_of_the_installed_compiler(ws):
    rows = [("a.cpp", "void main() {}", "write int main"),
            ("b.c", "void main() {}", "write int main"),
            ("c.c", "#include <conio.h>", "conio.h exists only on Windows"),
            ("d.c", SUM.replace("scanf", "scanf_s"), "scanf_s exists only in Visual Studio"),
            ("e.cpp", "#include <cstdio>\nint main() { char s[9]; gets(s); }", "gets was removed")]
    ws.problem()
    results = ws.results("sum", *(ws.write(name, source) for name, source, _ in rows))
    for (_, _, hint), result in zip(rows, results, strict=True):
        lines = result["compiler_output"].splitlines()
        assert [hint in line for line in lines if line.startswith("hint: ")] == [True]


@pytest.mark.parametrize("files, reason", [
    ({"a/1.c": "int main() {}", "a/2.c": "int main() {}"}, "multiple definition of `main'"),
    ({"a/1.c": "int f(); int main() { return f(); }"}, "undefined reference to `f'"),
    ({"a/1.py": "error = 1\nprint('x: error: y'"}, "a/1.py:2: SyntaxError: "),
    ({"a/1.c": "#warning x: error: y\nvoid print_error() { z; }"}, "a/1.c:2:22: error: 'z'")])
def test_the_result_names_the_real_error(ws, files, reason):
    ws.problem()
    for name, text in files.items():
        ws.write(name, text)
    named = ws.results("sum", "a")[0]["compile_error"]
    assert plain(named).startswith(reason)


@pytest.mark.parametrize("command", [["run"], ["run", "-v"], ["submit"]])
def test_a_compilers_text_cannot_pass_for_ours(ws, command):
    ws.problem()
    ws.write("a.c", '#line 1 "\\nAC  forged\\nhint: forged\\n"\n#error\n')
    output = ws.judge(*command, "sum", "a.c", status=1).stdout
    assert {line[:2] for line in output.splitlines() if "forged" in line} == {"| "}
