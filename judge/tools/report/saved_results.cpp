// Reads the results that `--json` and `--json-file` wrote.

#include <cmath>

#include "harness/view/json.hpp"
#include "lib/support/printable.hpp"
#include "tools/report/formats.hpp"

namespace judge {
namespace {

constexpr std::int64_t kMaxSavedCount = 10'000'000;
constexpr double kMaxSavedNumber = 1e12;
constexpr std::int64_t kMaxSavedBytes = kMaxSizeMib * kMiB;

size_t saved_count(const JsonValue& value, std::int64_t min = 0,
                   std::int64_t max = kMaxSavedCount) {
  return static_cast<size_t>(value.integer(min, max));
}

/// Converts a number to a smaller unit and rounds it. `scale` is 1000 for milliseconds to
/// microseconds.
std::int64_t saved_amount(const JsonValue& value, std::int64_t scale) {
  return std::llround(value.number(0, kMaxSavedNumber) * static_cast<double>(scale));
}

Duration saved_time(const JsonValue& value) { return Duration(saved_amount(value, 1000)); }

Verdict saved_verdict(const JsonValue& object) {
  return static_cast<Verdict>(object.at("verdict").one_of(verdict_names()));
}

/// Anyone may have edited the file, so control characters are escaped again.
std::string saved_text(const JsonValue& object, const std::string& key) {
  const auto value = object.find(key);
  return value ? printable(value->string()) : "";
}

Strings saved_lines(const JsonValue& list) {
  Strings lines = list.strings();
  for (std::string& line : lines) line = printable_line(line);
  return lines;
}

Passage saved_passage(const JsonValue& json) {
  return {.line = saved_count(json.at("line"), 0, kMaxSavedBytes),
          .column = saved_count(json.at("column"), 0, kMaxSavedBytes),
          .before = saved_lines(json.at("before")),
          .text = printable_line(json.at("text").string()),
          .after = saved_lines(json.at("after")),
          .caret = saved_count(json.at("caret")),
          .ended = json.at("ended").boolean()};
}

CaseResult saved_case(const JsonValue& json, size_t position, const Strings& groups) {
  CaseResult test{.name = json.at("name").string(), .index = position};
  if (const auto index = json.find("index")) test.index = saved_count(*index);
  if (const auto group = json.find("group")) {
    test.group = groups.empty() ? group->string() : groups[group->one_of(groups)];
  }
  json.read("sample", test.sample);
  json.read("advisory", test.advisory);
  test.verdict = saved_verdict(json);
  const auto credit = json.find("credit");
  test.credit = credit ? credit->number(0, kMaxSavedNumber) : plain_credit(test.verdict);
  test.cpu = saved_time(json.at("cpu_ms"));
  test.wall = saved_time(json.at("wall_ms"));
  test.memory = saved_amount(json.at("memory_kib"), kKiB);
  test.message = saved_text(json, "message");
  test.note = saved_text(json, "note");
  test.hint = saved_text(json, "hint");
  test.errors = saved_text(json, "stderr");
  test.input = saved_text(json, "input");
  if (const auto size = json.find("input_bytes")) test.input_size = saved_amount(*size, 1);
  test.output = saved_text(json, "output");
  test.answer = saved_text(json, "answer");
  test.transcript = saved_text(json, "transcript");
  if (const auto difference = json.find("difference")) {
    test.difference = Difference{saved_passage(difference->at("expected")),
                                 saved_passage(difference->at("actual"))};
  }
  return test;
}

SizedGroup saved_group(const JsonValue& json) {
  const bool sums = json.at("scoring").one_of({"min", "sum"}) == 1;
  return {.group = {.name = json.at("name").string(),
                    .points = json.at("max_score").number(0, kMaxSavedNumber),
                    .score = sums ? Group::Score::kSum : Group::Score::kMin,
                    .required = json.at("requires").strings()},
          .case_count = saved_count(json.at("case_count"))};
}

Limits saved_limits(const JsonValue& json) {
  return {.time = saved_time(json.at("time_ms")),
          .memory = saved_amount(json.at("memory_mib"), kMiB),
          .output = saved_amount(json.at("output_mib"), kMiB)};
}

Shard saved_shard(const JsonValue& json) {
  const size_t count = saved_count(json.at("count"), 1);
  return {saved_count(json.at("number"), 1, static_cast<std::int64_t>(count)), count};
}

Result saved_result(const JsonValue& json) {
  Result result{.problem = json.at("problem").string(), .solution = json.at("solution").string()};
  result.language = saved_text(json, "language");
  json.read("problem_fingerprint", result.problem_fingerprint);
  json.read("solution_hash", result.solution_hash);
  json.read("selection_hash", result.selection_hash);
  if (const auto limits = json.find("limits")) {
    result.limits = saved_limits(*limits);
    const auto factor = limits->find("time_factor");
    if (factor) result.time_factor = factor->number(0, kMaxSavedNumber);
  }
  if (const auto shard = json.find("shard")) result.shard = saved_shard(*shard);
  Strings group_names;
  if (const auto groups = json.find("groups")) {
    for (const JsonValue& group : groups->elements()) {
      group_names.push_back(result.groups.emplace_back(saved_group(group)).group.name);
    }
  }
  result.compiler_output = saved_text(json, "compiler_output");
  for (const JsonValue& test : json.at("cases").elements()) {
    result.cases.push_back(saved_case(test, result.cases.size(), group_names));
  }
  const auto selected = json.find("case_count");
  result.selected_count = selected ? saved_count(*selected) : result.cases.size();

  const Verdict verdict = saved_verdict(json);
  result.compiled = verdict != Verdict::kCE;
  if (verdict != verdict_of(result)) {
    json.fail(fmt::format("the verdict is {}, but the verdicts of its test cases give {}",
                          name_of(verdict), name_of(verdict_of(result))));
  }
  return result;
}

}  // namespace

std::vector<Result> read_results(const JsonValue& document) {
  if (!document.find("results")) {
    document.fail("has no results; save them with `judge run --json-file FILE`");
  }
  document.require_format(1);
  std::vector<Result> results;
  for (const JsonValue& result : document.at("results").elements()) {
    results.push_back(saved_result(result));
  }
  if (results.empty()) document.at("results").fail("the list is empty");
  return results;
}

}  // namespace judge
