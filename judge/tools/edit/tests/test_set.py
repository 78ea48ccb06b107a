"""The problem flags on every command, and `judge set`."""

import json
import re

import pytest

from fixtures import DIFFERENCE, SUM, needing
from packages import manifest_of

ADD = "print(sum(map(int, input().split())))\n"
GEN = "import sys\nprint(sys.argv[1], sys.argv[2])\n"
FLAGS = ["--tolerance", "--compare", "--ignore-case", "--checker", "--interactor", "--driver",
         "--generator", "--files", "--raw", "--time-ms", "--memory-mib", "--language", "--std"]


@pytest.mark.parametrize("command, unlisted", [
    ("run", []), ("new", []), ("set", []), ("submit", ["--generator"]),
    needing("stress", "stress", []), needing("exec", "exec", FLAGS[:4] + ["--generator"]),
    needing("growth", "growth", FLAGS[:4])])
def test_each_command_takes_all_problem_flags_and_lists_those_that_matter(ws, command, unlisted):
    listed = ws.judge(command, "--help").stdout.split("\nProblem flags")[1].split("\n\n")[0]
    assert set(re.findall(r"(?m)^  (--[-a-z]+)", listed)) == set(FLAGS) - set(unlisted)
    values = {"--ignore-case": [], "--raw": [], "--files": ["a", "b"]}
    typed = [word for flag in FLAGS for word in [flag, *values.get(flag, ["1"])]]
    assert "cannot enter" in ws.judge(command, "p", *typed, "-C", "absent", status=2).stderr


def test_the_flags_choose_the_built_in_checker(ws):
    ws.problem(pairs=[("", "YES 1\n")])
    ws.write("a.py", "print('Yes\\n1')\n")
    for flags, status in [([], 1), (["--compare", "tokens"], 1), (["--ignore-case"], 1),
                          (["--compare", "tokens", "--ignore-case"], 0)]:
        ws.judge("run", "sum", "a.py", *flags, status=status)
    for flags, cause in [(["--compare", "words"], "exact, numbers or contains"),
                         (["--compare", "exact", "--tolerance", "1"], "cannot be used together"),
                         (["--checker", "a.py", "--ignore-case"], "built-in checker")]:
        assert cause in ws.judge("run", "sum", *flags, status=2).stderr


def test_set_stores_numbers_and_contains_with_their_options(ws):
    ws.problem()
    tolerant = {"type": "numbers", "absolute": 0.5, "relative": 0.5}
    for flags, stored in [("--compare numbers", {"type": "numbers"}),
                          ("--tolerance 0.5", tolerant),
                          ("--compare contains --ignore-case",
                           {"type": "contains", "ignore_case": True}),
                          ("--tolerance 0.5", {**tolerant, "type": "float", "ignore_case": True}),
                          ("--compare numbers", tolerant)]:
        ws.judge("set", "sum", *flags.split())
        assert manifest_of(ws)["checker"] == stored
        ws.judge("run", "sum")


def test_set_keeps_the_layout_and_says_what_changed(ws):
    ws.problem()
    before = '{\r\n\t"title": "é",\r\n\t"limits": {"time_ms":   5},\r\n\t"format": 1\r\n}\r\n'
    file = ws.write("problems/sum/problem.json", before)
    said = ws.judge("set", "sum", "--time-ms", 2000, "--memory-mib", 64, "--ignore-case").stdout
    assert "limits.time_ms: 2000\n    was 5\n" in said
    assert file.read_bytes().decode() == before.replace("5}", '2000, "memory_mib": 64}').replace(
        "1\r\n}", '1,\r\n\t"checker": { "type": "lines", "ignore_case": true }\r\n}')
    assert "already" in ws.judge("set", "sum", "--time-ms", 2000).stdout
    ws.judge("set", "sum", "--tolerance", "0.5")
    assert manifest_of(ws)["checker"] == {"type": "float", "absolute": 0.5, "relative": 0.5,
                                          "ignore_case": True}
    assert "give an option" in ws.judge("set", "sum", status=2).stderr


def test_set_copies_a_program_and_never_replaces_a_copy(ws):
    ws.problem()
    for verdict, place in [(1, "checker"), (0, "checker-2"), (1, "checker")]:
        ws.write("check.py", f"exit({verdict})\n")
        ws.judge("set", "sum", "--checker", "check.py")
        assert manifest_of(ws)["checker"]["source"] == f"{place}/check.py"
        ws.judge("run", "sum", status=verdict)


