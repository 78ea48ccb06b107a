"""Programs with one typical beginner's fault each, which a run shows for sure.

All are to print the sum of n numbers.

A row has the file's ending, the words that name the cause, and the source. `@` marks each line that
the first finding may blame. A slow program does next to nothing on its other lines, so that no load
can give them a share of the time.
"""


def c(body, before=""):
    return f"#include <stdio.h>\n#include <stdlib.h>\n{before}\nint main() {{\n{body}\n}}\n"


def cpp(body, before=""):
    return c(body, "#include <vector>\n" + before)


N = 'int n; scanf("%d", &n);\n'
ADD = 'for (int i = 0, x; i < n; i++) { scanf("%d", &x); sum += x; }\n'
PRINT = 'printf("%lld\\n", sum);\n'
SUM = N + "long long sum = 0;\n" + ADD
NUMBERS = "n = int(input())\na = list(map(int, input().split()))\n"

BEGINNERS = {
    "scanf-without-ampersand": ("c", "int *", c(
        'int n = 0;\n@scanf("%d", n);\nlong long sum = 0;\n' + ADD + PRINT)),
    "int-overflow": ("c", "does not fit", c(
        N + "int sum = 0;\n@" + ADD + 'printf("%d\\n", sum);')),
    "small-array": ("c", "outside an array", c(N + """long long sum = 0;
@for (int i = 0; i < n; i++) scanf("%d", &a[i]);
for (int i = 0; i < n; i++) sum += a[i];
""" + PRINT, "int a[100];")),
    "malloc-in-bytes": ("c", "outside an array", c(N + """long long sum = 0;
int *a = malloc(n);
@for (int i = 0; i < n; i++) scanf("%d", &a[i]);
for (int i = 0; i < n; i++) sum += a[i];
""" + PRINT)),
    "loop-without-step": ("c", "of its time", c(N + """volatile unsigned long long sum = 0;
int i = 0;
@while (i < n) sum += 1;
""" + PRINT)),
    "reads-past-the-end": ("c", "does not stop reading", c(N + """unsigned long long sum = 0;
int x = 1;
@while (scanf("%d", &x) && x != 0) sum += x;
""" + PRINT)),
    "no-base-case": ("c", "recursion does not stop", c(N + 'printf("%lld\\n", total(n));', """
long long total(long long n) {
  int x = 0;
@ long long rest = total(n - 1);
  scanf("%d", &x);
  return rest + x;
}""")),
    "void-main": ("c", "int main", c(SUM + PRINT).replace("int main", "@void main")),
    "divides-by-zero": ("c", "division by zero", c(
        SUM + "int count = 0;\nscanf(\"%d\", &count);\n@sum /= count;\n" + PRINT)),
    "empty-vector": ("cpp", "outside the array", cpp(N + """long long sum = 0;
std::vector<int> a;
@for (int i = 0, x; i < n; i++) scanf("%d", &x), a[i] = x;
for (int x : a) sum += x;
""" + PRINT)),
    "missing-return": ("cpp", "without a return", c(N + 'printf("%lld\\n", total(n));', """
@long long total(int n) {
  long long sum = 0;
""" + ADD + "}")),
    "copies-a-vector": ("cpp", "of its time", cpp(N + """long long sum = 0;
std::vector<int> a(n);
@for (int i = 0; i < n; i++) scanf("%d", &a[i]), sum += element(a, i);
""" + PRINT, "@__attribute__((noinline)) int element(std::vector<int> a, int i) { return a[i]; }")),
    "one-number-a-line": ("py", "exactly one whole number",
                          "n = int(input())\n@print(sum(int(input()) for _ in range(n)))"),
    "off-by-one": ("py", "outside the array", NUMBERS + """total = 0
for i in range(1, n + 1):
@    total += a[i]
print(total)"""),
    "endless-recursion": ("py", "recursion does not stop", NUMBERS + """def total(i):
    if i == -n - 1.5:
        return 0
@    return total(i - 1) + a[i]
print(total(n - 1))"""),
    "quadratic": ("py", "of its time", """n = int(input())
line = input()
@print(sum(int(line.split()[i]) for i in range(n)))"""),
}
