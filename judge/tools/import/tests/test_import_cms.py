"""`judge import` of a CMS task."""

import pytest

from fixtures import DIFFERENCE, SUM
from packages import manifest_of, refusal, write_package

TASK = {
    "task.yaml": "name: sum\ntitle: Somma\ntime_limit: 1.5\nmemory_limit: 64\n"
                 "infile: ''\noutfile:\n",
    "gen/GEN": "# a comment\n#ST: 30\n#COPY: first.txt\n\n# ST: 70\n5 # more\n6\n",
    "sol/soluzione.c": SUM, "sol/other.c": DIFFERENCE,
    "input/input0.txt": "1 0\n", "output/output0.txt": "1\n",
    "input/input1.txt": "2 0\n", "output/output1.txt": "2\n",
    "input/input2.txt": "2 1\n", "output/output2.txt": "3\n",
}


def test_a_task_brings_its_limits_subtasks_and_reference(ws):
    assert "sol/other.c" in ws.judge("import", write_package(ws, TASK, "task")).stdout
    manifest = manifest_of(ws)
    assert (manifest["limits"]["time_ms"], manifest["limits"]["memory_mib"]) == (1500, 64)
    assert ws.results("sum")[0]["score"] == 100
    assert ws.results("sum", ws.write("minus.c", DIFFERENCE))[0]["score"] == 30


def test_outputs_are_compared_as_in_cms_and_cases_share_the_points(ws):
    outputs = ["a 1\nb\n", " a \t1 \nb\n\n", "a 1 b\n", "a\n1\nb\n", "a 1\n\nb\n", "A 1\nb\n",
               "", "a"]
    files = {"task.yaml": TASK["task.yaml"]}
    for number, output in enumerate(outputs):
        files |= {f"input/input{number}.txt": output, f"output/output{number}.txt": outputs[0]}
    ws.judge("import", write_package(ws, files))
    result, = ws.results("sum", ws.write("echo.py", "print(open(0).read(), end='')"))
    assert [case["verdict"] for case in result["cases"]] == 2 * ["AC"] + 6 * ["WA"]
    assert result["score"] == 25


@pytest.mark.parametrize("keys, files", [
    ("", ["input.txt", "output.txt"]), ("infile: a.in\noutfile: a.out\n", ["a.in", "a.out"])])
def test_a_task_brings_its_named_files(ws, keys, files):
    ws.judge("import", write_package(ws, TASK | {"task.yaml": "timeout: 3\nmemlimit: 8\n" + keys}))
    manifest = manifest_of(ws)
    assert [manifest["input_file"], manifest["output_file"]] == files
    assert (manifest["limits"]["time_ms"], manifest["limits"]["memory_mib"]) == (3000, 8)


@pytest.mark.parametrize("changes, words", [
    ({"check/checker.cpp": ""}, "check/checker.cpp"), ({"cor/correttore": ""}, "cor/correttore"),
    ({"check/manager.cpp": ""}, "check/manager.cpp"), ({"sol/grader.c": ""}, "sol/grader.c"),
    ({"task.yaml": "output_only: True"}, "output-only"),
    ({"task.yaml": "output_only_testcases: 1, 2"}, "output-only"),
    ({"task.yaml": "n_input: 4"}, "there are 4 cases"), ({"gen/GEN": "#ST: 100\n1\n"}, "1 case")])
def test_what_would_give_wrong_verdicts_is_refused_and_pairs_are_offered(ws, changes, words):
    package = write_package(ws, TASK | changes)
    errors = refusal(ws, package)
    assert words in errors and "--pairs-only" in errors
    assert "only the test cases were imported" in ws.judge("import", package, "--pairs-only").stdout
    assert [case["name"] for case in manifest_of(ws)["cases"]] == ["0", "1", "2"]


def test_pairs_are_not_offered_where_there_are_none(ws):
    errors = refusal(ws, write_package(ws, {"task.yaml": TASK["task.yaml"], "gen/GEN": "1\n"}))
    assert "input0.txt is missing" in errors and "--pairs-only" not in errors


def test_a_score_type_counts_only_with_n_input_as_in_cms(ws):
    keys = "score_type: Sum\nscore_type_parameters: 5\n"
    ws.judge("import", write_package(ws, TASK | {"task.yaml": TASK["task.yaml"] + keys}))
    assert [group["points"] for group in manifest_of(ws)["groups"]] == [30, 70]
