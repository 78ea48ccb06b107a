"""A problem in C for the tests of add, verify and stress: add up the positive numbers of a list."""

import json

REFERENCE = r"""#include <stdio.h>
int main(void) {
  int n, x;
  long sum = 0;
  scanf("%d", &n);
  while (n-- && scanf("%d", &x)) {
    if (x > 0) sum += x;
  }
  printf("%ld\n", sum);
}
"""
ADDS_ALL = REFERENCE.replace("if (x > 0) ", "")
SKIPS_LARGE = REFERENCE.replace("x > 0", "x > 0 && x < 90")
CRASHES = REFERENCE.replace("if (x > 0)", "if (x < -50) return 3;\n    if (x > 0)")

VALIDATOR = r"""#include <stdio.h>
int main(void) {
  int n, x;
  if (scanf("%d", &n) != 1 || n < 1 || getchar() != '\n') return fputs("bad n", stderr), 1;
  while (n--) {
    if (scanf("%d", &x) != 1 || x < -99 || x > 99) return fputs("bad value", stderr), 1;
    if (getchar() != (n ? ' ' : '\n')) return fputs("bad spacing", stderr), 1;
  }
  return getchar() != EOF;
}
"""

GENERATOR = r"""#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(int argc, char** argv) {
  srand(atoi(argv[1]));
  int n = atoi(argv[2]) + 2;
  printf("%d\n", n);
  while (n--) printf("%d%c", rand() % 199 - 99, n ? ' ' : '\n');
}
"""
CONSTANT = '#include <stdio.h>\nint main() { puts("1\\n5"); }\n'

MANIFEST = "problems/list/problem.json"


def write_list_problem(ws, pairs=(("2\n4 5\n", "9\n"),), generator=GENERATOR, **manifest):
    """A manifest key whose value is None is left out."""
    manifest = {"validator": {"source": "validator.c"}, "generator": {"source": "generator.c"},
                **manifest}
    manifest = {key: value for key, value in manifest.items() if value is not None}
    if generator is None:
        del manifest["generator"]
    else:
        ws.write("problems/list/generator.c", generator)
    ws.problem("list", pairs, **manifest)
    ws.write("problems/list/validator.c", VALIDATOR)
    ws.write("solutions/list/main.c", REFERENCE)


def listed_cases(ws):
    return json.loads((ws.root / MANIFEST).read_text()).get("cases", [])


def stored_case(ws, name):
    """Its input and its answer."""
    stem = ws.root / "testdata/list" / name
    return tuple(stem.with_suffix(suffix).read_bytes().decode() for suffix in (".in", ".out"))


def write_talking_problem(ws, **manifest):
    """Interactive: the solution is sent the input's number, and must send back its double."""
    ws.problem("talk", [("4\n", None)], interactor={"type": "kattis", "source": "talk.c"},
               **manifest)
    ws.write("problems/talk/talk.c", r"""#include <stdio.h>
int main(int argc, char** argv) {
  int n, reply;
  fscanf(fopen(argv[1], "r"), "%d", &n);
  printf("%d\n", n);
  fflush(stdout);
  return scanf("%d", &reply) == 1 && reply == 2 * n ? 42 : 43;
}
""")
    doubles = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }\n'
    ws.write("solutions/talk/main.c", doubles)
    return doubles


def burning(milliseconds):
    """A right solution that takes this much CPU time."""
    wait = f"while (clock() < {milliseconds} * (CLOCKS_PER_SEC / 1000)) {{}}\n"
    return "#include <time.h>\n" + REFERENCE.replace("  int n, x;\n", wait + "  int n, x;\n")


def stress(ws, source, *arguments, status=1):
    ws.write("mine.c", source)
    return ws.judge("stress", "list", "mine.c", "--seed", 1, *arguments, status=status)


def case_names(ws):
    return ws.judge("list", "list", "--names").stdout.splitlines()


def refused_edit(ws, *arguments, status=2, **options):
    """Requires that the command fails and changes no file. Returns its stderr."""
    before = sorted(ws.root.rglob("*")), ws.snapshot()
    errors = ws.judge(*arguments, status=status, **options).stderr
    assert (sorted(ws.root.rglob("*")), ws.snapshot()) == before
    return errors
