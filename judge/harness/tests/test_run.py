"""What `judge run`, `list` and `show` print, and how they take files as people save them."""

import json
import os
import re
import shlex

import pytest

from fixtures import DIFFERENCE, SUM
from misbehaviours import source_of
from terminal import on_terminal

ECHO = source_of("for (int byte; (byte = getchar()) != EOF;) putchar(byte);")


def test_a_wrong_answer_shows_all_that_helps(ws):
    ws.problem(pairs=[("1 0\n", "1\n"), ("20\n3\n", "23\n")])
    ws.write("my file.c", DIFFERENCE.replace("printf", 'fputs("my log", stderr); printf'))
    output = ws.judge("run", "sum", "my file.c", status=1).stdout
    for part in ["\n20\n3\n", 'line 1: expected "23", got "17"', "line 1, column 1", "my log",
                 "WA  1 of 2 cases passed, 1 WA"]:
        assert part in output
    assert re.search(r"1│ 23 +1│ 17", output)
    rerun = shlex.split(re.search("next: judge (.*)", output)[1])
    assert "0 of 1 case passed" in ws.judge(*rerun, status=1).stdout


@pytest.mark.parametrize("answer, hint", [
    ("a  b\n", "white space"), ("A b\n", "lower case"), ("a b\nc\n", "ends early")])
def test_a_certain_hint_is_given(ws, answer, hint):
    ws.problem(pairs=[("a b\n", answer)])
    ws.write("echo.c", ECHO)
    assert re.search(f"hint: .*{hint}", ws.judge("run", "sum", "echo.c", status=1).stdout)


def test_a_shown_command_starts_as_the_user_started_the_judge(ws):
    ws.problem()
    ws.write("a.c", DIFFERENCE)
    ws.environment["JUDGE_COMMAND"] = "scripts/judge"
    for command in ("run", "submit"):
        output = ws.judge("-C", "workspace", command, "sum", "a.c", cwd=ws.root.parent, status=1)
        assert "next: scripts/judge -C workspace run sum a.c --case 1" in output.stdout


@pytest.mark.parametrize("command", ["run", "submit"])
def test_a_shown_command_works_for_a_file_with_a_leading_dash(ws, command):
    ws.problem()
    ws.write("-a.c", "int main() {}")
    output = ws.judge(command, "sum", "--", "-a.c", status=1).stdout
    shown, = re.findall("next: judge (.*)", output)
    assert "WA" in ws.judge(*shown.split(), status=1).stdout


def test_a_compile_error_names_the_users_own_path(ws):
    ws.problem()
    ws.write("some where/a.c", "int main() {\n  oops;\n}\n")
    output = ws.judge("run", "sum", "some where/a.c", status=1).stdout
    assert "\nsome where/a.c:2:3: error" in output and "\nCE" in output


@pytest.mark.parametrize("name, source, fault", [
    ("a.c", "#include <stdlib.h>\nint main() {\n int *p = malloc(8);\n free(p); return *p; }",
     "a.c:4: heap-use-after-free"),
    ("a.c", "int main(int n, char **v) {\n return (2147483647 + n) / (n - 1); }",
     "a.c:2: signed integer overflow"),
    ("a.c", "#include <assert.h>\nint main() {\n assert(0); }", "a.c:3: assertion"),
    ("a.cpp", "#include <array>\nint main(int n, char**) {\n return std::array<int, 1>{}[n]; }",
     "a.cpp:3: the library's assertion"),
])
def test_debug_finds_the_line(ws, name, source, fault):
    ws.problem()
    ws.write(f"mine/{name}", source)
    result = ws.results("sum", f"mine/{name}", "--debug", status=1)[0]
    assert result["cases"][0]["message"].startswith(f"mine/{fault}")
    assert "#0 " in result["cases"][0]["stderr"]
    assert result["limits"]["time_ms"] > 1000 and result["limits"]["memory_mib"] > 256


def test_a_crash_names_its_signal_and_a_leak_is_no_fault(ws):
    ws.problem()
    ws.write("crash.c", "int main() { return *(volatile int *)0; }")
    output = ws.judge("run", "sum", "crash.c", status=1).stdout
    assert "SIGSEGV" in output and "invalid pointer" in output
    ws.write("leak.c", "#include <stdlib.h>\n" + SUM.replace("long a", "malloc(9); long a"))
    assert "limits are higher" in ws.judge("run", "sum", "leak.c", "--debug").stderr


