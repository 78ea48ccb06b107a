"""Checker programs in both conventions, subtasks, and named files."""

import pytest

from fixtures import DIFFERENCE, SUM
from misbehaviours import PRELUDE

# The case's answer file says how the checker is to end: an exit code, then a line to write.
OBEDIENT = PRELUDE + r"""
int main(int argc, char **argv) {
  int kattis = argv[3][strlen(argv[3]) - 1] == '/', a, b, sum, code;
  FILE *answer = fopen(argv[kattis ? 2 : 3], "r");
  fscanf(fopen(argv[1], "r"), "%d %d", &a, &b);
  fscanf(kattis ? stdin : fopen(argv[2], "r"), "%d", &sum);
  if (a + b != sum || (kattis && strcmp(argv[4], "an argument"))) return 99;
  char file[99] = "", text[99] = "";
  fscanf(answer, "%d %s %[^\n]", &code, file, text);
  if (code == -1) raise(SIGSEGV);
  if (code == -2) sleep(20);
  sprintf(path, "%s%s", argv[3], file);
  fputs(text, strcmp(file, "stderr") ? fopen(path, "w") : stderr);
  return code;
}
"""

RULINGS = {
    "testlib": [
        ("0 stderr ok fine", "AC", 1, "ok fine"),
        ("1 stderr wrong answer 3 is not 4", "WA", 0, "3 is not 4"),
        ("2 stderr wrong output format no number", "WA", 0, "no number"),
        ("7 stderr points 0.5 half", "WA", 0.5, "half"),
        ("7 stderr points 1 all", "AC", 1, "all"),
        ("1 stderr partially correct (1) a little", "WA", 0.01, "a little"),
        ("50 stderr partially correct (50) half", "WA", 0.5, "half"),
        ("1 stderr partially correct (100) quoted", "WA", 0, "quoted"),
        ("7 stderr points 30", "JE", 0, "more than 1 points"),
        ("7 stderr points points_info=x", "JE", 0, "without a number"),
        ("3 stderr FAIL short answer", "JE", 0, "short answer"),
        ("1 stderr Traceback (most recent call last):", "JE", 0, "Traceback"),
        ("1 stderr got Traceback (most recent call last):", "WA", 0, "got Traceback"),
        ("9 stderr", "JE", 0, "check.c exited with code 9"),
        ("42 stderr", "JE", 0, "code 42"),
        ("-1", "JE", 0, "SIGSEGV"),
        ("-2", "JE", 0, "idle"),
    ],
    "kattis": [
        ("42 judgemessage.txt well done", "AC", 1, "well done"),
        ("43 judgemessage.txt not prime", "WA", 0, "not prime"),
        ("43 teammessage.txt try again", "WA", 0, "try again"),
        ("43 stderr only stderr", "WA", 0, "only stderr"),
        ("42 score_multiplier.txt 0.25", "AC", 0.25, ""),
        ("42 score.txt 0.75", "AC", 0.75, ""),
        ("42 score.txt many", "JE", 0, "many"),
        ("42 score_multiplier.txt 2", "JE", 0, "invalid score"),
        ("0 stderr", "JE", 0, "check.c exited with code 0"),
        ("-1", "JE", 0, "SIGSEGV"),
        ("-2", "JE", 0, "idle"),
    ],
}


@pytest.mark.parametrize("convention", RULINGS)
def test_a_checkers_ending_decides_the_verdict(ws, convention):
    rulings = RULINGS[convention]
    args = ["an argument"] if convention == "kattis" else []
    ws.problem(pairs=[("1 2", ruling[0]) for ruling in rulings],
               checker={"type": convention, "source": "check.c", "args": args})
    ws.write("problems/sum/check.c", OBEDIENT)
    cases = ws.results("sum", status=2)[0]["cases"]
    assert len(cases) == len(rulings)
    for case, (_, verdict, credit, words) in zip(cases, rulings):
        assert (case["verdict"], case.get("credit", verdict == "AC")) == (verdict, credit), case
        assert words in case["message"]


def test_a_checker_may_be_a_folder_with_headers(ws):
    ws.problem(checker={"type": "kattis", "source": "check"})
    ws.write("problems/sum/check/main.c", '#include <rule.h>\nint main() { return rule(); }')
    ws.write("problems/sum/check/rule.c", '#include "rule.h"\nint rule(void) { return CODE; }')
    ws.write("problems/sum/check/rule.h", "#define CODE 43\nint rule(void);")
    assert ws.results("sum")[0]["verdict"] == "WA"
    ws.write("problems/sum/check/rule.h", "#define CODE 42\nint rule(void);")
    assert ws.results("sum")[0]["verdict"] == "AC"


def test_a_checker_that_does_not_compile_is_a_judge_error(ws):
    ws.problem(checker={"type": "testlib", "source": "check.c"})
    ws.write("problems/sum/check.c", "oops")
    output = ws.judge("run", "sum", status=2).stdout
    assert "JE" in output and "problems/sum/check.c:1" in output


