"""scripts/install-packages, with stand-ins for apt-get, dpkg-query and sudo."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from fixtures import REPOSITORY

STAND_INS = {
    "apt-get": 'echo "ran: $*" >&2; case "$*" in *broken*) exit 100; esac',
    "dpkg-query": "echo installed present",
    "sudo": 'exec "$@"'}


@pytest.fixture
def install(ws):
    for name, script in STAND_INS.items():
        ws.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    ws.environment["PATH"] = f"{ws.root}/bin:{ws.environment['PATH']}"
    return lambda *names, status=0: ws.judge(
        *names, program=REPOSITORY / "scripts/install-packages", status=status).stderr


def test_it_shows_each_command_and_then_runs_it(install):
    said = install("present", "absent", "absent")
    apt_get = "apt-get" if os.geteuid() == 0 else "sudo apt-get"
    steps = ["update", "install -y --no-install-recommends absent"]
    assert re.sub(r" -o \S+", "", said).splitlines()[1:] == [
        line for step in steps for line in (f"  {apt_get} {step}", f"ran: {step}")]


def test_it_runs_nothing_if_nothing_is_missing(install):
    assert install("present") == ""


def test_it_names_what_it_could_not_install(install):
    assert install("broken", status=2).endswith("Could not install: broken\n")


@pytest.mark.needs("grade", "import")
def test_a_tool_gets_only_its_own_libraries(install):
    listed = (REPOSITORY / "judge/tools/grade/debian-packages.txt").read_text().split()
    assert install("judge-grade").split("--no-install-recommends")[-1].split() == listed


@pytest.mark.skipif(shutil.which("dpkg-query") is None, reason="this is not Debian or Ubuntu")
@pytest.mark.parametrize("tool", [
    pytest.param(path.parent.name, marks=pytest.mark.needs(path.parent.name))
    for path in sorted(REPOSITORY.glob("judge/tools/*/debian-packages.txt"))])
def test_a_tool_lists_every_library_that_pkg_config_links(tool):
    """Debian's libcmark-gfm-dev, for example, also links a library from another package."""
    packages = (REPOSITORY / "judge/tools" / tool / "debian-packages.txt").read_text().split()
    listing = subprocess.check_output(["dpkg-query", "--listfiles", *packages], text=True)
    files = [Path(line) for line in listing.splitlines()]
    modules = [file.stem for file in files if file.suffix == ".pc"]
    for module in modules:
        for flag in subprocess.check_output(["pkg-config", "--libs-only-l", module],
                                            text=True).split():
            assert f"lib{flag.removeprefix('-l')}.so" in [file.name for file in files]


@pytest.mark.skipif(shutil.which("actionlint") is not None, reason="actionlint is installed")
def test_actionlint_comes_from_micromamba_once(ws, install):
    script = shutil.copy(REPOSITORY / "scripts/install-packages", ws.write("scripts/x", "").parent)
    ws.write("bin/micromamba", '#!/bin/sh\necho "ran: $*" >&2\n').chmod(0o755)
    shown, ran = ws.judge("actionlint", program=script).stderr.splitlines()
    assert ran == f"ran: create -q -y -p {ws.root}/build/actionlint -c conda-forge actionlint"
    assert shown.endswith(ran.replace("ran:", "micromamba"))
    ws.write("build/actionlint/bin/actionlint", "").chmod(0o755)
    assert ws.judge("actionlint", program=script).stderr == ""
