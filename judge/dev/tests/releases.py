"""Checks on a workspace in data/ that holds what an earlier release wrote."""

import json
import shutil
from pathlib import Path

DATA = Path(__file__).parent / "data"
# Measurements, and the compiler's own words.
VARYING = {"cpu_ms", "wall_ms", "memory_kib", "compiler_output"}


def copy_into(ws, release):
    shutil.copytree(release, ws.root, dirs_exist_ok=True)
    ws.environment["XDG_CONFIG_HOME"] = str(ws.root / "config")
    return ws


def saved(ws, name):
    return json.loads((ws.root / "results" / f"{name}.json").read_text())["results"]


def assert_holds(new, earlier, ignored=frozenset()):
    """Keys may have been added; every earlier one has its value."""
    if isinstance(earlier, dict):
        for key in earlier.keys() - ignored:
            assert_holds(new[key], earlier[key], ignored)
    elif isinstance(earlier, list):
        assert len(new) == len(earlier)
        for pair in zip(new, earlier):
            assert_holds(*pair, ignored)
    else:
        assert new == earlier


def assert_gives_the_same_results(ws, problem):
    earlier = saved(ws, problem)
    assert_holds(ws.results(problem, *(result["solution"] for result in earlier)), earlier, VARYING)


def assert_opens_whole(ws, problem):
    done = ws.judge("report", f"results/{problem}.json", "--json", "--csv", "new.csv", status=None)
    assert_holds(json.loads(done.stdout)["results"], saved(ws, problem))
    assert (ws.root / "new.csv").read_text() == (ws.root / f"results/{problem}.csv").read_text()


def assert_shards_merge(ws, problem, count):
    """With each other, and with a second one that is run now."""
    shards = [f"results/shard-{number + 1}.json" for number in range(count)]
    ws.judge("report", *shards, "--csv", "new.csv", status=1)
    assert (ws.root / "new.csv").read_text() == (ws.root / "results/shards.csv").read_text()

    solutions = [result["solution"] for result in saved(ws, problem)]
    failed = any(result["verdict"] != "AC" for result in saved(ws, "shard-2"))
    ws.judge("run", problem, *solutions, "--shard", f"2/{count}", "--json-file", shards[1],
             status=int(failed))
    merged = json.loads(ws.judge("report", *shards, "--json", status=1).stdout)
    assert_holds(merged["results"], saved(ws, problem), VARYING)
