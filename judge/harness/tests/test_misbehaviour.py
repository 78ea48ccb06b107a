"""The table of misbehaving programs: with each layer missing, and as an ordinary user."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from fixtures import JUDGE, Workspace
from misbehaviours import (APART, LIMITS, POWERS_OF_ROOT, PROGRAMS, TOGETHER, layers_of_a_run,
                           source_of)
from processes import adopt_orphans, descendants

NOBODY = 65534


def is_endless(name):
    return PROGRAMS[name].verdict == "TLE" and "330" not in PROGRAMS[name].body


class Range:
    """A workspace with the table's programs, and things for them to aim at."""

    def __init__(self, ws, **options):
        self.ws, self.options = ws, options
        self.private = ws.root / "private"
        for name in ("kept", "long", "doomed"):
            ws.write(f"private/{name}", "text").chmod(0o644)
        for name in APART:
            ws.write(f"{name}.c", source_of(PROGRAMS[name].body))
        ws.write("together.c", TOGETHER)
        self.temporary = Path(ws.environment["TMPDIR"])

    def layers(self):
        return layers_of_a_run(self.ws, **self.options)

    def judge(self, *arguments):
        adopt_orphans()
        before = descendants()
        done = self.ws.judge("run", *arguments, "--json", status=None, keep_refusal=True,
                             **self.options)
        assert descendants().keys() <= before.keys()
        assert done.stdout, done.stderr
        assert list(self.temporary.iterdir()) == []
        return json.loads(done.stdout)["results"], done.stderr

    def run(self, names, *flags):
        """The verdict and the message of each program, and the judge's stderr for most of them."""
        user = {key: self.options[key] for key in ("user", "group") if key in self.options}
        with socket.create_server(("127.0.0.1", 0)) as tcp, \
                socket.socket(socket.AF_UNIX) as unix, \
                tempfile.TemporaryDirectory() as short_path, \
                subprocess.Popen(["cat"], stdin=subprocess.PIPE, **user) as bystander:
            unix.bind(f"{short_path}/s")
            unix.listen()
            os.chmod(short_path, 0o755)
            os.chmod(f"{short_path}/s", 0o777)
            targets = [self.ws.root / "testdata/t/1.out", self.private, f"{short_path}/s",
                       tcp.getsockname()[1], bystander.pid]
            text = "".join(f"{target}\n" for target in targets)
            self.ws.problem("t", [(text, "ok\n")], limits=LIMITS)
            outcomes = {}
            # One that would pass no time limit need not wait for the usual one.
            for problem, limits in (("endless", {**LIMITS, "time_ms": 50}), ("all", LIMITS)):
                cases = [{"name": name, "input": f"{name}\n{text}", "output": "ok\n"}
                         for name in names
                         if name not in APART and is_endless(name) == (problem == "endless")]
                if cases:
                    self.ws.problem(problem, [], limits=limits, cases=cases)
                    (together,), errors = self.judge(problem, "together.c", *flags)
                    outcomes |= {case["name"]: (case["verdict"], case["message"])
                                 for case in together["cases"]}
            if apart := [name for name in names if name in APART]:
                results, _ = self.judge("t", *(f"{name}.c" for name in apart), *flags)
                outcomes |= {name: (result["verdict"], result["cases"][0]["message"])
                             for name, result in zip(apart, results)}
        assert sorted(outcomes) == sorted(names)
        return outcomes, errors

    def check(self, layers, *flags):
        names = [name for name, program in PROGRAMS.items()
                 if program.stopped_by is None or program.stopped_by & layers]
        outcomes, errors = self.run(names, *flags)
        wrong = {name: (verdict, message) for name, (verdict, message) in outcomes.items()
                 if verdict != PROGRAMS[name].verdict or PROGRAMS[name].message not in message}
        assert wrong == {}
        assert sorted(path.name for path in self.private.iterdir()) == ["doomed", "kept", "long"]
        return errors


@pytest.mark.parametrize("refused", [
    pytest.param("", id="every_layer"), "namespaces", "Landlock", "seccomp", "mounts,Landlock",
    "namespaces,Landlock,seccomp"])
def test_verdicts(ws, without, refused):
    stand = Range(ws, prefix=without(refused))
    layers = stand.layers()
    assert not layers & set(refused.replace("mounts", "namespaces").split(","))
    errors = stand.check(layers, "--jobs", "4")
    assert errors.count("does not let the sandbox use") == (len(layers) < 3)


@pytest.mark.skipif(os.geteuid() != 0, reason="the other tests already run as an ordinary user")
@pytest.mark.parametrize("refused", ["", "namespaces"])
def test_verdicts_as_an_ordinary_user(without, refused):
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "tmp").mkdir()
        ws = Workspace(home / "workspace", {"PATH": "/usr/bin:/bin", "HOME": folder,
                                            "TMPDIR": str(home / "tmp")})
        prefix = [shutil.copy(without("any")[0], home), refused]
        stand = Range(ws, prefix=prefix, program=shutil.copy(JUDGE, home), user=NOBODY,
                      group=NOBODY, extra_groups=[])
        for path in [home, *home.rglob("*")]:
            os.chown(path, NOBODY, NOBODY)
        stand.check(stand.layers(), "--jobs", "4")


def test_every_escape_works_without_the_sandbox(ws):
    """Or the table would prove nothing."""
    names = [name for name, program in PROGRAMS.items()
             if program.stopped_by and program.verdict == "AC" and name not in POWERS_OF_ROOT]
    outcomes, errors = Range(ws).run(names, "--no-sandbox")
    assert {name: verdict for name, (verdict, _) in outcomes.items()} == dict.fromkeys(names, "WA")
    assert errors == ""


def test_require_sandbox_names_the_missing_layer(ws, without):
    ws.problem()
    done = ws.judge("run", "sum", "--require-sandbox", prefix=without("Landlock"), status=2)
    assert "Landlock" in done.stderr and done.stdout == ""
