#include <algorithm>
#include <cmath>

#include "lib/support/error.hpp"
#include "tools/import/kattis/reader.hpp"

namespace judge {
namespace {

/// The `key = value` lines of DOMjudge's file.
std::map<std::string, std::string> read_domjudge_ini(const PackageFolder& folder) {
  std::map<std::string, std::string> values;
  const fs::path file = folder.root() / "domjudge-problem.ini";
  for (const std::string& line : split(is_present(file) ? folder.read(file) : "", '\n')) {
    const size_t equals = line.find('=');
    if (equals == std::string::npos) continue;
    std::string_view value = trim(std::string_view(line).substr(equals + 1));
    if (value.size() > 1 && (value[0] == '"' || value[0] == '\'')) {
      value = value.substr(1, value.find(value[0], 1) - 1);
    }
    values[std::string(trim(line.substr(0, equals)))] = value;
  }
  return values;
}

void read_kind(KattisReading& reading) {
  const YamlValue& config = reading.config;
  const std::string version = config["problem_format_version"].text("legacy");
  reading.legacy = version.starts_with("legacy");
  if (!reading.legacy && !version.starts_with("2023-07") && version != "2025-09") {
    throw Error("problem.yaml: this judge reads the versions legacy and 2025-09, not {}", version);
  }
  reading.package.format = fmt::format("Kattis package ({})", version);
  Strings kinds = config["type"].words();
  for (const std::string& word : config["validation"].words()) kinds.push_back(word);
  if (contains(kinds, "submit-answer")) {
    throw Error("it is a submit-answer problem, which this judge cannot run");
  }
  if (contains(kinds, "multi-pass")) {
    const YamlValue passes = config["limits"]["validation_passes"];
    const double count = passes.number(2);
    if (count < 2 || count > 100 || count != std::floor(count)) {
      throw Error("{}: expected a whole number from 2 to 100", passes.origin());
    }
    reading.problem.passes = static_cast<size_t>(count);
  }
  reading.scoring = contains(kinds, "scoring");
  reading.interactive = contains(kinds, "interactive");
  reading.checker_scores = contains(kinds, "score");
}

Duration time_limit_in(std::string_view text, std::string_view origin) {
  if (const auto seconds = parse_number(text)) return time_limit_of(*seconds, origin);
  throw Error("{}: expected a number of seconds, found \"{}\"", origin, text);
}

void read_kattis_limits(KattisReading& reading, const std::string& time_from_ini) {
  const YamlValue limits = reading.config["limits"];
  Problem& problem = reading.problem;
  problem.limits.memory = size_limit_of(limits["memory"].number(2048), kMiB, "limits.memory");
  problem.limits.output = size_limit_of(limits["output"].number(8), kMiB, "limits.output");
  problem.solving.source_limit =
      std::llround(std::clamp(limits["code"].number(128), 1.0, 1e6)) * kKiB;
  const fs::path file = reading.folder.root() / ".timelimit";
  if (const YamlValue stated = limits["time_limit"]) {
    problem.limits.time = time_limit_of(stated.number(0), stated.origin());
  } else if (!time_from_ini.empty()) {
    problem.limits.time = time_limit_in(trim(time_from_ini), "domjudge-problem.ini");
  } else if (is_present(file)) {
    problem.limits.time = time_limit_in(trim(reading.folder.read(file)), ".timelimit");
  } else {
    const double usual = limits["time_multiplier"].number(reading.legacy ? 5 : 2);
    reading.package.time_rule =
        TimeRule{std::max(limits["time_multipliers"]["ac_to_time_limit"].number(usual), 1.0),
                 time_limit_of(limits["time_resolution"].number(1), "limits.time_resolution")};
  }
}

/// Joins people or sources, each of which is a string or a map with a `name`.
std::string names_in(const YamlValue& value) {
  Strings names;
  for (const YamlValue& one : value.entries()) {
    names.push_back((one.is_map() ? one["name"] : one).text());
    if (one.is_map() && one["email"]) names.back() += " <" + one["email"].text() + ">";
  }
  return join(names, ", ");
}

std::map<std::string, std::string> read_credits(const YamlValue& config) {
  std::map<std::string, std::string> credits;
  for (const char* key : {"author", "source", "source_url", "license", "rights_owner"}) {
    credits[key] = names_in(config[key]);
  }
  for (const YamlValue& source : config["source"].entries()) {
    if (source.is_map()) credits["source_url"] = source["url"].text(credits["source_url"]);
  }
  const YamlValue people = config["credits"];
  if (people && !people.is_map()) credits["author"] = names_in(people);
  for (const std::string& role : people.keys()) {
    if (role != "translators")
      credits[role == "authors" ? "author" : role] = names_in(people[role]);
    for (const std::string& language : role == "translators" ? people[role].keys() : Strings()) {
      credits["translators_" + language] = names_in(people[role][language]);
    }
  }
  std::erase_if(credits, [](const auto& entry) { return entry.second.empty(); });
  return credits;
}

/// The argument of `\problemname{…}`, if the statement has one.
std::string title_in(const std::string& statement) {
  constexpr std::string_view kCommand = "\\problemname{";
  const size_t at = statement.find(kCommand);
  if (at == std::string::npos) return "";
  const std::string rest = statement.substr(at + kCommand.size());
  const std::string line = rest.substr(0, rest.find('\n'));
  return std::string(trim(line.substr(0, line.rfind('}'))));
}

void read_kattis_statement(KattisReading& reading) {
  const fs::path& root = reading.folder.root();
  Package& package = reading.package;
  fs::path& statement = package.problem.about.statement;
  const fs::path folder = first_present(root, {"statement", "problem_statement"});
  const auto files = folder.empty() ? std::vector<fs::path>() : list_folder(folder);
  if (!files.empty()) {
    statement = first_present(folder, {"problem.en.md", "problem.en.tex", "problem.tex"});
  }
  for (const fs::path& file : files) {
    const bool is_text = file.extension() == ".md" || file.extension() == ".tex";
    if (statement.empty() && is_text && file.filename().native().starts_with("problem.")) {
      statement = file;
    }
    if (file != statement) package.extras[file.filename()] = file;
  }
  if (const std::string code = statement.stem().extension(); !code.empty()) {
    package.problem.about.language = code.substr(1);
  }
  if (statement.empty()) statement = first_present(root, {"problem.txt"});
  for (const char* name : {"problem.pdf", "problem.html", "attachments", "include"}) {
    if (is_present(root / name)) package.extras[name] = root / name;
  }
  if (package.problem.about.title.empty() && !statement.empty()) {
    package.problem.about.title = title_in(reading.folder.read(statement));
  }
}

/// Whether Kattis would take this file or folder for a program, in any of its languages.
bool is_kattis_program(const PackageFolder& folder, const fs::path& entry) {
  static const Strings kOtherLanguages = split_words(
      ".cl .cob .cs .fs .go .hs .js .kt .lisp .m .ml .pas .php .pl .py .py2 .rb .scala");
  if (!fs::is_directory(entry)) {
    return contains(kOtherLanguages, entry.extension()) || folder.is_known_source(entry) ||
           entry.filename() == "build" || entry.filename() == "run";
  }
  return std::ranges::any_of(files_below(entry), [&](const std::string& name) {
    return is_kattis_program(folder, entry / name);
  });
}

/// Returns the output validator's file or folder, or an empty path if the default one applies.
fs::path find_output_validator(KattisReading& reading) {
  const bool custom = contains(reading.config["validation"].words(), "custom") ||
                      reading.interactive || reading.problem.passes > 1;
  fs::path folder = first_present(reading.folder.root(), {"output_validator", "output_validators"});
  auto programs = folder.empty() ? std::vector<fs::path>() : list_folder(folder);
  const size_t entry_count = programs.size();
  std::erase_if(programs, [&](const auto& one) { return !is_kattis_program(reading.folder, one); });
  if (programs.empty()) {
    if (!reading.legacy && entry_count > 0) return folder;
    if (custom) throw Error("its output validator is missing");
    return {};
  }
  if (reading.legacy && !custom) {
    reading.package.note("left out, because problem.yaml does not have \"validation: custom\": " +
                         reading.folder.name_of(folder));
    return {};
  }
  // A single source may have its headers beside it.
  if (programs.size() == 1 && (entry_count == 1 || fs::is_directory(programs[0])))
    return programs[0];
  if (folder.filename() == "output_validators" && programs.size() > 1) {
    throw Error("it has several output validators, but this judge can run only one");
  }
  return folder;
}

void read_output_validator(KattisReading& reading) {
  const fs::path program = find_output_validator(reading);
  if (program.empty()) return;
  const std::string name = reading.folder.name_of(program);
  const auto source = reading.stage_program(program);
  if (!source || is_present(program / "run")) {
    throw Error("its output validator, {}, {}", name,
                source ? "is started by a script, which this judge does not do"
                       : "is in a language that this judge does not run");
  }
  // The sources are compiled as usual, so they would lack the script's macros.
  if (is_present(program / "build") && mentions(reading.folder.read(program / "build"), " -D")) {
    throw Error(
        "the script {}/build defines macros, but this judge does not run it; #define the macros in "
        "the source",
        name);
  }
  const Checker checker{.type = Checker::Type::kKattis, .source = *source};
  if (reading.interactive) {
    reading.problem.interactor = checker;
  } else {
    reading.problem.checker = checker;
  }
  if (!reading.legacy) reading.checker_scores = reading.scoring;
}

void read_input_validators(KattisReading& reading) {
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (const fs::path& program : list_folder(reading.folder.root() / name)) {
      if (const auto source = reading.stage_program(program)) {
        reading.problem.validators.push_back({*source});
      } else {
        reading.problem.claims.partial_validation = true;
        reading.package.note("left out, because this judge does not run its language: " +
                             reading.folder.name_of(program));
      }
    }
  }
}

}  // namespace

