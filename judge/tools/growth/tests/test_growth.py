"""judge growth, and what verify does with a manifest's complexity."""

import json
import re

import pytest

from browser import CHROMIUM, Browser
from growth_problem import call, growth, write_growth_problem
from list_problem import GENERATOR, write_talking_problem
from strict_problem import write_strict_problem


@pytest.fixture
def zoo(ws):
    write_growth_problem(ws)
    return ws


def one_seed(words):
    return "--generate", "generator 1 {size} " + words


@pytest.mark.parametrize("algorithm, largest, time, memory", [
    ("formula bare", 65536, "1", "1"), ("halving bare", 65536, "log n", "1"),
    ("divisors bare", 65536, "sqrt n", "1"), ("sum", 2048, "n", "n"), ("hasty", 2048, "n", "n"),
    ("qsort", 2048, "n log n", None), ("insertion", 2048, "n^2", "n"),
    ("erase", 2048, "n^2", "n"),
    ("strlen", 2048, "n^2", "n"), ("table", 512, "n^2", "n^2"), ("triples", 512, "n^3", None),
    ("subsets", 20, "2^n", None), ("thirds", 12, "exponential", None)])
def test_known_classes_are_named(zoo, algorithm, largest, time, memory):
    found = growth(zoo, *one_seed(algorithm), "--max-size", largest)
    assert found["time"] == time
    assert memory in (None, found["memory"])


def test_a_long_set_up_does_not_end_the_curve(zoo):
    assert growth(zoo, *one_seed("set-up"))["time"] == "n^2"


def test_hidden_quadratics_in_the_cpp_library_are_counted(zoo):
    zoo.write("hidden.cpp", r"""#include <cstdio>
#include <string>
#include <vector>
[[gnu::noinline]] int at(std::vector<int> copy, int i) { return copy[i]; }
int main() {
  char name[32];
  int n, sum = 0;
  std::scanf("%31s %d", name, &n);
  std::vector<int> a(n);
  std::string text(4 * n, 'x');
  for (int i = 0; i < n; ++i) {
    if (name[0] == 'v') a.erase(a.begin());
    if (name[0] == 's') text.erase(0, 4);
    if (name[0] == 'c') sum += at(a, i);
  }
  std::printf("%zu\n", sum + a.size() + text.size());
}
""")
    for algorithm, time in ("vector", "n^2"), ("string", "n^2"), ("copy", "n^2"), ("none", "n"):
        found = growth(zoo, "hidden.cpp", *one_seed(algorithm + " bare"), "--max-size", 4096)
        assert found["time"] == time, algorithm


def test_memory_is_counted_with_a_compiler_that_links_dynamically(zoo):
    """The judge links statically only with a compiler of the system, and this script is none."""
    compiler = zoo.write("../tools/g++", '#!/bin/sh\nexec /usr/bin/g++ "$@"\n')
    compiler.chmod(0o755)
    zoo.write("../config/judge/config.json",
              json.dumps({"format": 1, "languages": {"cpp": {"tools": [str(compiler)]}}}))
    zoo.write("new.cpp", '#include <cstdio>\nint* volatile a;\n'
                         'int main() { int n; scanf("%*s %d", &n); a = new int[n](); }')
    assert growth(zoo, "new.cpp", *one_seed("none bare"), "--max-size", 4096)["memory"] == "n"


def test_the_json_has_the_same_steps_with_any_number_of_jobs(zoo):
    documents = [json.loads(zoo.judge("growth", "zoo", "--json", *call("qsort"), "--max-size", 64,
                                      "-j", jobs).stdout) for jobs in (1, 3)]
    assert list(documents[0]) == ["format", "growth"] and documents[0]["format"] == 1
    first, second = (document["growth"][0] for document in documents)
    assert list(first) == ["problem", "solution", "time", "memory", "points"]
    assert (first["problem"], first["solution"]) == ("zoo", "solutions/zoo/main.c")
    assert list(first["points"][0]) == ["size", "steps", "cpu_ms", "memory_kib"]
    assert [point["size"] for point in first["points"]] == [1, 4, 8, 16, 32, 64]
    assert [p["steps"] for p in first["points"]] == [p["steps"] for p in second["points"]]


def test_it_follows_the_worst_seed_and_says_where_the_limit_lies(zoo):
    output = zoo.judge("growth", "zoo", *call("quicksort rarely-sorted")).stdout
    assert output.startswith("solutions/zoo/main.c: time n^2, memory n\n")
    assert "`generator 11 3000 quicksort rarely-sorted`" in output
    assert "The generator's inputs stop growing at SIZE 3,000." in output
    assert re.search(r"The time limit of 1000 ms would .* SIZE \d+,\d00\b", output)
    assert re.search(r"2,048 +[\d,]+ +×3\.9\d .* ·+●\n", output) and "not a proof" in output


@pytest.mark.needs("verify")
def test_it_tries_the_shapes_that_cases_name_and_holds_them_to_the_complexity(ws):
    write_growth_problem(ws, complexity="n log n",
                         cases=[{"name": "big", "generate": ["1", "9", "erase"]}])
    output = ws.judge("growth", "zoo", status=1).stdout
    assert "time n^2" in output and "faster than the problem's complexity, n log n" in output
    assert "grows as n^2, faster than the complexity n log n" in ws.judge(
        "verify", "zoo", status=1).stdout


@pytest.mark.needs("verify")
def test_verify_passes_a_reference_within_the_complexity(ws):
    write_growth_problem(ws, complexity="n")
    assert "the reference's time grows as n, as stated" in ws.judge("verify", "zoo").stdout
    ws.problem("sum", complexity="1")
    assert "the complexity 1 was not checked" in ws.judge("verify", "sum").stdout


