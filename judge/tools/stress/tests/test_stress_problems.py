"""judge stress on this repository's own problems."""

import json

import pytest

from exercises import UNTIL_SOMEONE_WINS, healing, model
from fixtures import OWN_PROBLEMS, REPOSITORY, copy_own_problems

MANIFESTS = {name: json.loads((REPOSITORY / "problems" / name / "problem.json").read_text())
             for name in OWN_PROBLEMS}
WRONG_ANSWERS = [(problem, name) for problem, manifest in MANIFESTS.items()
                 for name, entry in manifest["solutions"].items()
                 if entry != "AC" and entry.get("some") == ["WA"]]

# Three contestants of arena are 22 tokens. An unsigned 32-bit gain in pairs needs three rounds.
MOST_TOKENS = {"arena": 22, "pairs/wrong-32-bit-gains.cpp": 17}

# Healing shows only outside the original's rules, so it needs a shape that may leave them.
FLAGS = {"arena/wrong-heals.cpp": ["--generate", "generator {seed} {size} armored"]}


@pytest.mark.parametrize("problem, solution", WRONG_ANSWERS)
def test_stress_finds_a_small_input_for_each_wrong_answer(ws, problem, solution):
    copy_own_problems(ws.root)
    ws.judge("stress", problem, solution, "--seed", 1, "--shrink-seconds", 120, "--save", "found",
             *FLAGS.get(f"{problem}/{solution}", []), status=1)
    tokens = (ws.root / f"testdata/{problem}/found.in").read_text().split()
    assert len(tokens) <= MOST_TOKENS.get(f"{problem}/{solution}", MOST_TOKENS.get(problem, 12))
    # A case that is asked for by name is never advisory, so it is selected by a pattern.
    cases = ws.results(problem, solution, "--case", "foun*", "--case", "sample-1")[0]["cases"]
    found, = (case for case in cases if case["name"] == "found")
    assert (found["verdict"], "advisory" in found) == ("WA", f"{problem}/{solution}" in FLAGS)


def test_stress_finds_nothing_against_a_whole_program_that_heals(repository, ws):
    program = ws.write("mine.c", healing(model("arena")) + UNTIL_SOMEONE_WINS)
    repository.judge("stress", "arena", program, "--seed", 1, "--runs", 150, "--max-size", 100)
