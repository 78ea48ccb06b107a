"""The repository's own four problems."""

import json
import re

import pytest

from fixtures import OWN_PROBLEMS, REPOSITORY


def test_every_reference_passes_every_case(repository):
    results = repository.results(status=0)
    assert [result["problem"] for result in results] == OWN_PROBLEMS
    for result in results:
        assert len(result["cases"]) >= 15
        assert {case["verdict"] for case in result["cases"]} == {"AC"}


@pytest.mark.parametrize("problem", OWN_PROBLEMS)
def test_every_solution_gets_its_listed_verdict(repository, problem):
    output = repository.judge("verify", problem).stdout
    # Warnings about the cases, the validator or the checker would come before the first solution.
    assert set(re.findall(r"(?m)^  (\w+) ", output.split(", as expected")[0])) == {"ok"}
    wrong = list((REPOSITORY / "solutions" / problem).glob("wrong-*"))
    assert len(wrong) >= 3 and all(solution.name in output for solution in wrong)
    assert "plain.py" in output and "Plain.java" in output
    entries = json.loads((repository.root / f"problems/{problem}/problem.json").read_text())
    assert all(entries["solutions"][solution.name]["note"] for solution in wrong)
