#include <algorithm>

#include "packages/package.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// The file that stands in for stdin or stdout, if one does.
std::string read_stream_file(const JsonValue& message, const std::string& key, Package& package) {
  const auto stream = message.find(key);
  const std::string type = stream ? stream->at("type").string() : "";
  if (type == "regex")
    package.note("its judge finds the input file by a pattern; here it is stdin");
  if (type != "file") return "";
  const JsonValue name = stream->at("fileName");
  if (const auto fault = file_name_fault(name.string())) name.fail("not a file name: " + *fault);
  return name.string();
}

bool has_fraction(const std::string& text) {
  return std::ranges::any_of(split_words(text), [](const std::string& word) {
    return contains(word, '.') && is_digit(word.back()) && parse_number(word);
  });
}

void read_samples(const JsonValue& message, Package& package) {
  constexpr size_t kMaxSamples = 10'000;
  std::vector<Case>& cases = package.problem.cases;
  for (const JsonValue& sample : message.at("tests").elements(kMaxSamples)) {
    const std::string input = sample.at("input").string(), answer = sample.at("output").string();
    const std::string name = fmt::format("sample-{}", cases.size() + 1);
    cases.push_back(
        {.name = name, .sample = true, .input = {.text = input}, .answer = Data{.text = answer}});
    if ((input + answer).find("\u00a0") != std::string::npos) {
      package.note(name + " holds a non-breaking space, which the page may have meant as a space");
    }
    if (has_fraction(answer)) {
      package.note(
          R"(the answers hold decimals; if a tolerance applies, use --tolerance or a "float" checker)");
    }
  }
}

}  // namespace

Package read_companion(const JsonValue& message) {
  Package package{.format = "Competitive Companion problem"};
  Problem& problem = package.problem;
  problem.about.title = message.at("name").string();
  message.read("url", problem.about.url);
  message.read("group", problem.about.note);
  // A title in another script leaves too little, and then the address names the problem better.
  problem.name = slug_of(problem.about.title);
  const Strings parts =
      split(problem.about.url.substr(0, problem.about.url.find_first_of("?#")), '/');
  if ((problem.name.size() < 3 || problem.name == slug_of("")) && !parts.empty()) {
    problem.name = slug_of(parts.back());
  }

  // Some parsers send 0 or null where the page states no limit.
  const auto read_limit = [&](const std::string& key, double max) {
    const auto value = message.find(key);
    const double limit = value && value->is_number() ? value->number(0, 1e15) : 0;
    if (limit >= 1 && limit <= max) return limit;
    package.note(fmt::format("no usable {} was sent, so the default applies", key));
    return 0.0;
  };
  if (const double time = read_limit("timeLimit", kMaxTimeMs); time > 0) {
    problem.limits.time = time_limit_of(time / 1000, "timeLimit");
  }
  if (const double memory = read_limit("memoryLimit", kMaxSizeMib); memory > 0) {
    problem.limits.memory = size_limit_of(memory, kMiB, "memoryLimit");
  }
  problem.input_file = read_stream_file(message, "input", package);
  problem.output_file = read_stream_file(message, "output", package);

  bool interactive = false;
  message.read("interactive", interactive);
  if (interactive) {
    package.note("it is interactive, so its samples are no cases; add an interactor and cases");
  } else {
    read_samples(message, package);
  }
  return package;
}

}  // namespace judge
