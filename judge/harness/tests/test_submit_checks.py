"""`judge submit` finds what passes here but may fail on the site."""

import json
import re
import shutil

import pytest
from fixtures import REPOSITORY, SUM

KATTIS = "https://open.kattis.com/problems/sum"
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")


def program(body, before=""):
    """A C program that has read a and b. Its body starts at line 5."""
    return ("#include <stdio.h>\n#include <stdlib.h>\n"
            f'{before}\nint main(void) {{ int a = 0, b = 0; scanf("%d %d", &a, &b);\n{body}\n}}\n')


def submit(ws, text, *flags, name="a.c", status=0, **manifest):
    ws.problem(**manifest)
    return ws.judge("submit", "sum", ws.write(name, text), "--no-client", *flags, status=status)


def warnings(done):
    return [line for line in done.stderr.splitlines() if line.startswith("judge: warning: ")]


PRINT_SUM = 'printf("%d\\n", a + b);'
PAST_THE_END = program('int* v = malloc(2 * sizeof *v); v[a] = a;\nv[b] = b;\n'
                       'printf("%d\\n", v[a] + v[3 - a]);')
UNSET_ARRAY = program('int n[20000]; n[a + 99] += a; printf("%d\\n", n[a + 99] + b);')
OVERFLOW = "a += 2147483647; a -= 2147483647; "
DEEP = program('printf("%d\\n", depth(200000) - 200000 + a + b);',
               "int depth(int n) { volatile char frame[100]; frame[0] = 1; "
               "return n ? depth(n - 1) + frame[0] : 0; }")
READS_A_FILE = SUM.replace(
    "long a, b;", 'long a = 0, b = 0;\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n'
    "#endif\n")


def test_a_right_program_is_checked_and_gets_no_warning(ws):
    done = submit(ws, SUM, pairs=[("1 2\n", "3\n"), ("2 2\n", None)])
    assert "Memory checks ran on 2 of 2 test cases" in done.stdout and warnings(done) == []


@pytest.mark.parametrize("name, text, evidence", [
    ("a.c", PAST_THE_END, "a.c:6: heap-buffer-overflow"),
    ("a.c", program(OVERFLOW + '\nm[0][b] = a; printf("%d\\n", m[0][b] + b);', "int m[2][2];"),
     "a.c:6: index 2 out of bounds"),
    ("a.cpp", program('std::vector<int> v(2); v[b] = a; printf("%d\\n", v[b] + b);',
                      "#include <vector>"), "a.cpp:5: the library's assertion"),
    ("a.c", UNSET_ARRAY, "never given a value"),
    ("a.c", program('int* volatile n = malloc(40000); printf("%d\\n", n[5000] + a + b);'),
     "never given a value"),
    ("a.c", program("#ifndef __OPTIMIZE__\n++a;\n#endif\n" + PRINT_SUM), "output changes")],
    ids=["heap", "row after an overflow", "vector", "unset array", "unset heap", "options"])
def test_a_lucky_pass_stops_the_hand_in(ws, name, text, evidence):
    assert evidence in submit(ws, text, name=name, status=1).stdout


@pytest.mark.skipif(not shutil.which("gcc-11"), reason="GCC 11 is not installed")
def test_gcc_11_finds_an_unset_array_too(ws):
    ws.write("../config/judge/config.json",
             json.dumps({"format": 1, "languages": {"c": {"tools": ["gcc-11"]}}}))
    assert "never given a value" in submit(ws, UNSET_ARRAY, status=1).stdout
    assert "Memory checks ran on 1 of 1" in submit(ws, SUM).stdout


@pytest.mark.parametrize("flag", ["--quick", "--force"])
def test_a_lucky_pass_can_be_handed_in_all_the_same(ws, flag):
    assert "Submit this file" in submit(ws, PAST_THE_END, flag).stdout


def test_a_case_without_an_answer_is_checked_too(ws):
    assert "heap-buffer-overflow" in submit(
        ws, PAST_THE_END, status=1, pairs=[("1 2\n", None)]).stdout


def test_a_case_too_slow_for_the_checks_is_left_out(ws):
    text = program("#ifndef __OPTIMIZE__\nwhile (a == 2 && clock() < 20 * CLOCKS_PER_SEC) {}\n"
                   "#endif\n" + PRINT_SUM, "#include <time.h>")
    done = submit(ws, text, pairs=[("1 2\n", "3\n"), ("2 2\n", "4\n")])
    assert "Memory checks ran on 1 of 2 test cases" in done.stdout


@pytest.mark.parametrize("name, text, manifest, remark", [
    ("a.c", program(OVERFLOW + PRINT_SUM), {}, "a.c:5: signed integer overflow"),
    ("a.c", program('int s; if (a == 5) printf("%d", s);' + PRINT_SUM), {}, "uninitialized"),
    ("a.c", program('t[a] = b; printf("%d\\n", (int)t[1] + a);', "long t[100000000];"), {},
     "global variables take 76"),
    ("a.c", program("while (clock() < 0.8 * CLOCKS_PER_SEC) {}\n" + PRINT_SUM, "#include <time.h>"),
     {}, "the time limit is 1000 ms"),
    ("a.c", program("#ifndef __OPTIMIZE__\na += clock() >= 0;\n#endif\n" + PRINT_SUM,
                    "#include <time.h>"), {}, "may depend on the clock"),
    ("a.py", "print('3 ')", {}, "white space in line 1"),
    ("a.py", "print('3\\n')", {}, "white space in line 2"),
    ("a.py", "print(3, end='')", {}, "white space in line 1"),
    ("a.py", "print(3)", {"checker": {"type": "tokens"}, "pairs": [("\n", "  3\n")]},
     "white space in line 1"),
    ("a.c", READS_A_FILE, {"url": "https://judge.example/1"},
     "WA on test case 1 with ONLINE_JUDGE not defined"),
    ("a.c", DEEP, {}, "more than 8 MiB of stack"),
    ("a.c", program("a += rand() % 2 * 0;\nb += rand() % 200000 * 0;" + PRINT_SUM),
     {"url": "https://codeforces.com/contest/1/problem/A"}, "line 6 uses rand"),
    ("a.c", program('printf("%s\\n", strdup("3"));', "#include <string.h>"),
     {"url": "https://acm.cs.nthu.edu.tw/problem/1/"},
     "-std=c99 (on NTHU, by its rules of 2015)"),
    ("a.c", SUM + "//" + "x" * 50_000, {"url": "https://acm.cs.nthu.edu.tw/problem/1/"},
     "larger than 40 KiB")],
    ids=["overflow", "unset", "table", "time", "clock", "space", "empty line", "no newline",
         "indent", "macro", "stack", "rand", "standard", "size"])
