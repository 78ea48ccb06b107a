"""The JSON Schema and the loader must agree on every manifest whose files exist."""

import copy
import json
import re

import jsonschema
import pytest

from fixtures import OWN_PROBLEMS, REPOSITORY

SCHEMA = json.loads((REPOSITORY / "docs/problem.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)

# Between them these use every key. No key in them refers to another, apart from those that
# REFERENCES names, so any one value can change without a fault that a schema could not see.
EXAMPLES = [
    {"format": 1, "$schema": "s", "title": "t", "url": "u", "note": "n", "raw_data": True,
     "limits": {"time_ms": 5, "memory_mib": 5, "output_mib": 5, "stack_mib": 8, "source_kib": 5},
     "input_file": "in.txt", "output_file": "out.txt", "prefer_pypy": True,
     "cpp_standard": "c++17", "c_standard": "c11", "flags": {"cpp": ["-O1"]},
     "checker": {"type": "float", "absolute": 0.5, "relative": 0.5, "exact_integers": False,
                 "exact_spaces": True, "ignore_case": True}},
    {"format": 1, "credits": {"author": "a"}, "statement_language": "fr",
     "checker": {"type": "testlib", "source": "x", "args": ["a"], "full_points": 9},
     "interactor": {"type": "kattis", "source": "x", "args": ["a"]},
     "validator": [{"source": "x", "args": ["a"], "strict_args": ["a"]}],
     "driver": {"source": "x", "headers": ["x"]}},
    {"format": 1, "reference": "x", "hand_in": "x", "starter": "x", "interactive": True,
     "validator": {"source": "x"}, "java_class": "Main",
     "solutions": {"a.c": "WA", "b.c": {"some": ["TLE"], "allow": ["RE"]}},
     "groups": [{"name": "g", "points": 4, "score": "sum", "requires": []}]},
    {"format": 1, "cases": [{"name": "inline", "input": "1", "output": "1", "sample": True,
                             "note": "n", "validator_args": ["a"],
                             "checker": {"type": "exact", "ignore_case": True}}]},
    {"format": 1, "generator": {"source": "x"}, "groups": [{"name": "x"}],
     "cases": [{"name": "made", "generate": ["1"], "hash": "h", "group": "x"}]},
    {"format": 1, "generators": {"x": {"source": "x"}}, "partial_validation": True,
     "cases": [{"name": "made", "generator": "x", "generate": [], "advisory": True}]},
    {"format": 1, "passes": 2, "checker": {"type": "kattis", "source": "x"}, "attempt": "x",
     "complexity": "n", "limits": {"time_factors": {"python": 3}},
     "groups": [{"name": "g", "validator_args": ["a"]}],
     "solutions": {"a.c": {"score": 5, "note": "n"}, "b.c": {"score": [0, 10**11]}}},
    {"format": 1, "checker": {"type": "numbers", "absolute": 0.5, "relative": 0.5,
                              "exact_integers": False, "ignore_case": True},
     "cases": [{"name": "1", "input": "", "output": "",
                "checker": {"type": "contains", "ignore_case": True}}]},
]
REFERENCES = {(4, "generator"), (4, "groups"), (4, "groups", 0), (4, "groups", 0, "name"),
              (4, "cases", 0, "group"), (5, "generators"), (5, "generators", "x"),
              (5, "cases", 0, "generator"), (6, "checker")}
REMOVED = object()
VALUES = [REMOVED, None, True, -1, 0, 1, 2.5, 1000.0, 1001, 1048577, 10**10, "", "x", "/x", "a\0",
          [], [1], {}, {"stranger": 1}]


def places(value, path=()):
    if path:
        yield path
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def changed(manifest, path, value):
    result = parent = copy.deepcopy(manifest)
    for key in path[:-1]:
        parent = parent[key]
    if value is REMOVED:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return result


def load_all(ws, manifests):
    """Whether the judge takes each one. They are problems of one workspace, and it starts once."""
    for path in ("files/x", "files/main.cpp", "files/a.c", "files/b.c"):
        ws.write(path, "")
    (ws.root / "solutions").mkdir()
    names = [f"p{number}" for number in range(len(manifests))]
    for name, manifest in zip(names, manifests):
        ws.write(f"problems/{name}/problem.json", json.dumps(manifest))
        (ws.root / f"problems/{name}/x").hardlink_to(ws.root / "files/x")
        (ws.root / "solutions" / name).symlink_to("../files")
    done = ws.judge("list", status=None)
    listed = set(re.findall(r"^(p\d+) (?!.*error: see below)", done.stdout, re.M))
    refused = set(re.findall(r"\b(p\d+)/problem\.json: ", done.stderr))
    assert sorted([*listed, *refused]) == sorted(names), done.stderr
    assert done.returncode == (2 if refused else 0)
    return [name in listed for name in names]


def test_the_examples_use_every_key_of_the_schema():
    VALIDATOR.check_schema(SCHEMA)
    declared = {path[-1] for path in places(SCHEMA) if path[-2:-1] == ("properties",)}
    assert declared - {path[-1] for example in EXAMPLES for path in places(example)} == set()


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_they_agree_on_each_change_of_one_value(ws, number):
    example = EXAMPLES[number]
    changes = [(path, value) for path in places(example) if (number, *path) not in REFERENCES
               for value in VALUES]
    manifests = [changed(example, *change) for change in changes]
    unchanged, *loaded = load_all(ws, [example, *manifests])
    assert unchanged and VALIDATOR.is_valid(example)
    assert [(change, loads) for change, manifest, loads in zip(changes, manifests, loaded)
            if loads != VALIDATOR.is_valid(manifest)] == []


@pytest.mark.parametrize("name, valid", [
    ("a/b c/-d'é", True), ("a.b", True), ("#1", True), ("~a", True), ("a" * 240, True),
    ("a" * 241, False), ("..", False), ("a/../b", False), ("/a", False), ("a/", False),
    ("a//b", False), (".a", False), ("a/.b", False), ("a\n", False), ("a\x1b[0m", False),
    ("a\u202e", False), ("a~/b", False), ("#a#", False)])
def test_they_agree_on_case_names(ws, name, valid):
    manifest = {"format": 1, "cases": [{"name": name, "input": ""}]}
    assert load_all(ws, [manifest])[0] == VALIDATOR.is_valid(manifest) == valid


@pytest.mark.parametrize("keys", [
    {"cases": [{"name": "a", "input": "", "generate": []}], "generator": {"source": "x"}},
    {"cases": [{"name": "a", "input": "", "hash": ""}]},
    {"checker": {"type": "lines", "absolute": 1}},
    {"checker": {"type": "kattis", "source": "x", "full_points": 1}},
    {"interactor": {"type": "lines"}},
    {"interactor": {"type": "kattis", "source": "x"}, "input_file": "a"},
    {"solutions": {"a.c": "JE"}},
    {"flags": {"c++": []}},
    {"stranger": 1}])
def test_both_refuse_keys_that_do_not_go_together(ws, keys):
    assert load_all(ws, [{"format": 1, **keys}]) == [False]
    assert not VALIDATOR.is_valid({"format": 1, **keys})


def test_the_repositorys_manifests_fit_the_schema():
    for name in OWN_PROBLEMS:
        manifest = REPOSITORY / "problems" / name / "problem.json"
        VALIDATOR.validate(json.loads(manifest.read_text()))