Package read_kattis(PackageFolder& folder) {
  KattisReading reading{folder};
  reading.config = reading.load_yaml(first_present(folder.root(), {"problem.yaml"}));
  auto ini = read_domjudge_ini(folder);
  if (!ini["special_run"].empty() || !ini["special_compare"].empty()) {
    throw Error("domjudge-problem.ini names a run or compare script that only its server has");
  }
  read_kind(reading);

  YamlValue title = reading.config["name"];
  if (title.is_map()) title = title["en"] ? title["en"] : title.first_of(title.keys());
  reading.problem.about.title = title.text(ini["name"]);
  reading.problem.about.credits = read_credits(reading.config);
  reading.problem.prefer_pypy = true;
  read_kattis_limits(reading, ini["timelimit"]);
  read_kattis_statement(reading);
  read_output_validator(reading);
  read_input_validators(reading);
  read_kattis_data(reading);
  read_kattis_submissions(reading);
  return std::move(reading.package);
}

fs::path first_present(const fs::path& parent, const Strings& names) {
  for (const std::string& name : names) {
    if (is_present(parent / name)) return parent / name;
  }
  return {};
}

YamlValue KattisReading::load_yaml(const fs::path& file) const {
  if (file.empty()) return {};
  return YamlValue::parse(with_constants(folder.read(file)), folder.name_of(file));
}

