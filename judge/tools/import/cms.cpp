// A task in the format of the Italian olympiad, which the contest system CMS reads.

#include "lib/support/error.hpp"
#include "tools/import/readers.hpp"
#include "tools/import/yaml.hpp"
#include "tools/shared/packages/resources.hpp"

namespace judge {
namespace {

void refuse_cms_programs(const PackageFolder& folder, const YamlValue& task) {
  if (contains(Strings{"true", "yes", "on"}, to_lower(task["output_only"].text())) ||
      !task["output_only_testcases"].text().empty()) {
    throw Error("task.yaml asks for output-only cases, which this judge cannot run");
  }
  static const std::map<std::string, std::string> roles{
      {"check/checker", "checker"}, {"cor/correttore", "checker"}, {"check/manager", "manager"},
      {"cor/manager", "manager"},   {"sol/grader", "grader"},      {"sol/stub", "stub"}};
  for (const auto& [stem, role] : roles) {
    for (const fs::path& file : list_folder((folder.root() / stem).parent_path())) {
      if (file.stem() != fs::path(stem).filename()) continue;
      throw Error("the task needs {}, but this judge cannot run a CMS {}", folder.name_of(file),
                  role);
    }
  }
}

void read_cms_cases(const PackageFolder& folder, const YamlValue& task, Package& package) {
  std::vector<Case>& cases = package.problem.cases;
  for (const fs::path& input : list_folder(folder.root() / "input")) {
    const std::string name = std::to_string(cases.size());
    if (input.filename() != "input" + name + ".txt") {
      package.note("left out, because CMS does not read it either: " + folder.name_of(input));
      continue;
    }
    cases.push_back({.name = name,
                     .input = {.file = input},
                     .answer = Data{.file = folder.root() / ("output/output" + name + ".txt")}});
  }
  if (cases.empty()) throw Error("input/input0.txt is missing; generate the task's cases first");
  if (const auto found = static_cast<double>(cases.size());
      task["n_input"].number(found) != found) {
    throw Error("task.yaml says that there are {} cases, but input/ has {}", task["n_input"].text(),
                cases.size());
  }
}

/// In `gen/GEN`, `#ST: POINTS` starts a subtask. Each `#COPY:`, and each line with more than a
/// comment, is a case. Without subtasks, the cases share `total_points` equally.
void read_cms_subtasks(const PackageFolder& folder, double total_points, Problem& problem) {
  const fs::path file = folder.root() / "gen/GEN";
  std::vector<Group> groups;
  Strings group_of_case;
  for (const std::string& whole : split(fs::exists(file) ? folder.read(file) : "", '\n')) {
    const std::string_view line = trim(whole);
    const std::string_view comment = line.starts_with('#') ? trim(line.substr(1)) : "";
    if (comment.starts_with("ST:")) {
      const auto points = parse_number(trim(comment.substr(3)));
      if (!points || *points < 0) throw Error("gen/GEN: expected points in \"{}\"", line);
      groups.push_back({fmt::format("subtask-{}", groups.size() + 1), *points});
    } else if (comment.starts_with("COPY:") || (!line.empty() && !line.starts_with('#'))) {
      group_of_case.push_back(groups.empty() ? "" : groups.back().name);
    }
  }
  if (groups.empty()) {
    groups.push_back({"all", total_points, Group::Score::kSum});
    group_of_case.assign(problem.cases.size(), "all");
  }
  if (group_of_case.size() != problem.cases.size()) {
    throw Error("gen/GEN lists {}, but input/ has {}", count_of(group_of_case.size(), "case"),
                problem.cases.size());
  }
  problem.groups = groups;
  for (size_t i = 0; i < group_of_case.size(); ++i) problem.cases[i].group = group_of_case[i];
}

void read_cms_solutions(const PackageFolder& folder, Package& package) {
  Problem& problem = package.problem;
  Strings others;
  for (const fs::path& file : list_folder(folder.root() / "sol")) {
    if (!folder.is_known_source(file)) continue;
    if (problem.reference.empty() && (file.stem() == "solution" || file.stem() == "soluzione")) {
      problem.reference = file;
      problem.claims.solutions.push_back({file});
    } else {
      others.push_back(folder.name_of(file));
    }
  }
  if (!others.empty())
    package.note("solutions left out, because they have no expected verdict: " + list_some(others));
}

}  // namespace

Package read_cms(PackageFolder& folder) {
  const YamlValue task = YamlValue::parse(folder.read(folder.root() / "task.yaml"), "task.yaml");
  refuse_cms_programs(folder, task);
  Package package{.format = "CMS task"};
  Problem& problem = package.problem;
  // Older tasks have Italian or shorter names for some keys.
  problem.name = task.first_of({"name", "nome_breve"}).text();
  problem.about.title = task.first_of({"title", "nome"}).text();
  problem.about.language = task["primary_language"].text("it");
  if (const YamlValue time = task.first_of({"time_limit", "timeout"})) {
    problem.limits.time = time_limit_of(time.number(0), time.origin());
  } else {
    package.time_rule = TimeRule();
  }
  if (const YamlValue memory = task.first_of({"memory_limit", "memlimit"})) {
    problem.limits.memory = size_limit_of(memory.number(0), kMiB, memory.origin());
  } else {
    problem.limits.memory = 2 * kGiB;
    package.note("task.yaml states no memory limit, so 2048 MiB is assumed");
  }
  // An empty name means stdin or stdout, but a missing key means the usual file.
  problem.input_file = contains(task.keys(), "infile") ? task["infile"].text() : "input.txt";
  problem.output_file = contains(task.keys(), "outfile") ? task["outfile"].text() : "output.txt";
  // No built-in checker ignores the spacing within a line and yet minds where lines break.
  problem.checker = {.type = Checker::Type::kKattis,
                     .source = folder.new_folder("checker") / "compare.cpp",
                     .args = {"words_by_line", "case_sensitive"}};
  write_file(problem.checker.source, embedded::compare_output_cpp);

  read_cms_cases(folder, task, package);
  if (task["score_type"] && task["score_type_parameters"] && task["n_input"]) {
    package.note("left out: the points that score_type gives in task.yaml");
  } else {
    read_cms_subtasks(folder, task["total_value"].number(100), problem);
  }
  read_cms_solutions(folder, package);
  for (const char* name : {"testo/testo.pdf", "statement/statement.pdf"}) {
    if (fs::exists(folder.root() / name)) package.extras["statement.pdf"] = folder.root() / name;
  }
  if (fs::exists(folder.root() / "att")) package.extras["attachments"] = folder.root() / "att";
  if (fs::exists(folder.root() / "gen")) package.note("left out: the programs in gen/");
  return package;
}

}  // namespace judge
