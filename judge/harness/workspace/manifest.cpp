#include "harness/workspace/manifest.hpp"

#include <fmt/format.h>

#include "harness/workspace/manifest_parts.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

constexpr double kLeastTimeFactor = 0.1, kMaxTimeFactor = 100;
constexpr std::int64_t kMaxPasses = 100;
constexpr double kMaxTestlibPoints = 1e6;

/// Estimates the number of values by counting commas and opening brackets outside strings.
size_t count_values(std::string_view text) {
  size_t count = 0;
  bool in_string = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '\\') ++at;
    if (byte == '"') in_string = !in_string;
    if (!in_string && (byte == ',' || byte == '[' || byte == '{')) ++count;
  }
  return count;
}

std::string suggest_similar_file(const fs::path& missing) {
  Strings names;
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(missing.parent_path(), no_folder)) {
    names.push_back(entry.path().filename());
  }
  return suggestion(missing.filename().native(), names);
}

Strings keys_of(Checker::Type type) {
  switch (type) {
    case Checker::Type::kFloat:
      return {"type", "absolute", "relative", "exact_integers", "exact_spaces", "ignore_case"};
    case Checker::Type::kNumbers:
      return {"type", "absolute", "relative", "exact_integers", "ignore_case"};
    case Checker::Type::kTestlib: return {"type", "source", "args", "full_points"};
    case Checker::Type::kKattis: return {"type", "source", "args"};
    default: return {"type", "ignore_case"};
  }
}

Strings language_ids(const JsonValue& object) {
  Strings ids = object.keys();
  if (contains(ids, "c++") || contains(ids, "C++"))
    object.fail("write \"cpp\" for the language C++");
  return ids;
}

void read_limits(const JsonValue& limits, Problem& problem) {
  limits.allow_keys(
      {"time_ms", "memory_mib", "output_mib", "stack_mib", "source_kib", "time_factors"});
  if (const auto time = limits.find("time_ms")) {
    problem.limits.time = std::chrono::milliseconds(time->integer(1, kMaxTimeMs));
  }
  const auto read_size = [&](const std::string& key, Bytes unit, Bytes& target) {
    if (const auto size = limits.find(key)) target = size->integer(1, kMaxSizeMib) * unit;
  };
  read_size("memory_mib", kMiB, problem.limits.memory);
  read_size("output_mib", kMiB, problem.limits.output);
  read_size("stack_mib", kMiB, problem.limits.stack);
  if (const auto size = limits.find("source_kib")) {
    problem.solving.source_limit = size->integer(1, kMaxSizeMib) * kKiB;
  }
  if (const auto factors = limits.find("time_factors")) {
    for (const std::string& id : language_ids(*factors)) {
      problem.time_factors[id] = factors->at(id).number(kLeastTimeFactor, kMaxTimeFactor);
    }
  }
}

/// The problem's interactor must have been read already.
void read_named_files(const JsonValue& manifest, Problem& problem) {
  const auto read_name = [&](const std::string& key) -> std::string {
    const auto value = manifest.find(key);
    if (!value) return "";
    if (const auto fault = file_name_fault(value->string())) {
      value->fail("not a plain file name: " + *fault);
    }
    if (problem.interactor)
      value->fail("an interactive problem uses stdin and stdout; remove this key");
    return value->string();
  };
  problem.input_file = read_name("input_file");
  problem.output_file = read_name("output_file");
  if (!problem.output_file.empty() && problem.output_file == problem.input_file) {
    manifest.at("output_file").fail("must differ from input_file");
  }
}

Validator read_validator(const JsonValue& object, const PathResolver& sources) {
  object.allow_keys({"source", "args", "strict_args"});
  Validator validator{sources.resolve(object.at("source"))};
  if (const auto args = object.find("args")) validator.args = read_arguments(*args);
  if (const auto args = object.find("strict_args")) validator.strict_args = read_arguments(*args);
  return validator;
}