def test_long_passing_runs_are_folded(ws):
    ws.problem(pairs=[("1 2", "4" if i == 60 else "3") for i in range(1, 101)])
    output = ws.judge("run", "sum", status=1).stdout
    assert re.findall(r"^  (AC|WA)  +(\d+|… \d+ more) ", output, re.MULTILINE) == [
        ("AC", "1"), ("AC", "2"), ("AC", "3"), ("AC", "… 56 more"), ("WA", "60"),
        ("AC", "61"), ("AC", "62"), ("AC", "63"), ("AC", "… 37 more")]
    assert ws.judge("run", "sum", "--verbose", status=1).stdout.count("\n  AC ") == 99


def test_colour_and_progress_appear_only_on_a_terminal(ws):
    ws.problem()
    done = ws.judge("run", "sum")
    assert "\x1b" not in done.stdout and done.stderr == ""
    with on_terminal(ws, "run", "sum") as screen:
        text = screen.until("passed")
        assert "\x1b[32mAC" in text and "[0/1]" in text
    with on_terminal(ws, "run", "sum", NO_COLOR="1") as screen:
        assert not re.search("\x1b\\[[0-9;]*m", screen.until("passed"))


def test_a_table_too_wide_for_the_screen_breaks_between_its_columns(ws):
    ws.problem()
    files = [f"{'long-' * 15}{name}.c" for name in "ab"]  # The screen has 100 columns.
    ws.write(files[0], DIFFERENCE)
    ws.write(files[1], "no program")
    with on_terminal(ws, "run", "sum", *files, NO_COLOR="1") as screen:
        screen.until("solution  ")
        heading, *lines = screen.until("0 of 2").splitlines()
    assert heading.split() == ["verdict", "passed"]
    assert lines[0].split() == ["time", "memory", "first", "failure"]
    assert lines[1].split() == [files[0], "WA", "0/1"]
    assert re.fullmatch(r" +[\d.]+ ms +[\d.]+ .iB  1", lines[2])
    assert [line.split() for line in lines[3:-1]] == [[files[1], "CE", "0/1"]]


def test_whatever_is_printed_stays_text(ws):
    nasty = bytes(range(256)) + b"\x1b]0;title\x07\xc2\x9b31m" + "€".encode() * 3000
    ws.problem(pairs=[(nasty, "x")], raw_data=True)
    ws.write("\x1b[31m.c", source_of(
        "for (int c; (c = getchar()) != EOF;) putchar(c), putc(c, stderr);"))
    ws.write("ce.c", '#error \x1b[31m\n')
    for arguments in (["\x1b[31m.c"], ["ce.c"], ["\x1b[31m.c", "ce.c"], ["\x1b[31m.c", "--json"]):
        done = ws.judge("run", "sum", *arguments, status=1)
        assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", done.stdout + done.stderr)
    assert json.loads(done.stdout)["results"][0]["verdict"] == "WA"


def test_fail_fast_skips_the_same_cases_at_any_job_count(ws):
    ws.problem(pairs=[("1 2", "3"), ("1 2", "4"), ("1 2", "3"), ("1 2", "4")])
    for jobs in (1, 4):
        cases = ws.results("sum", "--fail-fast", "--jobs", jobs, status=1)[0]["cases"]
        assert [case["verdict"] for case in cases] == ["AC", "WA", "SKIPPED", "SKIPPED"]


def test_filters_and_order(ws):
    ws.problem(pairs=[("1 2", "3")] * 10, cases=[{"name": "9", "sample": True}])

    def selected(*flags):
        return [(case["name"], case["index"]) for case in ws.results("sum", *flags)[0]["cases"]]

    assert [name for name, _ in selected()] == "9 1 2 3 4 5 6 7 8 10".split()
    assert selected("--samples") == [("9", 0)]
    assert selected("--case", "1*", "--case", "2") == [("1", 1), ("2", 2), ("10", 9)]


def test_nothing_checked_is_never_accepted(ws):
    ws.problem(pairs=[("1 2", "3"), ("1 2", None)])
    assert ws.results("sum", status=1)[0]["verdict"] == "UNCHECKED"
    ws.write("testdata/sum/2.out", "")
    assert ws.results("sum", status=1)[0]["verdict"] == "WA"
    ws.problem("empty", pairs=[])
    assert "no test cases" in ws.judge("run", "empty", status=2).stderr


@pytest.mark.parametrize("arguments, words", [
    (["rnu"], '"run"?'), (["run", "smu"], '"sum"?'),
    (["run", "sum", "--case", "frist"], '"first"?'),
    (["run", "sum", "--fail-fsat"], '"--fail-fast"?'), (["run", "sum", "mian.c"], '"main.c"?'),
    (["show", "sum", "firts"], '"first"?'), (["run", "sum", "--jobs", "0"], "from 1"),
    (["run", "sum", "--shard", "3/2"], "K/N"),
    (["run", "sum", "--samples"], "selects no test case"),
    (["run", "../sum"], "../sum"), (["-C", "nowhere", "run"], "nowhere"), (["show"], "PROBLEM"),
    (["run", "sum", "--json", "out.json"], "--json-file out.json"),
])
def test_a_slip_gets_one_line(ws, arguments, words):
    ws.problem(cases=[{"name": "first", "input": "1 2", "output": "3"}])
    done = ws.judge(*arguments, status=2)
    assert words in done.stderr and done.stderr.count("\n") == 1 and done.stdout == ""