@pytest.mark.parametrize("words, time, remark", [
    ("sum reseeded", "n", "The generator's inputs stop growing at SIZE 3,000."),
    ("sum fixed", "unclear", "The generator's inputs do not grow with SIZE."),
    ("sum strict", "n", "SIZE 1 was skipped: `generator 1 1 sum strict` exited with code 1: too"),
    ("crash", "n", "On `generator 1 128 crash` the solution exited with code 3.")])
def test_it_says_why_the_curve_ends(zoo, words, time, remark):
    output = zoo.judge("growth", "zoo", *one_seed(words)).stdout
    assert f"time {time}," in output and remark in output


def test_it_stays_within_what_the_validator_accepts(ws):
    write_growth_problem(ws, validated=True)
    output = ws.judge("growth", "zoo", *one_seed("sum")).stdout
    assert "SIZE 1,024 was skipped: the validator rejects `generator 1 1024 sum`: bad n" in output
    assert "validator rejects" in ws.judge("growth", "zoo", *one_seed("sum bare"), status=2).stderr


def test_other_languages_are_timed(zoo):
    zoo.write("idle.py", "print(input())\n")
    found = growth(zoo, "idle.py", *one_seed("sum"), "--max-size", 16)
    assert found["time"] == "unclear"
    assert [list(point) for point in found["points"]] == [["size", "cpu_ms", "memory_kib"]] * 2


def test_an_interactive_solution_is_counted(ws):
    write_talking_problem(ws, generator={"source": "generator.c"})
    ws.write("problems/talk/generator.c",
             "#include <stdio.h>\nint main(int argc, char** argv) { puts(argv[2]); }\n")
    assert "time 1," in ws.judge("growth", "talk", *one_seed(""), "--max-size", 256).stdout


def test_wrong_usage_names_its_cause(zoo):
    zoo.problem("sum")
    zoo.write("notes.html", "mine")
    zoo.write("broken.c", "int main( {")
    for arguments, message in [
            (["sum"], "sum has no generator"),
            (["zoo", "--generate", "generator {seed}"], "--generate needs {size}"),
            (["zoo", "--html", "notes.html"], "notes.html exists and may hold your work")]:
        assert message in zoo.judge("growth", *arguments, status=2).stderr
    assert (zoo.root / "notes.html").read_text() == "mine"
    assert "does not compile" in zoo.judge("growth", "zoo", "broken.c", status=1).stderr


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_page_shows_solutions_side_by_side(zoo, tmp_path):
    name = "<b>&amp;/main.c"
    zoo.write(name, "int main(void) {}\n")
    zoo.judge("growth", "zoo", "main.c", name, *one_seed("erase"), "--html", "growth.html")
    page = Browser(tmp_path / "profile")
    try:
        page.open(zoo.root / "growth.html")
        assert page.texts("h2") == ["solutions/zoo/main.c", name]
        assert page.texts("section b") == ["n^2", "n", "1", "1"]
        assert len(set(page.each("section", "node.getBoundingClientRect().top"))) == 1
        assert page.texts("figure:first-child .curve text") == ["1 zoo/main.c", "2 " + name]
        steep, level = page.each("figure:first-child polyline", "node.getBBox().height")
        assert steep > 100 and level == 0
        assert len(page.reported("Network.requestWillBeSent")) == 1
        assert page.reported("Log.entryAdded") == []
        label_start, = page.each(".limit text", "node.getBBox().x")
        assert label_start > max(page.each("polyline", "node.getBBox().x + node.getBBox().width"))
        page.open(zoo.root / "growth.html", width=320)
        assert page.each("html, .table", "node.scrollWidth <= node.clientWidth") == [True] * 3
    finally:
        page.close()


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_charts_name_each_limit_and_what_they_lack(zoo, tmp_path):
    manifest = json.loads((zoo.root / "problems/zoo/problem.json").read_text())
    manifest["limits"] = {"time_ms": 500, "time_factors": {"python": 4}}
    zoo.write("problems/zoo/problem.json", json.dumps(manifest))
    zoo.write("broken.c", "int main( {")
    zoo.write("idle.c", "int main(void) {}\n")
    zoo.write("idle.py", "")
    done = zoo.judge("growth", "zoo", "idle.c", "idle.py", "broken.c", *one_seed("erase"),
                     "--max-size", "16", "--html", "growth.html", status=1)
    assert "broken.c: CE\n" in done.stdout
    page = Browser(tmp_path / "profile")
    try:
        page.open(zoo.root / "growth.html", scheme="dark")
        assert page.texts(".limit text") == ["limit 2000 ms", "limit 500 ms"]
        assert "Time limits: 500 ms for 1; 2000 ms for 2" in page.texts("figure p")
        assert page.texts("figure p")[0].endswith("3 broken.c")
        assert page.texts("section:last-child b, section:last-child table") == ["CE"]
        boxes = page.each("figure:nth-child(2) .curve text", "node.getBBox().y")
        assert abs(boxes[0] - boxes[1]) >= 12
        page.call("Emulation.setEmulatedMedia", media="print",
                  features=[{"name": "prefers-color-scheme", "value": "dark"}])
        assert page.each("h1", "getComputedStyle(node).color") == ["rgb(27, 32, 40)"]
    finally:
        page.close()


def test_growth_leaves_out_the_shape_of_an_advisory_case(ws):
    knows_no_shape = GENERATOR.replace("  srand", "  if (argc > 3) return 1;\n  srand")
    write_strict_problem(ws, generator=knows_no_shape,
                         cases=[{"name": "odd", "generate": ["1", "1", "odd"], "advisory": True}])
    assert "main.c: time n," in ws.judge("growth", "list", "--max-size", 512).stdout