std::string KattisReading::with_constants(std::string text) const {
  const YamlValue constants = config["constants"];
  for (const std::string& name : constants.keys()) {
    const YamlValue constant = constants[name];
    const std::string value = (constant.is_map() ? constant["value"] : constant).text();
    for (const std::string& form : constant.keys()) {
      text = replace_all(text, "{{" + name + "." + form + "}}", constant[form].text());
    }
    text = replace_all(text, "{{" + name + ".value}}", value);
    text = replace_all(text, "{{" + name + "}}", value);
  }
  return text;
}

void KattisReading::copy_program(const fs::path& source, const fs::path& target) const {
  constexpr Bytes kMaxProgramFile = 256 * kMiB;
  folder.check(source);
  const bool is_folder = fs::is_directory(source);
  for (const std::string& name : is_folder ? files_below(source) : Strings{source.filename()}) {
    write_file(target / name,
               with_constants(read_file(is_folder ? source / name : source, kMaxProgramFile)),
               Existing::kReplace);
  }
}

std::optional<fs::path> KattisReading::stage_program(const fs::path& source) {
  const fs::path copy = folder.new_folder(source.filename());
  copy_program(source, copy);
  const std::vector<fs::path> files = list_folder(copy);
  if (std::ranges::none_of(files, [&](const auto& file) { return folder.is_known_source(file); })) {
    return std::nullopt;
  }
  return fs::is_directory(source) ? copy : files.front();
}

}  // namespace judge