def test_a_program_in_the_problems_folders_is_found_by_name_and_follows_a_rename(ws):
    ws.problem()
    ws.write("solutions/sum/check.py", "exit(0)\n")
    ws.write("problems/sum/.notes", "mine")
    ws.judge("set", "sum", "--checker", "check.py")
    ws.judge("mv", "sum", "total")
    ws.judge("run", "total", ws.write("a.c", DIFFERENCE))
    assert (ws.root / "problems/total/.notes").read_text() == "mine"
    assert [path.name for path in ws.root.glob("*/*")] == ["total"] * 3


def test_a_refused_change_changes_nothing(ws):
    ws.problem(input_file="a.in", solutions={"wrong.c": "WA"})
    ws.write("solutions/sum/wrong.c", DIFFERENCE)
    ws.write("talk.c", SUM)
    before = ws.snapshot()
    for flags, cause in [(["--interactor", "talk.c"], "must use stdin and stdout"),
                         (["--raw", "--reference", "wrong.c"], "a solution that fails"),
                         (["--attempt", "absent.c"], "no file")]:
        assert cause in ws.judge("set", "sum", *flags, status=2).stderr
    assert ws.snapshot() == before


@pytest.mark.parametrize("commands", [
    ["--reference main.py --language python"], ["--attempt main.py --reference main.py"] * 2,
    ["--attempt main.py", "--reference main.py"], ["--reference main.py", "--attempt main.py"]])
def test_copies_for_the_attempt_and_the_reference_never_share_a_file(ws, commands):
    ws.judge("new", "p", "--bare")
    ws.write("main.py", ADD)
    for flags in commands:
        ws.judge("set", "p", *flags.split())
    ws.write("solutions/p/" + manifest_of(ws, "p")["attempt"], "print(0)\n")
    ws.judge("add", "p", "one", stdin="1 2\n")
    assert ws.judge("show", "p", "one", "--output").stdout == "3\n"


def test_an_abandoned_attempt_does_not_become_the_reference(ws):
    ws.judge("new", "p", "--bare")
    ws.judge("set", "p", "--language", "pypy")
    manifest = manifest_of(ws, "p")
    assert (manifest["attempt"], manifest["reference"]) == ("main.py", None)
    assert manifest["prefer_pypy"] and (ws.root / "solutions/p/main.cpp").exists()
    assert "no reference" in ws.judge("add", "p", stdin="1 2\n", status=2).stderr
    ws.judge("set", "p", "--reference", ws.write("right.py", ADD))
    assert "3" in ws.judge("add", "p", stdin="1 2\n").stdout


def test_a_generated_case_needs_no_reference_and_gets_its_answer_from_a_later_one(ws):
    ws.judge("new", "p", "--language", "c", "--generator", ws.write("gen.py", GEN))
    ws.write("solutions/p/main.c", SUM)
    added = ws.judge("add", "p", "big", "--generate", "gen.py 1 9")
    assert "no expected output for big" in added.stderr
    assert ws.results("p", status=1)[0]["verdict"] == "UNCHECKED"
    assert "were not checked: big" in ws.judge("submit", "p").stderr
    ws.judge("set", "p", "--reference", ws.write("right.py", ADD))
    assert ws.results("p", status=0)[0]["verdict"] == "AC"


def test_a_problem_is_renamed_whole_or_not_at_all(ws):
    ws.problem()
    ws.write("testdata/taken/1.in", "")
    ws.problem("other", checker={"type": "testlib", "source": "../../solutions/sum/main.c"})
    before = ws.snapshot()
    for new, cause in [("taken", "already has files"), ("../x", "is not a valid problem name"),
                       ("1", "is a case of sum"), ("total", "other uses files of sum")]:
        assert cause in ws.judge("mv", "sum", new, status=2).stderr
    assert ws.snapshot() == before
    ws.judge("mv", "other", "second")
    assert json.loads(ws.judge("run", "sum", "--json").stdout)["results"][0]["verdict"] == "AC"
    assert ws.judge("list", "--names").stdout == "second\nsum\n"


def test_listed_and_unlisted_cases_can_be_marked_as_samples(ws):
    ws.problem(pairs=[("1 2\n", "3\n")] * 3, cases=[{"name": "1", "note": "kept"}])
    before = ws.snapshot()
    assert 'no case "4"' in ws.judge("set", "sum", "--sample", "1", "4", status=2).stderr
    assert ws.snapshot() == before
    ws.judge("set", "sum", "--sample", "1", "3", "3", "--time-ms", "500")
    manifest = json.loads((ws.root / "problems/sum/problem.json").read_text())
    assert manifest["cases"] == [{"name": "1", "note": "kept", "sample": True},
                                 {"name": "3", "sample": True}]
    assert manifest["limits"] == {"time_ms": 500}
    assert "already" in ws.judge("set", "sum", "--sample", "3").stdout