Driver read_driver(const JsonValue& object, const PathResolver& sources) {
  object.allow_keys({"source", "headers"});
  Driver driver{sources.resolve_file(object.at("source"))};
  if (const auto headers = object.find("headers")) {
    for (const JsonValue& header : headers->elements()) {
      driver.headers.push_back(sources.resolve_file(header));
    }
  }
  return driver;
}

void read_generators(const JsonValue& manifest, const PathResolver& sources, Problem& problem) {
  const auto read_one = [&](const std::string& name, const JsonValue& object) {
    object.allow_keys({"source"});
    if (split_words(name) != Strings{name} || printable_line(name) != name) {
      object.fail("a generator's name must be one word");
    }
    if (!problem.generators.emplace(name, sources.resolve(object.at("source"))).second) {
      object.fail(R"(the key "generator" already uses this name; choose another name)");
    }
  };
  if (const auto usual = manifest.find("generator")) read_one(kUsualGenerator, *usual);
  if (const auto named = manifest.find("generators")) {
    for (const std::string& name : named->keys()) read_one(name, named->at(name));
  }
}

void read_programs(const JsonValue& manifest, const PathResolver& sources, Problem& problem) {
  if (const auto value = manifest.find("checker")) problem.checker = read_checker(*value, sources);
  if (const auto value = manifest.find("interactor")) {
    value->at("type").one_of({"testlib", "kattis"});
    problem.interactor = read_checker(*value, sources);
  }
  if (const auto value = manifest.find("validator")) {
    for (const JsonValue& object : value->is_list() ? value->elements() : std::vector{*value}) {
      problem.validators.push_back(read_validator(object, sources));
    }
  }
  read_generators(manifest, sources, problem);
  if (const auto value = manifest.find("passes")) {
    problem.passes = static_cast<size_t>(value->integer(1, kMaxPasses));
    if (problem.passes > 1 && !problem.can_ask_for_passes()) {
      value->fail(R"(several passes need a checker or an interactor of type "kattis")");
    }
  }
  if (const auto value = manifest.find("driver")) problem.driver = read_driver(*value, sources);
}

void read_build_settings(const JsonValue& manifest, Problem& problem) {
  const auto read_standard = [&](const std::string& language, std::string& standard) {
    const Strings names = standard_names(language);
    if (const auto value = manifest.find(language + "_standard")) {
      standard = names[value->one_of(names)];
    }
  };
  read_standard("cpp", problem.cpp_standard);
  read_standard("c", problem.c_standard);
  if (const auto flags = manifest.find("flags")) {
    for (const std::string& language : language_ids(*flags)) {
      problem.flags[language] = read_arguments(flags->at(language));
    }
  }
}

fs::path find_statement(const fs::path& folder) {
  for (const char* name : {"statement.md", "statement.txt", "statement.tex"}) {
    if (is_file(folder / name)) return folder / name;
  }
  return {};
}

}  // namespace

fs::path PathResolver::resolve(const std::string& path, const JsonValue& place) const {
  const std::string shown = excerpt(path, 1, 200);
  if (path.empty() || contains(path, '\0')) place.fail("expected the name of a file");
  if (path.starts_with('/')) {
    place.fail(fmt::format("\"{}\" is an absolute path; write it relative to {}", shown,
                           display_path(base)));
  }
  fs::path full = absolute_path(base / path);
  if (!is_within(full, boundary) || full == boundary) {
    place.fail(fmt::format("\"{}\" is not inside {}", shown, boundary.native()));
  }
  std::error_code failure;
  const fs::path real = fs::canonical(full, failure);
  if (failure) {
    place.fail(fmt::format("cannot find {}: {}{}", excerpt(display_path(full), 1, 400),
                           failure.message(), suggest_similar_file(full)));
  }
  if (!is_within(real, fs::canonical(boundary)) && !is_within(real, fs::weakly_canonical(base))) {
    place.fail(fmt::format("\"{}\" is a link to a file outside {}; copy the file instead", shown,
                           boundary.native()));
  }
  return full;
}

fs::path PathResolver::resolve_file(const JsonValue& path) const {
  fs::path file = resolve(path);
  if (!fs::is_regular_file(file)) path.fail(fmt::format("{} is not a file", display_path(file)));
  return file;
}

