"""What students get back holds nothing of the secret cases but their names, verdicts and notes."""

import re

import pytest

from classes import BROKEN, grade
from fixtures import DIFFERENCE, SUM

MARKER = "ZEBRA"

# Each passes the sample, and gives a secret input away by another road.
LEAK = """#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main() {
  char word[99];
  int road;
  scanf("%s %d", word, &road);
  FILE* kept = fopen("kept", "a+");
  for (int byte; (byte = getc(kept)) != EOF;) putchar(byte);
  fputs(word, kept);
  if (road == 1) puts(word);
  if (road == 2) fputs(word, stderr);
  if (road == 3) return word[0];
  if (road == 4) raise(word[0] == 'Z' ? SIGFPE : SIGSEGV);
  if (road == 5) for (volatile char *p = malloc(word[0] << 16), *q = p; q < p + (word[0] << 16);
                      q += 4096) *q = 1;
  puts("fine");
}
"""
CHECKER = """import sys
given, got, wanted = (open(name).read() for name in sys.argv[1:])
print(given, got, wanted, file=sys.stderr)
sys.exit(got != wanted)
"""


def secret_problem(ws, marker, **manifest):
    pairs = [(f"{marker} {road}\n", "fine\n") for road in range(1, 6)]
    ws.problem("sum", [*pairs, (f"{marker} 6\n", f"{marker}\n"), ("open 0\n", "fine\n")], cases=[
        {"name": "1", "note": "A long word."}, *({"name": str(n)} for n in range(2, 7)),
        {"name": "7", "sample": True}], **manifest)
    ws.write("problems/sum/check.py", CHECKER)
    ws.write("solutions/sum/main.c", "#include <stdio.h>\nint main() { char word[99]; int road;"
             'scanf("%s %d", word, &road); puts(road == 6 ? word : "fine"); }\n')


def feedback(ws):
    return {file.stem: file.read_text() for file in (ws.root / "out/feedback").iterdir()}


def prying_class(ws):
    secret, other = ws.root / "testdata/sum/1.in", ws.root / "class/victim/own.h"
    up = "../" * 12
    return {
        "victim/own.h": f"#error {MARKER.lower()}\n", "leaker/a.c": LEAK,
        "victim/main.c": SUM.replace("long a", "static long a"),
        "includer/a.c": f'#include "{secret}"\n' + SUM,
        "climber/a.c": f'#include "{up}{other}"\n' + SUM,
        "neighbour/a.c": '#include "../victim/own.h"\n' + SUM,
        "embedder/a.c": f'asm("d: .incbin \\"{secret}\\"\\n.byte 0"); extern char d[];\n'
                        "#include <stdio.h>\nint main() { puts(d); }\n",
        "reader/a.py": f"import contextlib\nfor name in {[str(secret), str(other)]}:\n"
                       "    with contextlib.suppress(OSError):\n"
                       "        print(open(name).read(), end='')\n"}


def grade_prying_class(ws, *flags):
    for name, content in prying_class(ws).items():
        ws.write(f"class/{name}", content)
    done = ws.judge("grade", "class", "sum", "--out", "out", "--jobs", 1, *flags, status=2)
    assert MARKER in (ws.root / "out/results.json").read_text()
    assert not [name for name, text in feedback(ws).items() if MARKER in text.upper()]
    return done


@pytest.mark.parametrize("checker", [{"type": "lines"}, {"type": "testlib", "source": "check.py"}])
def test_no_feedback_holds_the_marker_or_depends_on_it(ws, checker):
    secret_problem(ws, MARKER, checker=checker)
    grade_prying_class(ws)
    first = feedback(ws)
    assert "  WA   1: A long word.\n  AC   2\n  RE   3\n  RE   4\n  AC   5\n  WA   6\n" \
           "  AC   7\n    input:\n      open 0\n" in first["leaker"]
    for name in ("includer", "climber", "neighbour", "embedder"):
        assert "== sum: CE" in first[name]

    secret_problem(ws, "Anteater", checker=checker)
    ws.judge("grade", "class", "sum", "--out", "out", "--jobs", 1, status=2)
    assert feedback(ws) == first


def test_without_confinement_feedback_quotes_no_program(ws):
    secret_problem(ws, MARKER)
    assert "the feedback shows nothing" in grade_prying_class(ws, "--no-sandbox").stderr


def test_feedback_has_the_score_the_compiler_and_the_samples(ws):
    ws.problem("sum", [("5 3\n", "8\n"), ("7 0\n", "7\n")],
               groups=[{"name": "easy", "points": 30}, {"name": "hard", "points": 70}],
               cases=[{"name": "1", "sample": True, "group": "hard"},
                      {"name": "2", "group": "easy"}])
    grade(ws, {"ann.c": DIFFERENCE, "bob/src/a.c": BROKEN, "cy/": ""})
    texts = feedback(ws)
    assert texts["ann"].startswith(
        "Feedback for ann\nTotal: 30 of 100\n\n== sum: WA, 30 of 100\nGraded files: ann.c\n\n"
        "Subtasks:\n  easy: 30 of 30\n  hard: 0 of 70\n\nTest cases:\n  WA   1\n"
        "    input:\n      5 3\n    expected output:\n      8\n"
        "    your output, around line 1:\n      2\n")
    assert re.search(r"The compiler said:\n.*\n?  a\.c:1:\d+: error", texts["bob"])
    assert "== sum: MISSING, 0 of 100\nNo code was found" in texts["cy"]
