"""Sources as people write them: each runs as in their own shell, or the cause is named."""

import json
import os
import resource
import shutil
import subprocess

import pytest

from fixtures import SUM

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")
JAVA_MAIN = 'public static void main(String[] a) { System.out.println("%s"); }'


def judged(ws, name, source, *arguments):
    return ws.results("sum", ws.write(name, source), *arguments)[0]


def hint_of(result):
    return result["cases"][0].get("hint", "")


@pytest.fixture(autouse=True)
def problem(ws):
    ws.problem()


@needs_java
def test_java_runs_the_class_that_a_real_judge_would(ws):
    source = "class Helper { %s }\nclass Main { %s }" % (JAVA_MAIN % "self test", JAVA_MAIN % 3)
    assert judged(ws, "a.java", source)["verdict"] == "AC"


@needs_java
def test_java_is_handed_in_under_the_name_of_its_class(ws):
    ws.write("sol.java", "public class Main { %s }" % (JAVA_MAIN % 3))
    assert "/Main.java\n" in ws.judge("submit", "sum", "sol.java", "--no-client").stdout


@pytest.mark.parametrize("name, source, expected", [
    ("Main.java", "class A { @ } class Main { @ }", "Main.java Main"),
    ("B.java", "class A { @ } class Main { @ } class B { @ }", "B.java B"),
    ("x.java", "package p.q; class Main { @ } public class C { @ }", "C.java p.q.C"),
    ("x.java", 'public class T { String s = """\n } \\""" } """; @ }', "T.java T"),
    ("x.java", "// C:\\\npublic class T { @ }", "T.java T"),
    ("sum.java", "public record P(int x) {} void main() {}", "sum.java sum"),
    ("1-a.java", "void main() {}", "Main.java Main")])
def test_the_names_that_java_is_given(ws, name, source, expected):
    """A stand-in shows them, since no one version of Java takes all these sources."""
    ws.write("../config/judge/config.json", json.dumps({"format": 1, "languages": {"java": {
        "tools": ["sh"], "compile": [],
        "run": ["{tool}", "-c", 'echo "${0##*/} $1"', "{source}", "{class}"]}}}))
    ws.problem(pairs=[("", expected)])
    assert judged(ws, name, source.replace("@", JAVA_MAIN))["verdict"] == "AC"


@pytest.mark.parametrize("name, source", [
    pytest.param("sol.java", "public class Main {}\n// 求和", marks=needs_java),
    ("a.py", "print(3)\n# 求和")])
def test_another_encoding_is_named(ws, name, source):
    result = judged(ws, name, source.encode("gbk"))
    assert result["verdict"] == "CE"
    assert f"{name}:2: " in result["compiler_output"]
    assert "not in UTF-8" in result["compiler_output"]


def test_python_may_declare_its_encoding(ws):
    assert judged(ws, "a.py", "# coding: gbk\nprint(3) # 求和".encode("gbk"))["verdict"] == "AC"


@pytest.mark.parametrize("kind", ["--symlinks", "--copies"])
def test_python_sees_an_active_virtual_environment(ws, kind):
    subprocess.run(["python3", "-m", "venv", "--without-pip", kind, ws.root / "env"], check=True)
    (next(ws.root.glob("env/lib/*/site-packages")) / "contest.py").write_text("three = 3")
    source = "from contest import three\nprint(three)"
    assert "virtual environment" in hint_of(judged(ws, "a.py", source))
    ws.environment["PATH"] = f"{ws.root}/env/bin{os.pathsep}{ws.environment['PATH']}"
    assert judged(ws, "a.py", source)["verdict"] == "AC"


@pytest.mark.skipif(resource.getrlimit(resource.RLIMIT_STACK)[1] != resource.RLIM_INFINITY,
                    reason="this shell would refuse it too")
def test_a_program_may_lift_the_limit_of_its_stack(ws):
    source = "from resource import *\nsetrlimit(RLIMIT_STACK, (RLIM_INFINITY,) * 2)\nprint(3)"
    assert judged(ws, "a.py", source)["verdict"] == "AC"


