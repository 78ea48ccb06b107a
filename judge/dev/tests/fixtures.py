"""Fixtures for the end-to-end tests, which run the built judge as a user does."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from browser import Browser
from hints import check_usage_of_hints

pytest.register_assert_rewrite("releases")

REPOSITORY = Path(__file__).resolve().parents[3]
JUDGE = Path(os.environ.get("JUDGE_BINARY", REPOSITORY / "build/bin/judge")).resolve()
# A user's clone may have further problems, which the tests must ignore.
OWN_PROBLEMS = ["arena", "banknotes", "cards", "pairs"]

# C compiles ten times faster than C++, so tests use it wherever the language does not matter.
SUM = '#include <stdio.h>\nint main() { long a, b; scanf("%ld %ld", &a, &b); ' \
      'printf("%ld\\n", a + b); }\n'
DIFFERENCE = SUM.replace("a + b", "a - b")

# The prefix under which a file's mode binds the judge, even when root runs the tests.
OBEYING_MODES = (["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
                 if os.geteuid() == 0 else [])

# These start first, so that no core is left idle while the last long test ends.
LONGEST = ("test_every_solution_gets_its_listed_verdict", "test_a_walk_in_the_manual",
           "test_the_big_header", "test_200_solutions", "test_verdicts", "test_mutants_show")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.name.startswith(LONGEST))


def listed_by_the_build(name):
    return (JUDGE.parents[1] / name).read_text().split()


def pytest_runtest_setup(item):
    """Skips a test that is marked with `needs`, if one of those tools is not in the build."""
    for tool in (tool for marker in item.iter_markers("needs") for tool in marker.args):
        if tool not in listed_by_the_build("tools.txt"):
            # CI builds every tool and sets this, so a misspelt name cannot hide a test.
            assert "JUDGE_TEST_EVERY_TOOL" not in os.environ, f"the build has no tool {tool}"
            pytest.skip(f"the tool {tool} is not in this build")


def needing(tools, *values):
    """A row for `parametrize` that needs those tools. Spaces separate their names."""
    return pytest.param(*values, marks=pytest.mark.needs(*tools.split()))


def without_refusal(errors):
    """The judge's stderr, less the warning that it gives where a layer is missing, as in Docker."""
    return errors and re.sub(r"(?m)^judge: warning: this system does not let .*\n", "", errors)


class Workspace:
    """A folder of its own in which to write files and call the judge."""

    def __init__(self, root, environment):
        self.root = root
        self.environment = environment

    def write(self, path, content):
        target = self.root / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content if isinstance(content, bytes) else content.encode())
        return target

    def problem(self, name="sum", pairs=(("1 2\n", "3\n"),), **manifest):
        """Writes a problem whose reference adds two numbers; cases are named 1, 2, and so on."""
        manifest = {"format": 1, "reference": "main.c", **manifest}
        self.write(f"problems/{name}/problem.json", json.dumps(manifest, indent=2) + "\n")
        self.write(f"solutions/{name}/main.c", SUM)
        for number, (text, answer) in enumerate(pairs, 1):
            self.write(f"testdata/{name}/{number}.in", text)
            if answer is not None:
                self.write(f"testdata/{name}/{number}.out", answer)

    def start(self, *arguments, prefix=(), program=JUDGE, **options):
        options = {"cwd": self.root, "env": self.environment, "stdin": subprocess.DEVNULL,
                   "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
        return subprocess.Popen([*prefix, program, *map(str, arguments)], **options)

    def judge(self, *arguments, status=0, stdin=None, keep_refusal=False, **options):
        """Runs the judge to its end, and requires that exit status unless it is None."""
        with self.start(*arguments, stdin=subprocess.PIPE, **options) as process:
            try:
                output, errors = process.communicate(stdin, timeout=600)
            finally:
                process.kill()
        assert status in (None, process.returncode), f"exit {process.returncode}\n{output}{errors}"
        check_usage_of_hints(JUDGE, output, errors)
        if not keep_refusal:
            errors = without_refusal(errors)
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    def results(self, *arguments, status=None, **options):
        """The results of `judge run --json`."""
        done = self.judge("run", "--json", *arguments, status=status, **options)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)["results"]

    def snapshot(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    """One build cache for all tests, so that each program is compiled once."""
    if "JUDGE_TEST_CACHE" in os.environ:  # Lets several runs of the tests share one.
        return Path(os.environ["JUDGE_TEST_CACHE"])
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture(scope="session")
def search_path(tmp_path_factory):
    """PATH, with the tests' own Python first: a version manager's takes several times as long."""
    folder = tmp_path_factory.mktemp("python")
    (folder / "python3").symlink_to(sys.executable)
    return f"{folder}:{os.environ['PATH']}"


@pytest.fixture
def ws(tmp_path, cache, search_path):
    """An empty workspace. The user's settings are `ws.root / "../config/judge/config.json"`."""
    for folder in ("workspace", "config", "tmp"):
        (tmp_path / folder).mkdir()
    environment = {**os.environ, "JUDGE_CACHE_DIR": str(cache), "TMPDIR": str(tmp_path / "tmp"),
                   "XDG_CONFIG_HOME": str(tmp_path / "config"), "PATH": search_path}
    return Workspace(tmp_path / "workspace", environment)


@pytest.fixture(scope="session")
def without(tmp_path_factory):
    """Gives the prefix that runs the judge as if the kernel refused something."""
    program = tmp_path_factory.mktemp("without") / "without"
    source = Path(__file__).parent / "programs/without.c"
    subprocess.run(["/usr/bin/cc", source, "-o", program, "-lseccomp"], check=True)
    return lambda refused: [program, refused] if refused else []


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """One Chromium for all the tests of a file, since it is slow to start."""
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


def copy_own_problems(target):
    """Copies the four problems without a student's work: the manifest's `attempt`, and any solution
    that the manifest does not name. So the tests also pass in a clone where someone solves them."""
    for name in OWN_PROBLEMS:
        for folder in ("problems", "testdata"):
            shutil.copytree(REPOSITORY / folder / name, target / folder / name)
        file = target / "problems" / name / "problem.json"
        manifest = json.loads(file.read_text())
        if manifest.pop("attempt", None):
            file.write_text(json.dumps(manifest, indent=2))
        (target / "solutions" / name).mkdir(parents=True)
        for solution in ("main.cpp", *manifest["solutions"]):
            shutil.copy(REPOSITORY / "solutions" / name / solution, target / "solutions" / name)


@pytest.fixture
def repository(ws, tmp_path):
    """A workspace with this repository's four problems."""
    copy_own_problems(tmp_path / "repository")
    return Workspace(tmp_path / "repository", ws.environment)