Strings read_arguments(const JsonValue& list) {
  constexpr size_t kMaxArguments = 10'000;
  Strings arguments;
  for (const JsonValue& element : list.elements(kMaxArguments)) {
    arguments.push_back(element.string());
    if (contains(arguments.back(), '\0'))
      element.fail("an argument cannot contain a NUL character");
  }
  return arguments;
}

Checker read_checker(const JsonValue& object, const PathResolver& sources) {
  Checker checker;
  if (const auto type = object.find("type")) {
    checker.type = static_cast<Checker::Type>(type->one_of(checker_type_names()));
  } else if (object.find("source")) {
    object.fail(R"(the key "type" is missing: a checker program is "testlib" or "kattis")");
  }
  object.allow_keys(keys_of(checker.type));
  object.read("exact_integers", checker.exact_integers);
  object.read("exact_spaces", checker.exact_spaces);
  object.read("ignore_case", checker.ignore_case);
  const auto read_number = [&](const std::string& key, double max, double& target) {
    if (const auto value = object.find(key)) target = value->number(0, max);
  };
  read_number("absolute", kMaxTolerance, checker.absolute);
  read_number("relative", kMaxTolerance, checker.relative);
  read_number("full_points", kMaxTestlibPoints, checker.full_points);
  if (const auto args = object.find("args")) checker.args = read_arguments(*args);
  if (checker.is_program()) checker.source = sources.resolve(object.at("source"));
  return checker;
}

JsonValue parse_manifest(std::string_view text, const fs::path& file) {
  constexpr size_t kMaxValues = 20 * kMaxListedCases;
  const std::string clean = clean_text(text, FinalNewline::kAsIs);
  if (count_values(clean) > kMaxValues) {
    throw Error("{}: more than {} values", display_path(file), kMaxValues);
  }
  return JsonValue::parse(clean, display_path(file));
}

Problem read_manifest(const JsonValue& manifest, const Workspace& workspace,
                      const std::string& name, const Strings& extensions) {
  // A newer format is reported before unknown keys, since it explains them. A missing "format" is
  // reported after them, since it may only be misspelt.
  if (manifest.find("format")) manifest.require_format(1);
  manifest.allow_keys(split_words(
      "format $schema title url note credits statement_language limits checker validator generator "
      "generators interactor driver cases groups solutions reference hand_in attempt starter flags "
      "raw_data prefer_pypy input_file output_file cpp_standard c_standard java_class complexity "
      "passes partial_validation interactive"));
  manifest.require_format(1);

  const PathResolver sources{workspace.problem_folder(name), workspace.root()};
  Problem problem{.name = name, .workspace = workspace.root()};
  problem.about.statement = find_statement(sources.base);
  if (const auto schema = manifest.find("$schema")) schema->string();
  manifest.read("title", problem.about.title);
  manifest.read("url", problem.about.url);
  manifest.read("note", problem.about.note);
  manifest.read("statement_language", problem.about.language);
  if (const auto credits = manifest.find("credits")) {
    for (const std::string& key : credits->keys()) credits->read(key, problem.about.credits[key]);
  }
  manifest.read("interactive", problem.solving.is_interactive);
  manifest.read("java_class", problem.solving.java_class);
  manifest.read("raw_data", problem.raw_data);
  manifest.read("prefer_pypy", problem.prefer_pypy);
  manifest.read("partial_validation", problem.claims.partial_validation);
  if (const auto value = manifest.find("complexity")) {
    problem.claims.complexity = complexity_names()[value->one_of(complexity_names())];
  }
  if (const auto limits = manifest.find("limits")) read_limits(*limits, problem);
  if (const auto file = manifest.find("starter"))
    problem.solving.starter = sources.resolve_file(*file);
  read_programs(manifest, sources, problem);
  read_named_files(manifest, problem);
  read_build_settings(manifest, problem);
  read_cases(manifest, workspace.testdata_folder(name), sources, problem);
  read_solutions(manifest, workspace.solutions_folder(name), extensions, problem);
  return problem;
}

}  // namespace judge
