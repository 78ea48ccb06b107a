"""What `judge run` shows of a failure, and that it fits a small screen."""

import fcntl
import json
import os
import pty
import re
import struct
import termios

from fixtures import DIFFERENCE
from hints import hints_in
from interactive_problems import guessing_problem, play
from misbehaviours import source_of


def lines_on_a_small_screen(ws, *arguments):
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    text = b""
    with ws.start(*arguments, stdout=theirs,
                  env={**ws.environment, "TERM": "xterm", "NO_COLOR": "1"}):
        os.close(theirs)
        try:
            while True:
                text += os.read(ours, 65536)
        except OSError:
            os.close(ours)
    return text.decode().splitlines()


def test_the_last_screen_holds_the_failure_and_the_next_command(ws):
    answer = "".join(f"line {n} of the answer, which goes on for a long way\n" for n in range(9))
    ws.problem(pairs=[("1 2\n" * 50, answer.replace("5 of", "5 off"))] * 30)
    ws.write("a.c", source_of(
        'for (int n = 0; n < 9; ++n) fputs("log\\n", stderr),'
        'printf("line %d of the answer, which goes on for a long way\\n", n);'))
    lines = lines_on_a_small_screen(ws, "run", "sum", "a.c")
    assert max(map(len, lines)) <= 80
    assert sum('got "line 5 of' in line for line in lines) == 31
    screen = "\n".join(lines[-23:])
    for part in ["first failure: WA on 1", '\n    got "line 5 of the', "1 2\n", "6│ line 5 off",
                 "judge run sum a.c --case 1", "WA  0 of 30"]:
        assert part in screen


def test_the_first_compile_error_stays_on_the_screen(ws):
    ws.problem()
    ws.write("a.c", "int main() {\n" + "".join(f"x{n};\n" for n in range(30)) + "}")
    lines = lines_on_a_small_screen(ws, "run", "sum", "a.c")
    assert len(lines) < 24 and any("a.c:2:1: error" in line for line in lines)


def test_verbose_cuts_nothing_and_shows_passing_transcripts(ws):
    text = "".join(f"{n} {'9' * 400}\n" for n in range(50))
    ws.problem("long", pairs=[(text, "0")])
    assert text not in ws.judge("run", "long", status=1).stdout
    assert text in ws.judge("run", "long", "-v", status=1).stdout
    guessing_problem(ws, pairs=[("9", None)])
    assert "> 1" not in ws.judge("run", "sum").stdout
    assert re.findall(r"> (\d+)", ws.judge("run", "sum", "-v").stdout) == list("123456789")


def test_a_transcript_ends_at_the_rejection(ws):
    assert {case["transcript"] for case in play(ws, "qbf", "rr", 20, 20000)} == {
        "< qbf\n> good\n> bad\n"}


def test_the_solutions_fault_comes_before_the_interactors(ws):
    crashed, = play(ws, "c", "ec", 1)
    assert crashed["verdict"] == "JE"
    assert re.match("first the solution .*SIGABRT; then the interactor", crashed["message"])
    hung, = play(ws, "s", "ec", 1, time_ms=100)
    assert re.match("first the solution .*was idle.*; then the interactor", hung["message"])
    assert play(ws, "qr", "c", 1)[0]["message"].startswith("the interactor")


def test_advisory_cases_and_a_time_factor_are_shown(ws):
    ws.problem(pairs=[("1 0", "1"), ("1 2", "3")], cases=[{"name": "2", "advisory": True}],
               limits={"time_factors": {"c": 2.5}})
    ws.write("a.c", DIFFERENCE)
    output = ws.judge("run", "sum", "a.c").stdout
    assert "(2500 ms for C = 2.5 x the limit, " in output
    assert re.search("WA +2 .* advisory", output) and hints_in(output) == []
    assert "1 advisory case failed (2). It does not change the verdict.\nAC  1 of 2" in output
    assert "(1 advisory)" in ws.judge("run", "sum", "a.c", "main.c").stdout
    ws.problem(pairs=[("1 0", "1"), ("1 2", "3")])
    assert len(hints_in(ws.judge("run", "sum", "a.c", status=1).stdout)) == 1


def test_results_are_saved_when_stdouts_reader_has_left(ws):
    ws.problem()
    reader, writer = os.pipe()
    os.close(reader)
    ws.judge("run", "sum", "--json-file", "g.json", stdout=writer)
    os.close(writer)
    assert json.loads((ws.root / "g.json").read_text())["results"][0]["verdict"] == "AC"