def test_a_risk_gets_one_line_and_does_not_stop(ws, name, text, manifest, remark):
    said, = warnings(submit(ws, text, name=name, **manifest))
    assert remark in said


@pytest.mark.parametrize("name, text", [
    ("a.py", "print('3 \\n')"), ("a.c", DEEP), ("a.c", SUM + "//" + "x" * 70_000)],
    ids=["space", "stack", "size"])
def test_what_the_site_allows_gets_no_warning(ws, name, text):
    done = submit(ws, text, name=name, url=KATTIS)
    assert "Checking the file for Kattis" in done.stdout and warnings(done) == []


def test_kattis_does_not_define_online_judge(ws):
    said = submit(ws, READS_A_FILE, status=1, url=KATTIS).stdout
    assert "Kattis, with ONLINE_JUDGE not defined" in said and '"in.txt"' in said
    assert "--local" in said.split("next:")[1]


def test_the_manifest_overrules_the_sites_row(ws):
    submit(ws, READS_A_FILE, url=KATTIS, flags={"c": ["-DONLINE_JUDGE"]})
    assert "limit of 1 KiB" in submit(
        ws, SUM + " " * 2000, status=1, url=KATTIS, limits={"source_kib": 1}).stderr


def add_site(ws, **row):
    row = {"name": "Ours", "hosts": ["judge.example"], **row}
    ws.write("../config/judge/config.json", json.dumps({"format": 1, "sites": [row]}))


@pytest.mark.parametrize("rules, text, reason, overruling", [
    ({"stack_mib": {"c": 8}}, DEEP, "stack of 8 MiB", {"limits": {"stack_mib": 64}}),
    ({"standards": {"c": ["c89"]}}, program("for (int i = 0; i < 1; ++i)" + PRINT_SUM), "CE",
     {"c_standard": "c11"}),
    ({"macros": ["OURS"]}, "#ifdef OURS\n#error\n#endif\n" + SUM, "CE",
     {"flags": {"c": ["-UOURS"]}})], ids=["stack", "standard", "macro"])
def test_only_a_confirmed_rule_stops_a_hand_in(ws, rules, text, reason, overruling):
    url = "https://www.judge.example:8080/1"
    add_site(ws, rules=rules)
    assert reason in submit(ws, text, status=1, url=url).stdout
    submit(ws, text, "--quick", url=url, **overruling)
    submit(ws, text, "--quick", url="https://otherjudge.example/1")
    add_site(ws, unconfirmed_rules=rules)
    said, = warnings(submit(ws, text, url=url))
    assert "perhaps on Ours" in said


def test_the_manuals_row_is_valid(ws):
    manual = (REPOSITORY / "docs/submitting.md").read_text()
    row = re.search("Adding a site.*?```json(.*?)```", manual, re.S)[1]
    ws.write("../config/judge/config.json", row)
    said = submit(ws, SUM, "--quick", url="https://judge.example.org/1").stdout
    assert "Our school, with -std=c11" in said


def test_a_wrong_row_is_refused(ws):
    add_site(ws, rules={"stack": 8})
    assert "sites[0].rules" in submit(ws, SUM, status=2).stderr


def test_the_stack_limit_holds_for_run_too(ws):
    ws.problem(limits={"stack_mib": 8})
    case, = ws.results("sum", ws.write("a.c", DEEP))[0]["cases"]
    assert case["verdict"] == "RE" and "stack of 8 MiB" in case["hint"]


@needs_java
@pytest.mark.parametrize("start, manifest, found", [
    ("public class Sum {", {"url": "https://atcoder.jp/contests/x/tasks/x_a"}, "Sum"),
    ("package week1; class Main {", {"url": "https://atcoder.jp/contests/x/tasks/x_a"},
     "week1.Main"),
    ("public class Main {", {"java_class": "Solution"}, "Main")], ids=["name", "package", "own"])
def test_a_java_class_must_have_the_sites_name(ws, start, manifest, found):
    text = start + " public static void main(String[] a) { System.out.println(3); } }"
    assert f"class is {found}\n" in submit(ws, text, name="A.java", status=1, **manifest).stderr


def test_an_absolute_include_in_a_branch_that_is_off_gets_no_warning(ws):
    text = '#ifdef LOCAL\n#include "/home/me/debug.h"\n#endif\n' + SUM
    assert warnings(submit(ws, text)) == []


def test_nthu_takes_no_whole_program_for_arena(repository, tmp_path):
    (tmp_path / "whole.c").write_text(SUM)
    done = repository.judge("submit", "arena", tmp_path / "whole.c", "--no-client", status=1)
    assert done.stdout.splitlines() == ["Checking the file for NTHU"]
    assert "NTHU takes only the functions" in done.stderr.splitlines()[0]
