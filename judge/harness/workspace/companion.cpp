#include <algorithm>
#include <cmath>

#include "harness/sites/sites.hpp"
#include "harness/workspace/companion.hpp"
#include "harness/workspace/workspace.hpp"

namespace judge {
namespace {

/// Some of the extension's parsers send 0 or null if the page states no limit.
std::optional<std::int64_t> read_limit(const JsonValue& message, const std::string& key, double max,
                                       const Notify& note) {
  const auto value = message.find(key);
  const double limit = value && value->is_number() ? value->number(0, 1e15) : 0;
  if (limit >= 1 && limit <= max) return std::llround(limit);
  note(fmt::format("the browser sent no valid {}, so the default limit is used", key));
  return std::nullopt;
}

/// The name of the file that replaces stdin or stdout, or an empty string.
std::string read_stream_file(const JsonValue& message, const std::string& key, const Notify& note) {
  const auto stream = message.find(key);
  const std::string type = stream ? stream->at("type").string() : "";
  if (type == "regex")
    note("the site reads the input from a file whose name can change; here, read from stdin");
  if (type != "file") return "";
  const JsonValue name = stream->at("fileName");
  if (const auto fault = file_name_fault(name.string())) name.fail("not a file name: " + *fault);
  return name.string();
}

/// The extension sends "Main" unless it knows better, even for a site that takes any name.
std::string read_java_class(const JsonValue& message, const Notify& note) {
  const auto languages = message.find("languages");
  const auto java = languages ? languages->find("java") : std::nullopt;
  std::string name;
  if (java) java->read("mainClass", name);
  if (!std::ranges::all_of(
          name, [](char byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; })) {
    note("the browser sent a Java class name that is not valid, so the name is not used");
    return "";
  }
  return name == "Main" ? "" : name;
}

std::vector<Case> read_samples(const JsonValue& message, const Notify& note) {
  constexpr size_t kMaxSamples = 10'000;
  std::vector<Case> cases;
  for (const JsonValue& sample : message.at("tests").elements(kMaxSamples)) {
    const std::string input = sample.at("input").string(), answer = sample.at("output").string();
    // cph gives each test an id, and also saves the fields that its user has not filled in.
    const bool lacks_answer = sample.find("id") && answer.empty();
    if (lacks_answer && input.empty()) continue;
    Case& test = cases.emplace_back(Case{fmt::format("sample-{}", cases.size() + 1), true});
    test.input.text = clean_text(input);
    if (!lacks_answer) test.answer = Data{.text = answer};
    if (mentions(input + answer, "\u00a0")) {
      note(test.name + " contains a non-breaking space, which should probably be a normal space");
    }
  }
  return cases;
}

}  // namespace

Problem read_companion_problem(const JsonValue& message, const Notify& note) {
  Problem problem;
  problem.about.title = message.at("name").string();
  message.read("group", problem.about.note);
  // For a problem that was made in the editor, cph puts the source's path in place of a URL.
  message.read("url", problem.about.url);
  if (!mentions(problem.about.url, "://")) problem.about.url.clear();
  // Most sites compare tokens.
  const Site site = site_of(problem.about.url, toolchain::load_settings().json);
  problem.checker = site.confirmed.comparison.value_or(Checker{Checker::Type::kTokens});
  problem.solving.java_class = read_java_class(message, note);
  if (const auto time = read_limit(message, "timeLimit", kMaxTimeMs, note))
    problem.limits.time = *time * 1ms;
  if (const auto memory = read_limit(message, "memoryLimit", kMaxSizeMib, note))
    problem.limits.memory = *memory * kMiB;
  problem.input_file = read_stream_file(message, "input", note);
  problem.output_file = read_stream_file(message, "output", note);
  message.read("interactive", problem.solving.is_interactive);
  if (!problem.solving.is_interactive) problem.cases = read_samples(message, note);
  return problem;
}

}  // namespace judge
