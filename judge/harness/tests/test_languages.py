"""Each built-in language under confinement, and the user's own."""

import pytest

from fixtures import SUM
from machine import configure, need

# One program a language: the input picks what it does.
PROGRAMS = {
    "main.c": ("gcc", r"""#include <stdio.h>
#include <stdlib.h>
int main() {
  int what; scanf("%d", &what);
  if (what == 2) for (volatile long i = 0; i < 20000000000; ++i) {}
  long size = what == 3 ? 600 << 20 : what == 5 ? 48 << 20 : 1;
  volatile char *block = malloc(size);
  for (long i = 0; i < size; i += 4096) block[i] = 1;
  if (what == 4) abort();
  puts(what == 1 ? "no" : "é 1.5");
}"""),
    "main.cpp": ("g++", r"""#include <cstdio>
#include <thread>
#include <vector>
int main() {
  int what; scanf("%d", &what);
  if (what == 2) for (volatile long i = 0; i < 20000000000; i = i + 1) {}
  static std::vector<char> block(what == 3 ? 600 << 20 : what == 5 ? 48 << 20 : 1, 1);
  if (what == 4) block.at(9) = 0;
  std::thread([&] { puts(what == 1 ? "no" : "é 1.5"); }).join();
}"""),
    "main.py": ("python3", """import time
what = int(open("/dev/stdin").read())
while what == 2 and time.process_time() < 20:
    pass
block = b"x" * (600 << 20 if what == 3 else 48 << 20 if what == 5 else 1)
assert what != 4
print("no" if what == 1 else "é 1.5")
"""),
    "any-name.java": ("javac", r"""package some.where;
class Helper { static long deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); } }
public class Solution {
  public static void main(String[] args) throws Exception {
    int what = new java.util.Scanner(System.in).nextInt();
    for (long end = System.nanoTime() + 20000000000L; what == 2 && System.nanoTime() < end;) {}
    byte[] block = new byte[what == 3 ? 600 << 20 : what == 5 ? 48 << 20 : 1];
    if (what == 4) System.exit(3);
    Helper.deep(100000);
    System.out.printf(what == 1 ? "no" : "é %.1f%n", 1.5);
  }
}"""),
    "my solution.rs": ("rustc", r"""fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let what: i32 = line.trim().parse().unwrap();
    let start = std::time::Instant::now();
    while what == 2 && start.elapsed().as_secs() < 20 {}
    let block = vec![1u8; match what { 3 => 600 << 20, 5 => 48 << 20, _ => 1 }];
    eprintln!("{:p}", block.as_ptr());
    assert!(what != 4);
    println!("{}", if what == 1 { "no" } else { "é 1.5" });
}"""),
}


@pytest.mark.parametrize("name, pypy", [*((name, False) for name in PROGRAMS), ("main.py", True)])
def test_each_language_gets_each_verdict(ws, name, pypy):
    tool, source = PROGRAMS[name]
    need("pypy3" if pypy else tool)
    ws.problem(pairs=[(str(what), "é 1.5") for what in range(6)], prefer_pypy=pypy,
               limits={"time_ms": 1500, "memory_mib": 64})
    ws.write(name, source)
    ws.write("broken" + name, source + "\n)")
    result, broken = ws.results("sum", name, "broken" + name,
                                env={**ws.environment, "LC_ALL": "de_DE"})
    verdicts = [case["verdict"] for case in result["cases"]]
    assert verdicts == ["AC", "WA", "TLE", "MLE", "RE", "AC"], result
    assert (result["language"] == "PyPy") == pypy
    assert broken["verdict"] == "CE"


def test_a_traceback_names_the_users_file(ws):
    need("python3")
    ws.problem()
    ws.write("mine/a.py", "1 / 0\n")
    assert 'File "mine/a.py", line 1' in ws.judge("run", "sum", "mine/a.py", status=1).stdout


def test_a_missing_compiler_is_named_and_is_no_compile_error(ws):
    ws.problem()
    ws.write("a.rs", "fn main() {}")
    configure(ws, languages={"rust": {"tools": ["no-such-rustc"]}})
    done = ws.judge("run", "sum", "a.rs", status=2)
    assert "no-such-rustc, which is not installed" in done.stderr and done.stdout == ""


def test_the_user_can_add_a_language(ws):
    ws.problem()
    ws.write("a.sh", "read a b; echo $((a + b))")
    assert "cannot tell the language" in ws.judge("run", "sum", "a.sh", status=2).stderr
    configure(ws, languages={"sh": {"extensions": [".sh"], "tools": ["sh"],
                                    "run": ["{tool}", "{source}"]}})
    assert ws.results("sum", "a.sh")[0]["verdict"] == "AC"


def test_a_mistyped_setting_is_named(ws):
    ws.problem()
    configure(ws, languages={"c": {"flag": []}})
    assert 'languages.c: unknown key "flag"; did you mean "flags"?' in \
        ws.judge("run", "sum", status=2).stderr


def test_a_manifest_sets_the_standard_and_flags(ws):
    ws.write("a.cpp", 'extern "C" int printf(const char*, ...);\n'
                      'int main() { printf("%ld %d", __cplusplus, EXTRA); }')
    ws.problem(pairs=[("", "201402 7")], cpp_standard="c++14", flags={"cpp": ["-DEXTRA=7"]})
    assert ws.results("sum", "a.cpp")[0]["verdict"] == "AC"


@pytest.mark.parametrize("pypy", [False, True])
def test_flags_for_python_reach_either_interpreter(ws, pypy):
    need("pypy3" if pypy else "python3")
    ws.write("a.py", "print(__debug__)")
    ws.problem(pairs=[("", "False")], prefer_pypy=pypy, flags={"python": ["-O"]})
    assert ws.results("sum", "a.py")[0]["verdict"] == "AC"


def test_flags_for_an_unknown_language_get_one_warning(ws):
    ws.problem(flags={"pyhton": ["-O"], "c": ["-O1"]})
    errors = ws.judge("run", "sum").stderr
    assert errors.count("has flags for") == 1
    assert '"pyhton", but the judge knows no such language; did you mean "python"?' in errors


@pytest.mark.parametrize("limit, script, words", [
    ({"time_ms": 200}, "sleep 20", "was idle"),
    ({"time_ms": 200}, "timeout 20 sh -c 'while :; do :; done'", "200 ms of CPU time"),
    ({"memory_mib": 32}, "dd if=/dev/urandom of=/dev/null bs=200M count=9", "32 MiB of memory"),
    ({"files_mib": 1}, "head -c 2000000 /dev/urandom >a", "working folder"),
])
def test_a_compiler_has_limits_and_the_message_names_them(ws, limit, script, words):
    ws.problem()
    compiler = ws.write("../tools/cc", f"#!/bin/sh\n{script}\n")
    compiler.chmod(0o755)
    configure(ws, languages={"c": {"tools": [str(compiler)], "empty_program": ""}},
              compile_limits=limit)
    result = ws.results("sum", status=1)[0]
    assert result["verdict"] == "CE" and words in result["compiler_output"]


def test_a_large_initialised_array_compiles(ws):
    ws.problem()
    ws.write("a.c", "int big[10000000] = {1};\n" + SUM.replace("a + b", "a + b * big[a - 1]"))
    assert ws.results("sum", "a.c")[0]["verdict"] == "AC"
