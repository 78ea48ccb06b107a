"""`judge exec`, and naming a problem by a folder, a file or a prefix."""

import os
import re
import shlex
import shutil
import subprocess

import pytest

from fixtures import DIFFERENCE, SUM
from interactive_problems import guessing_problem
from terminal import on_terminal

ASKS = r"""#include <stdio.h>
int main() {
  int n;
  for (printf("n? "); scanf("%d", &n) == 1; printf("n? ")) {
    printf("twice is %d\n", 2 * n);
    fputs("a log\n", stderr);
  }
}
"""
CRASHES = """#include <stdio.h>
int main() {
  int a[2], n;
  scanf("%d", &n);
  return a[n] = 0;
}
"""


def test_stdout_is_the_programs_alone_and_whole(ws):
    ws.write("a.py", "import sys\nsys.stdout.write(input() * 50000 + '\\x1b')\n"
                     "sys.stderr.write('log' * 50000)")
    done = ws.judge("exec", "a.py", stdin="é1\n")
    assert done.stdout == "é1" * 50000 + "\x1b"
    assert done.stderr.startswith("log" * 50000 + "\njudge: the program exited with code 0")


def test_the_input_is_piped_a_file_or_a_case(ws):
    ws.problem(pairs=[("1 2\n", "not judged\n")])
    ws.write("in.txt", "\ufeff5 6".encode("utf-16-le"))
    ws.write("a.c", DIFFERENCE)
    assert ws.judge("exec", "sum", stdin="3 4").stdout == "7\n"
    assert ws.judge("exec", "sum", "--input", "in.txt").stdout == "11\n"
    assert ws.judge("exec", "sum", "a.c", "--case", "1").stdout == "-1\n"
    assert 'no case "1"' in ws.judge("exec", "a.c", "--case", "1", status=2).stderr


@pytest.mark.parametrize("source, words", [
    ("while True: pass", "more than 500 ms"), ("import time; time.sleep(20)", "was idle"),
    ("\n1 / 0", 'File "a.py", line 2'), ("(", "does not compile")])
def test_a_bad_ending_is_status_1(ws, source, words):
    ws.write("a.py", source)
    done = ws.judge("exec", "a.py", "--time-ms", 500, "--input", "/dev/null", status=1)
    assert words in done.stderr and done.stdout == ""


def test_it_waits_for_a_person_and_shows_each_line_at_once(ws):
    ws.write("a.c", ASKS)
    with on_terminal(ws, "exec", "a.c", "--time-ms", 50) as screen:
        screen.until("n? ")
        with pytest.raises(subprocess.TimeoutExpired):
            screen.process.wait(1)  # Well past the idle limit.
        os.write(screen.fd, b"21\n")
        assert screen.until("n? ").endswith("twice is 42\r\na log\r\nn? ")
        os.write(screen.fd, b"\x04")
        assert screen.until("code 0").startswith("\r\njudge: ")
        assert screen.process.wait() == 0


def test_a_long_line_that_is_pasted_arrives_whole(ws):
    ws.write("a.py", "import sys\nprint('got', *map(len, sys.stdin.read().split('\\n')))")
    with on_terminal(ws, "exec", "a.py") as screen:
        screen.until("type the input")
        for _ in range(6):
            os.write(screen.fd, b"x" * 999 + b"y")
            screen.until("y")
        os.write(screen.fd, b"\nabc\x7f\nend\x04")
        screen.until("got 6000 2 3")


def test_a_terminal_answers_the_question_that_newer_glibc_asks(ws):
    ws.write("a.c", "#include <asm/ioctls.h>\n#include <asm/termbits.h>\n"
                    "int ioctl(int, long, ...);\n"
                    "int main() { struct termios2 t; return ioctl(1, TCGETS2, &t) ? 9 : 0; }\n")
    with on_terminal(ws, "exec", "a.c") as screen:
        screen.until("exited with code ")
        assert screen.until(" (") == "0 ("


def test_you_play_the_interactor_or_see_the_whole_transcript(ws):
    guessing_problem(ws, pairs=[("9", None), ("50", None)])
    assert ws.judge("exec", "sum", stdin="0\n0\n1\n").stdout == "1\n2\n3\n"
    done = ws.judge("exec", "sum", "--case", "1")
    assert done.stdout == "".join(f"{n}\n" for n in range(1, 10))
    assert done.stderr.startswith("".join(f"> {n}\n< {int(n == 9)}\n" for n in range(1, 10)))
    assert "> 21\njudge: the interactor said: wrong answer too many" in \
        ws.judge("exec", "sum", "--case", "2", status=1).stderr