@pytest.mark.parametrize("save", [
    lambda text: text.replace("\n", "\r\n").encode(), lambda text: text.encode("utf-8-sig"),
    lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    lambda text: ("\ufeff" + text).encode("utf-16-be"),
])
def test_files_as_people_save_them(ws, save):
    text = "é 1\n😀 2\n"
    ws.problem(pairs=[(save(text), text), (text, save(text))])
    ws.write("problems/sum/problem.json", save('{"format": 1,\n"checker": {"type": "exact"}}\n'))
    ws.write("echo.c", save(ECHO))
    before = ws.snapshot()
    ws.judge("run", "sum", "echo.c")
    assert ws.snapshot() == before


def test_raw_data_reaches_the_solution_byte_for_byte(ws):
    ws.problem(pairs=[(b"\xef\xbb\xbfa\r\nb", "7")], raw_data=True)
    ws.write("count.c", source_of('printf("%ld", read(0, path, 99));'))
    ws.judge("run", "sum", "count.c")


def test_odd_paths(ws):
    ws.problem("été 'x'")
    for name in ["-dash.c", "a \"b\" 'c' $(d) é.c", "@file.c", "%s{out}.c"]:
        ws.write(name, SUM)
        ws.judge("run", "--", "été 'x'", name)
    ws.judge("-C", ws.root / "testdata", "run", cwd="/")


def test_a_bare_folder_needs_no_workspace(ws):
    for name, text in [("sample-1.in", "1 2"), ("sample-1.out", "3"),
                       ("b.in", "2 2"), ("b.ans", "5")]:
        ws.write(f"test/{name}", text)
    ws.write("a.c", SUM)
    cases = ws.results("--tests", "test/", "a.c", status=1)[0]["cases"]
    assert {case["name"]: case["verdict"] for case in cases} == {"sample-1": "AC", "b": "WA"}
    assert "judge run --tests test/ a.c --case b" in \
        ws.judge("run", "--tests", "test/", "a.c", status=1).stdout


def test_a_changed_generator_or_reference_is_noticed(ws):
    generator = '#include <stdio.h>\nint main(int n, char **v) { printf("%s %s\\n", v[1], v[2]); }'
    ws.problem(pairs=[], generator={"source": "g.c"})
    ws.write("problems/sum/g.c", generator)
    ws.judge("add", "sum", "g", "--generate", "generator 7 5")
    assert ws.judge("show", "sum", "g").stdout == "input\n7 5\nexpected output\n12\n"
    ws.judge("run", "sum")
    ws.write("solutions/sum/main.c", DIFFERENCE)
    assert "solution's output has changed" in ws.judge("run", "sum", status=2).stdout
    ws.write("problems/sum/g.c", generator.replace("v[2]", "v[1]"))
    assert "generated input has changed" in ws.judge("run", "sum", status=2).stdout
    ws.write("problems/sum/g.c", "int main() { return 5; }")
    output = ws.judge("run", "sum", status=2).stdout
    assert 'g.c, with the arguments "7 5", exited with code 5' in output


def test_list_and_show(ws):
    ws.problem(title="Two numbers", pairs=[("1 2\r\n", "3\n")])
    ws.write("problems/sum/statement.md", "# Add them\n")
    assert re.search(r"sum +1 +1 +1000 ms +256 MiB +Two numbers", ws.judge("list").stdout)
    assert ws.judge("list", "sum", "--names").stdout == "1\n"
    assert ws.judge("show", "sum").stdout.startswith("# Add them\n")
    assert ws.judge("show", "sum", "1", "--input").stdout == "1 2\n"


def test_a_pasted_line_may_be_long_and_be_corrected(ws):
    ws.problem()
    with on_terminal(ws, "add", "sum", "long") as screen:
        screen.until("Ctrl-D")
        for piece in [b"1 9\x7f2", *[b" 123456" * 100] * 10]:
            os.write(screen.fd, piece)
            screen.until(piece[-1:].decode())
        os.write(screen.fd, b"\x04")
        screen.until("Added")
        assert screen.process.wait() == 0
    assert (ws.root / "testdata/sum/long.in").read_text() == "1 2" + " 123456" * 1000 + "\n"
