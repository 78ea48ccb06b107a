"""`judge report` on saved results: reading them, and the JSON, JUnit and CSV that it writes."""

import csv
import json
import os
from xml.etree import ElementTree

import pytest

from saved_results import (MARKUP, SAMPLE, render, sample, sample_with_advisory_cases,
                           sample_with_text)
from wide_text import WIDE_STARTS, above_carets, echo_problem

FILE_FLAGS = ["--json-file", "--junit", "--csv", "--html"]


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_is_read_back_whole(ws, encoding):
    ws.write("saved.json", SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    written = json.loads(ws.judge("report", "saved.json", "--json", status=1).stdout)
    assert written == {**sample(), "seal": written["seal"]}


def test_the_table_shows_verdicts_and_scores(ws):
    lines = ws.judge("report", SAMPLE, status=1).stdout.splitlines()
    line = next(line for line in lines if "handins/ann.c" in line)
    assert "WA" in line and "2/4" in line and "25" in line


@pytest.mark.parametrize("verdict, status", [("AC", 0), ("UNCHECKED", 1), ("JE", 2)])
def test_exit_status_is_that_of_the_run(ws, verdict, status):
    result = sample()["results"][2]
    result["verdict"] = result["cases"][1]["verdict"] = verdict
    ws.write("saved.json", json.dumps({"format": 1, "results": [result]}))
    assert verdict in ws.judge("report", "saved.json", status=status).stdout


@pytest.mark.parametrize("old, new, cause", [
    ('"format":1', '"format":2', "newer than this judge"),
    ('"case_count":4', '"case_count":5', "has 4 test cases of handins/ann.c on sum"),
])
def test_a_broken_file_is_named_and_nothing_is_written(ws, old, new, cause):
    ws.write("saved.json", SAMPLE.read_text("utf-8").replace(old, new, 1))
    errors = ws.judge("report", "saved.json", "--csv", "grades.csv", status=2).stderr
    assert "saved.json" in errors and cause in errors
    assert not (ws.root / "grades.csv").exists()


def test_junit_has_a_suite_for_each_solution(ws):
    root = ElementTree.parse(render(ws, sample(), "--junit")).getroot()
    assert root.attrib == {"name": "judge", "tests": "11", "failures": "3", "errors": "1",
                           "skipped": "4", "time": "1.031"}
    ann, bob, guess = root
    assert ann.get("name") == "sum: handins/ann.c (score 25/100)"
    assert ann.find("properties/property[@name='score']").get("value") == "25"
    assert (guess.get("tests"), guess.get("failures")) == ("2", "1")
    failure = ann.find("testcase[@name='signs'][@file='handins/ann.c']/failure")
    assert failure.attrib == {"type": "WA", "message": 'line 2: expected "Total", got "total"'}
    assert failure.get("message") in failure.text and "  ∑ total 7\n    ^\n" in failure.text
    assert "'a' undeclared" in bob.find("testcase/error[@type='CE']").text
    assert len({(case.get("classname"), case.get("name")) for case in root.iter("testcase")}) == 11


def test_junit_holds_any_text(ws):
    root = ElementTree.parse(render(ws, sample_with_text(f"{MARKUP}\0\x1b\uffff\n"), "--junit"))
    assert root.find(".//failure").get("message") == MARKUP + r"\x00\x1b\uffff\n"
    assert root.find(".//testcase").get("file") == MARKUP + r"\x00\x1b\uffff\n"


def test_advisory_cases_are_marked_in_every_document_and_fail_none(ws):
    document = sample_with_advisory_cases()
    written = json.loads(render(ws, document, "--json-file").read_bytes())
    assert written["results"] == document["results"]
    ws.judge("report", "saved.json", status=0)

    root = ElementTree.parse(render(ws, document, "--junit")).getroot()
    assert [root.get(count) for count in ("failures", "errors", "skipped")] == ["0", "0", "1"]
    assert [case.get("name") for case in root.iter("testcase")] == [
        "low", "high (advisory)", "beyond (advisory)"]
    assert root.find(".//skipped").get("message") == "advisory TLE: over the limit of 2500 ms"

    assert read_csv(render(ws, document, "--csv"))[1][2:] == [
        "AC", "2", "3", "", "", "13.0", "9216", "", "(advisory: beyond TLE)"]
    result, = document["results"]
    result["verdict"] = result["cases"][0]["verdict"] = "WA"
    assert read_csv(render(ws, document, "--csv"))[1][-2:] == [
        "low", "found in 3 guesses (advisory: beyond TLE)"]


@pytest.mark.parametrize("flags, cause", [
    (["--csv", "x", "--html", "./x"], "--csv and --html both name"),
    (["--csv", "."], "is a folder"),
    (["--csv", "file/grades.csv"], "cannot write file/grades.csv"),
])
def test_an_impossible_target_is_refused_before_judging(ws, flags, cause):
    ws.problem()
    ws.write("file", "")
    done = ws.judge("run", "sum", *flags, status=2)
    assert cause in done.stderr and done.stdout == ""


def test_a_report_may_go_to_stdout(ws):
    with ws.write("log", "earlier\n").open("a") as log:
        ws.judge("report", SAMPLE, "--csv", "/dev/stdout", stdout=log, status=1)
    text = (ws.root / "log").read_text()
    assert text.startswith("earlier\n") and "\nsum,handins/ann.c,WA," in text


@pytest.mark.parametrize("key", ["checker", "interactor", "driver"])
def test_shards_do_not_merge_across_a_changed_header(ws, key):
    ws.problem(pairs=[("1 2", "3"), ("2 2", "4")],
               **{key: {"source": "own.c", **({} if key == "driver" else {"type": "testlib"})}})
    ws.write("problems/sum/own.c", '#include "../../lib/own.h"\nint main() { return 0; }')
    for number in (1, 2):
        ws.write("lib/own.h", f"#define VERSION {number}\n")
        ws.judge("run", "sum", "--shard", f"{number}/2", "--json-file", f"{number}.json")
    assert "its test cases differ" in ws.judge("report", "1.json", "2.json", status=2).stderr


def test_shards_do_not_merge_across_a_final_newline_that_counts(ws):
    for number, answer in [(1, "3"), (2, "3\n")]:
        ws.problem(pairs=[("1 2\n", answer), ("1 2\n", answer)], checker={"type": "exact"})
        ws.judge("run", "sum", "--shard", f"{number}/2", "--json-file", f"{number}.json")
    assert "its test cases differ" in ws.judge("report", "1.json", "2.json", status=2).stderr


def test_saved_results_keep_which_cases_are_advisory(ws):
    ws.problem(pairs=[], groups=[{"name": "all", "points": 10, "score": "sum"}], cases=[
        {"name": "ours", "input": "1 1", "output": "3", "advisory": True, "group": "all"},
        {"name": "theirs", "input": "1 2", "output": "3", "sample": True, "group": "all"}])
    ws.judge("run", "sum", "--fail-fast", "--json-file", "saved.json")
    [result] = json.loads(ws.judge("report", "saved.json", "--json").stdout)["results"]
    assert (result["verdict"], result["score"]) == ("AC", 10)
    assert [(case["verdict"], case.get("advisory"), case.get("sample"))
            for case in result["cases"]] == [("WA", True, None), ("AC", None, True)]


def test_reports_are_written_when_stdouts_reader_has_left(ws):
    ws.problem()
    reader, writer = os.pipe()
    os.close(reader)
    ws.judge("run", "sum", "--csv", "g.csv", "--json-file", "g.json", stdout=writer)
    ws.judge("report", "g.json", "--csv", "h.csv", stdout=writer)
    os.close(writer)
    assert "AC" in (ws.root / "g.csv").read_text() and "AC" in (ws.root / "h.csv").read_text()


@pytest.mark.parametrize("start", WIDE_STARTS)
def test_the_caret_in_junit_stands_under_the_difference(ws, start):
    echo_problem(ws, start + "B尾", start + "A尾")
    ws.judge("run", "sum", "--junit", "r.xml", status=1)
    assert above_carets(ElementTree.parse(ws.root / "r.xml").find(".//failure").text) == ["A"]


def test_the_message_in_csv_is_the_compile_error(ws):
    ws.problem()
    ws.write("a.c", "#warning x: error: y\nvoid print_error() { z; }")
    named = ws.results("sum", "a.c", "--csv", "r.csv")[0]["compile_error"]
    assert next(csv.DictReader((ws.root / "r.csv").read_text().splitlines()))["message"] == named
