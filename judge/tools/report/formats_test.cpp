#include "tools/report/formats.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "harness/view/json.hpp"
#include "lib/support/testing.hpp"

namespace judge {
namespace {

std::string saved_sample() {
  return read_file(fs::path(__FILE__).parent_path() / "tests/data/results-format-1.json");
}

std::vector<Result> results_in(const std::string& text) {
  return read_results(JsonValue::parse(text, "saved.json"));
}

TEST(SavedResults, AreReadBackWholeAndFurtherKeysAreIgnored) {
  const auto sample = nlohmann::json::parse(saved_sample());
  auto later = sample;
  auto& result = later["results"][0];
  for (auto* part :
       {&later, &result, &result["limits"], &result["groups"][0], &result["cases"][2]}) {
    (*part)["later"]["a"] = {1};
  }
  EXPECT_EQ(nlohmann::json::parse(to_json(results_in(later.dump()))), sample);
}

TEST(SavedResults, NameWhatIsBroken) {
  const std::vector<std::array<std::string, 3>> rows{
      {R"("format":1)", R"("format":2)", "newer than this judge"},
      {R"("results")", R"("cases")", "has no results"},
      {R"("cpu_ms":0.6)", R"("cpu_ms":"fast")", "results[0].cases[0].cpu_ms: expected a number"},
      {R"("verdict":"TLE")", R"("verdict":"SLOW")",
       R"(results[0].cases[3].verdict: "SLOW" is not one of)"},
      {R"("verdict":"WA")", R"("verdict":"AC")",
       "the verdict is AC, but the verdicts of its test cases give WA"},
      {R"("group":"small")", R"("group":"Small")",
       R"(results[0].cases[0].group: "Small" is not one of)"},
      {R"("number":1)", R"("number":2)", "results[0].shard.number"},
      {"\n]}", "", "line "}};
  for (const auto& [old, changed, cause] : rows) {
    std::string text = saved_sample();
    text.replace(text.find(old), old.size(), changed);
    const std::string error = error_of([&] { results_in(text); });
    EXPECT_PRED2(mentions, error, "saved.json");
    EXPECT_PRED2(mentions, error, cause);
  }
}

/// The cells of each row, as a spreadsheet with this list separator reads them.
std::vector<Strings> spreadsheet_of(std::string_view text, char separator) {
  std::vector<Strings> rows{{""}};
  bool is_quoted = false, is_at_start = true;
  for (size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    const bool was_at_start = std::exchange(is_at_start, false);
    if (byte == '"' && is_quoted && text.substr(at).starts_with("\"\"")) {
      rows.back().back() += text[at++];
    } else if (byte == '"' && (is_quoted || was_at_start)) {
      is_quoted = !is_quoted;
    } else if (is_quoted || (byte != separator && byte != '\r' && byte != '\n')) {
      rows.back().back() += byte;
    } else {
      is_at_start = true;
      if (byte == separator) {
        rows.back().emplace_back();
      } else if (!text.substr(at).starts_with("\r\n") && at + 1 < text.size()) {
        rows.push_back({""});
      }
    }
  }
  return rows;
}

TEST(Csv, NoCellCanBecomeAFormula) {
  for (const char* text : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "a\n=1", "\",=1",
                           "a,=1", "a;=1", "a;\"=1", "＝1"}) {
    std::vector<Result> results = results_in(saved_sample());
    results.resize(2);
    for (Result& result : results) result.problem = result.solution = text;
    results[0].cases[2].name = results[0].cases[2].message = text;
    results[1].compiler_output = std::string(text) + " error";
    for (const char separator : {',', ';', '\t'}) {
      const std::vector<Strings> rows = spreadsheet_of(to_csv(results), separator);
      EXPECT_EQ(rows.size(), 3U) << text;
      for (const Strings& row : rows) {
        if (separator == ',') {
          EXPECT_EQ(row.size(), 11U) << text;
        }
        for (const std::string& cell : row) {
          for (const char* sign : {"=", "+", "-", "@", "＝"}) {
            EXPECT_FALSE(trim(cell).starts_with(sign)) << cell;
          }
        }
      }
    }
  }
}

TEST(Csv, HasARowForEachSolution) {
  EXPECT_EQ(to_csv(results_in(saved_sample())),
            "problem,solution,verdict,passed,cases,score,max_score,max_cpu_ms,max_memory_kib,"
            "first_failure,message\r\n"
            "sum,handins/ann.c,WA,2,4,25,100,1003.2,20480,signs,"
            "\"line 2: expected \"\"Total\"\", got \"\"total\"\"\"\r\n"
            "sum,handins/bob.c,CE,0,4,0,100,0.0,0,,handins/bob.c:2:14: error: 'a' undeclared\r\n"
            "guess,solutions/guess/main.py,RE,1,2,,,13.0,9200,high,exit code 1\r\n");
}

}  // namespace
}  // namespace judge