def test_the_problem_flags_need_no_manifest(ws):
    ws.write("main.c", '#include <stdio.h>\n#include "f.h"\nint main() { printf("%d", f()); }')
    ws.write("f.h", "int f(void);")
    ws.write("mine/f.c", '#include "f.h"\nint f(void) { return 7; }')
    assert ws.judge("exec", "mine/f.c", "--driver", "main.c").stdout == "7"
    ws.write("a.txt", "print('hi'); open('o', 'w').write(open('i').read() * 2)")
    done = ws.judge("exec", "a.txt", "--language", "python", "--files", "i", "o", stdin="x\n")
    assert done.stdout == "hi\nx\nx\n"


def test_a_near_miss_leads_to_a_tolerance_that_accepts_it(ws):
    ws.write("t/1.in", "1 2")
    ws.write("t/1.out", "3.00000001")
    ws.write("a.c", SUM)
    assert "--tolerance 1e-6" in ws.judge("run", "--tests", "t", "a.c", status=1).stdout
    ws.judge("run", "--tests", "t", "a.c", "--tolerance", "1e-6")
    output = ws.judge("run", "--tests", "t", "a.c", "--tolerance", "1e-12", status=1).stdout
    assert "next: judge run --tests t a.c --tolerance 1e-12 --case 1" in output


def test_debug_names_the_line_and_a_binary_is_saved(ws):
    ws.write("a.c", CRASHES)
    assert "error:\na.c:5: index 2 out of bounds" in \
        ws.judge("exec", "a.c", "--debug", stdin="2", status=1).stderr
    ws.write("b.c", SUM)
    for _ in range(2):
        assert ws.judge("exec", "b.c", "--binary", "out").stdout == ""
    assert subprocess.check_output(ws.root / "out", input=b"1 2") == b"3\n"
    assert "a.c exists" in ws.judge("exec", "b.c", "--binary", "a.c", status=2).stderr
    assert (ws.root / "a.c").read_text() == CRASHES


@pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")
def test_gdb_opens_on_the_input_and_stops_at_the_fault(ws):
    ws.write("a.c", CRASHES)
    ws.write("in.txt", "2")
    done = ws.judge("exec", "a.c", "--gdb", "--input", "in.txt",
                    stdin="run\nframe function main\nprint n\n")
    assert "without the sandbox" in done.stderr
    assert "return a[n] = 0;" in done.stdout and "$1 = 2" in done.stdout


@pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")
def test_gdb_stops_where_a_chosen_byte_is_printed(ws):
    ws.write("a.c", "#include <stdio.h>\nint main() { for (int i = 0; i < 9; i += 2) putchar(i); }")
    ws.write("in.txt", "")
    done = ws.judge("exec", "a.c", "--gdb", "--input", "in.txt", "--stop-at-byte", 3,
                    stdin="print i\n")
    assert "$1 = 4\n" in done.stdout


def test_a_problem_is_named_by_its_folder_a_file_or_a_prefix(ws):
    ws.problem()
    ws.problem("summit")
    ws.write("solutions/summit/mine.c", DIFFERENCE)
    inside = {"cwd": ws.root / "solutions/summit"}
    for typed, solution in [(".", "main.c"), ("mine.c", "mine.c"), ("summ", "main.c")]:
        result, = ws.results(typed, **inside)
        assert result["solution"] == f"solutions/summit/{solution}"
        output = ws.judge("exec", typed, "--case", "1", **inside).stdout
        assert output == ("3\n" if solution == "main.c" else "-1\n")
        assert ws.judge("list", typed, "--names", **inside).stdout == "1\n"
    assert len(ws.results("main.c", "mine.c", **inside)) == 2
    assert "sum, summit" in ws.judge("run", "su", status=2).stderr
    assert "different problems" in \
        ws.judge("run", "solutions/sum/main.c", "solutions/summit/main.c", status=2).stderr


def test_a_debug_build_is_not_position_independent(ws):
    ws.write("a.c", SUM)
    ws.judge("exec", "a.c", "--debug", "--binary", "built")
    elf_type_executable = b"\2\0"
    assert (ws.root / "built").read_bytes()[16:18] == elf_type_executable


@pytest.mark.parametrize("in_workspace", [False, True])
@pytest.mark.parametrize("typed", ["exec main.c f.c", "exec f.c main.c", "run f.c --driver main.c"])
def test_two_loose_files_get_the_command_that_runs_them(ws, typed, in_workspace):
    if in_workspace:
        ws.problem()
    ws.write("main.c", "long add(long, long);\n" + SUM.replace("a + b", "add(a, b)"))
    ws.write("f.c", "long add(long a, long b) { return a + b; }\n")
    command = re.search(": judge (exec .*)", ws.judge(*typed.split(), status=2).stderr)[1]
    assert ws.judge(*shlex.split(command), stdin="1 2").stdout == "3\n"