def test_a_checker_is_confined(ws):
    ws.problem(checker={"type": "testlib", "source": "check.c"})
    secret = ws.write("secret", "text")
    ws.write("problems/sum/check.c",
             f'#include <stdio.h>\nint main() {{ return fopen("{secret}", "r") != 0; }}')
    assert ws.results("sum")[0]["verdict"] == "AC"
    assert ws.results("sum", "--no-sandbox")[0]["verdict"] == "WA"


@pytest.mark.parametrize("checker, answer, verdict", [
    ({"type": "lines"}, "3  \n\n", "AC"), ({"type": "lines"}, "\n3\n", "WA"),
    ({"type": "tokens"}, "\n3\n", "AC"), ({"type": "exact"}, "3 \n", "WA"),
    ({"type": "exact"}, "3\r\n", "AC"), ({"type": "exact"}, "3", "AC"),
    ({"type": "float", "absolute": 0.1}, "3.05", "AC"),
    ({"type": "float", "absolute": 0.1}, "3.2", "WA"),
    ({"type": "float", "relative": 0.5}, "4", "WA"),
    ({"type": "float", "relative": 0.5, "exact_integers": False}, "4", "AC"),
])
def test_built_in_checkers(ws, checker, answer, verdict):
    ws.problem(pairs=[("1 2", answer)], checker=checker)
    assert ws.results("sum")[0]["verdict"] == verdict


def test_groups_add_up_to_a_score(ws):
    def case(name, group, b):
        return {"name": name, "group": group, "input": f"5 {b}", "output": f"{5 + b}"}

    ws.problem(pairs=[], groups=[
        {"name": "zero", "points": 10, "score": "min"},
        {"name": "all", "points": 20, "score": "min"},
        {"name": "each", "points": 30, "score": "sum", "requires": ["zero"]},
        {"name": "later", "points": 40, "score": "sum", "requires": ["all"]},
    ], cases=[case("a", "zero", 0), case("b", "all", 0), case("c", "all", 1), case("d", "each", 0),
              case("e", "each", 0), case("f", "each", 1), case("g", "later", 0)])
    ws.write("minus.c", DIFFERENCE)
    result = ws.results("sum", "minus.c", status=1)[0]
    assert [group["score"] for group in result["groups"]] == [10, 0, 20, 0]
    assert result["score"] == 30
    output = ws.judge("run", "sum", "minus.c", status=1).stdout
    assert "score 30 of 100" in output and "subtask later (needs all)" in output
    assert "100/100" in ws.judge("run", "sum", "main.c", "minus.c", status=1).stdout


def test_named_input_and_output_files(ws):
    ws.problem(input_file="in.txt", output_file="out.txt", limits={"output_mib": 1},
               generator={"source": "generator.c"},
               cases=[{"name": "made", "generate": ["1", "1"]}])
    ws.write("problems/sum/generator.c", '#include <stdio.h>\nint main() { puts("4 5"); }')
    reopen = 'freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); long a'
    right = SUM.replace("long a", reopen)
    ws.write("solutions/sum/main.c", right)
    ws.write("streams.c", SUM)
    ws.write("minus.c", right.replace("a + b", "a - b"))
    ws.write("long.c", right.replace("%ld\\n", "%2000000ld"))
    ws.write("link.c", '#include <unistd.h>\nint main() { symlink("%s", "out.txt"); }'
             % (ws.root / "testdata/sum/1.out"))
    results = ws.results("sum", "main.c", "streams.c", "minus.c", "long.c", "link.c",
                         "--no-sandbox")
    assert [result["verdict"] for result in results] == ["AC", "WA", "WA", "OLE", "WA"]
    assert "did not write the file out.txt" in results[4]["cases"][1]["message"]
    assert ws.results("sum")[0]["verdict"] == "AC"


def test_a_table_names_a_judge_error_behind_an_earlier_failure(ws):
    ws.problem(pairs=[("1 2", "1 stderr wrong"), ("1 2", "9 stderr")],
               checker={"type": "testlib", "source": "check.c"})
    ws.write("problems/sum/check.c", OBEDIENT)
    ws.write("copy.c", SUM)
    assert "JE  sum, case 2: the checker check.c" in \
        ws.judge("run", "sum", "main.c", "copy.c", status=2).stdout
    assert ws.results("sum")[0]["cases"][0]["answer"] == "1 stderr wrong\n"


@pytest.mark.parametrize("printed, flags, status, words", [
    ("Radius? Area=3.14.", "--compare numbers", 1, "expected the number 3.1416, got the number"),
    ("Radius? Area=3.14.", "--compare numbers --tolerance 0.01", 0, "AC"),
    ("Radius? Area 3.1416 cm", "--compare contains", 1, "only upper and lower case differ"),
    ("Radius? Area 3.1416 cm", "--compare contains --ignore-case", 0, "AC"),
    ("Radius? area 3.14 cm", "--compare contains", 1, 'does not contain "area 3.1416"'),
    ("", "--compare contains --tolerance 1", 2, "--compare contains and --tolerance cannot")])
def test_numbers_and_contains_allow_prompts(ws, printed, flags, status, words):
    ws.problem(pairs=[("1\n", "area\n3.1416\n")])
    ws.write("a.py", f"print({printed!r})\n")
    done = ws.judge("run", "sum", "a.py", *flags.split(), status=status)
    assert words in done.stdout + done.stderr
