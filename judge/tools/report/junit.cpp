#include <fmt/format.h>

#include "harness/view/summary.hpp"
#include "lib/support/printable.hpp"
#include "tools/report/formats.hpp"
#include "tools/shared/documents/page.hpp"

namespace judge {
namespace {

constexpr std::string_view kJunitStart =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" ";

std::string xml_attribute(std::string_view raw) {
  return '"' + replace_all(markup_text(printable_line(raw)), "\"", "&quot;") + '"';
}

double to_seconds(Duration time) { return to_ms(time) / 1000; }

struct JunitCounts {
  size_t tests = 0, failures = 0, errors = 0, skipped = 0;
  Duration time{};

  std::string attributes() const {
    return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")", tests,
                       failures, errors, skipped, to_seconds(time));
  }

  void add(const CaseResult& test) {
    ++tests;
    time += test.cpu;
    const std::string_view element = element_of(test);
    if (element == "failure") ++failures;
    if (element == "error") ++errors;
    if (element == "skipped") ++skipped;
  }

  /// The XML element that marks the case's outcome, or nothing if it passed. As in the exit status,
  /// UNCHECKED counts as a failure, and an advisory case never does.
  static std::string_view element_of(const CaseResult& test) {
    const Verdict verdict = test.verdict;
    if (verdict == Verdict::kAC) return "";
    if (verdict == Verdict::kSkipped || test.advisory) return "skipped";
    return verdict == Verdict::kCE || verdict == Verdict::kJE ? "error" : "failure";
  }
};

std::string passage_text(const Passage& passage) {
  Strings lines = passage.before;
  lines.push_back(passage.ended ? "(ends here)" : passage.text);
  lines.push_back(std::string(column_of(passage.text, passage.caret), ' ') + '^');
  append(lines, passage.after);
  return join(lines, "\n");
}

/// GitLab shows only this text, and not the `message` attribute.
std::string failure_text(const CaseResult& test) {
  std::string text = fmt::format("{}: {}\n", name_of(test.verdict), test.message);
  const auto section = [&](const std::string& title, const std::string& body) {
    if (!body.empty()) text += title + ":\n" + indented(body, "  ");
  };
  section("note", test.note);
  section("hint", test.hint);
  section(test.input_size > 0 ? "start of the input" : "input", test.input);
  if (test.difference) {
    const Passage &expected = test.difference->expected, &actual = test.difference->actual;
    section(fmt::format("expected, at line {}", expected.line), passage_text(expected));
    section(fmt::format("actual, at line {}", actual.line), passage_text(actual));
  }
  section("output", test.output);
  section("expected output", test.answer);
  section("transcript", test.transcript);
  section("stderr", test.errors);
  return text;
}

/// This is also the class name. It must be unique, because GitLab drops a test case whose class
/// name and name repeat those of another.
std::string suite_name(const Result& result) { return result.problem + ": " + result.solution; }

std::string junit_case(const Result& result, const CaseResult& test) {
  const std::string start =
      fmt::format(R"(    <testcase classname={} name={} file={} time="{:.3f}")",
                  xml_attribute(suite_name(result)),
                  xml_attribute(test.advisory ? test.name + " (advisory)" : test.name),
                  xml_attribute(result.solution), to_seconds(test.cpu));
  const std::string_view element = JunitCounts::element_of(test);
  if (element.empty()) return start + "/>\n";
  if (test.verdict == Verdict::kSkipped) return start + "><skipped/></testcase>\n";
  if (test.advisory) {
    const std::string message = fmt::format("advisory {}: {}", name_of(test.verdict), test.message);
    return fmt::format("{}><skipped message={}/></testcase>\n", start, xml_attribute(message));
  }
  return fmt::format("{0}>\n      <{1} type=\"{2}\" message={3}>{4}</{1}>\n    </testcase>\n",
                     start, element, name_of(test.verdict), xml_attribute(test.message),
                     markup_text(failure_text(test)));
}

std::string junit_suite(const Result& result, JunitCounts& total) {
  JunitCounts counts;
  std::string name = suite_name(result);
  std::string body;
  if (const auto score = score_of(result)) {
    const std::string earned = format_points(score->earned), points = format_points(score->points);
    // The score goes into the name too, because few JUnit viewers show a suite's properties.
    name += fmt::format(" (score {}/{})", earned, points);
    body = fmt::format(
        "    <properties>\n"
        "      <property name=\"score\" value=\"{}\"/>\n"
        "      <property name=\"max_score\" value=\"{}\"/>\n"
        "    </properties>\n",
        earned, points);
  }
  const auto add = [&](const CaseResult& test) {
    counts.add(test);
    total.add(test);
    body += junit_case(result, test);
  };
  if (!result.compiled) {
    add({.name = "(compile)",
         .verdict = Verdict::kCE,
         .message = reason_of(result),
         .output = result.compiler_output});
  }
  for (const CaseResult& test : result.cases) add(test);
  return fmt::format("  <testsuite name={} {}>\n{}  </testsuite>\n", xml_attribute(name),
                     counts.attributes(), body);
}

}  // namespace

std::string to_junit(const std::vector<Result>& results) {
  JunitCounts total;
  std::string suites;
  for (const Result& result : results) {
    if (!result.cases.empty()) suites += junit_suite(result, total);
  }
  return fmt::format("{}{}>\n{}</testsuites>\n", kJunitStart, total.attributes(), suites);
}

}  // namespace judge