@pytest.mark.parametrize("source, hint", [
    ("import pypyjit", "--language pypy"),
    ("import subprocess\nsubprocess.run('true')", "may not start processes"),
    ("open('input.txt')", "--files IN OUT"),
    ("exit(1)", "must exit with code 0"),
    ("1 / 0", None),
    ("import os\nif os.path.exists('input.txt'): pass\n1 / 0", None)])
def test_a_traceback_gets_a_true_hint_or_none(ws, source, hint):
    given = hint_of(judged(ws, "a.py", source))
    assert hint in given if hint else given == ""


REOPEN = 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);'


@pytest.mark.parametrize("opening, ending, hint", [
    (REOPEN, "printf", "--files sum.in sum.out"),
    ('a = b = 0; freopen("in.txt", "r", stdin);', "printf", "--files IN OUT"),
    ('a = b = 0; // No fopen here.\n#ifndef EVAL\nfreopen("test.txt", "r", stdin);\n#endif\n',
     "printf", '"test.txt"'),
    (f"\n#ifdef LOCAL\n{REOPEN}\n#endif\n", "if (0) printf", None),
    (f'if (fopen("sum.in", "r")) {{ {REOPEN} }}', "a = 0; printf", None)])
def test_a_program_that_opens_files_gets_a_hint(ws, opening, ending, hint):
    result = judged(ws, "a.c", SUM.replace("scanf", opening + "scanf").replace("printf", ending))
    assert result["verdict"] == "WA"
    assert hint in hint_of(result) if hint else "--files" not in hint_of(result)


def test_a_neighbour_that_the_build_lacks_is_named(ws):
    ws.write("mine/add.h", "long add(long, long);")
    ws.write("mine/add.c", "long add(long a, long b) { return a + b; }")
    result = judged(ws, "mine/a.c", '#include "add.h"\n' + SUM.replace("a + b", "add(a, b)"))
    assert "together with add.c, give the judge their folder" in result["compiler_output"]
    ws.judge("run", "sum", "mine")


@pytest.mark.parametrize("in_driver", ["", "long bias = 0;\n"])
def test_a_drivers_header_may_define_a_global(ws, in_driver):
    ws.problem(driver={"source": "driver.c", "headers": ["add.h"]})
    ws.write("problems/sum/add.h", "long bias, shared;\nlong add(long);\n")
    ws.write("problems/sum/driver.c", '#include "add.h"\n' + in_driver
             + SUM.replace("a + b", "(shared = a, add(b))"))
    function = ws.write("f.c", '#include "add.h"\nlong add(long b) { return shared + b + bias; }')
    whole = ws.write("w.c", "long bias;\n" + SUM.replace("a + b", "a + b + bias"))
    assert [result["verdict"] for result in ws.results("sum", function, whole)] == ["AC", "AC"]


def test_a_compiler_from_elsewhere_links_as_in_the_shell(ws):
    """With conda's g++, std::thread aborts in a static program."""
    compiler = ws.write("../tools/cc", '#!/bin/sh\nexec gcc "$@"\n')
    compiler.chmod(0o755)
    ws.write("../config/judge/config.json",
             json.dumps({"format": 1, "languages": {"c": {"tools": [str(compiler)]}}}))
    source = "#include <sys/auxv.h>\n" + SUM.replace("a + b", "getauxval(AT_BASE) ? a + b : 0")
    assert judged(ws, "a.c", source)["verdict"] == "AC"


def test_a_build_serves_only_where_it_could_have_been_made(ws):
    ws.write("a.c", f'asm("text: .incbin \\"{ws.root}/testdata/sum/1.out\\"; .byte 0");\n'
                    "extern char text[];\n#include <stdio.h>\nint main() { puts(text); }")
    assert ws.results("sum", "a.c", "--no-sandbox")[0]["verdict"] == "AC"
    assert ws.results("sum", "a.c")[0]["verdict"] == "CE"
    for readable, verdict in [([str(ws.root)], "AC"), ([], "CE")]:
        ws.write("../config/judge/config.json",
                 json.dumps({"format": 1, "languages": {"c": {"readable": readable}}}))
        assert ws.results("sum", "a.c")[0]["verdict"] == verdict
