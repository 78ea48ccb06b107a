#include <algorithm>
#include <pugixml.hpp>

#include "lib/source/extensions.hpp"
#include "lib/support/error.hpp"
#include "tools/import/readers.hpp"

namespace judge {
namespace {

/// Fills in a pattern such as `tests/%02d.a`.
std::string numbered_path(const std::string& pattern, size_t number) {
  const size_t start = pattern.find('%'), end = pattern.find('d', start);
  const auto width = end == std::string::npos
                         ? std::nullopt
                         : parse_number("0" + pattern.substr(start + 1, end - start - 1));
  if (!width || *width > 20) throw Error("problem.xml: cannot read the pattern \"{}\"", pattern);
  return fmt::format("{}{:0{}}{}", pattern.substr(0, start), number, static_cast<int>(*width),
                     pattern.substr(end + 1));
}

/// Returns the English node among those that `query` selects, or else the first one.
pugi::xml_node in_english(pugi::xml_node parent, const std::string& query) {
  const auto english = parent.select_node((query + "[@language='english']").c_str());
  return (english ? english : parent.select_node(query.c_str())).node();
}

/// Polygon spells a language out. One that is not listed here keeps that name.
std::string language_code(const std::string& name) {
  static const Strings kCodes = split_words(
      "english en russian ru ukrainian uk chinese zh japanese ja korean ko vietnamese vi polish pl "
      "portuguese pt spanish es french fr german de italian it romanian ro kazakh kk");
  const auto found = std::ranges::find(kCodes, name);
  return name.size() > 2 && found != kCodes.end() ? found[1] : name;
}

std::optional<Expectation> expectation_of_tag(const std::string& tag) {
  using enum Verdict;
  static const std::map<std::string, Expectation> tags{
      {"main", {}},
      {"accepted", {}},
      {"wrong-answer", {{kWA}}},
      {"presentation-error", {{kWA}}},
      {"time-limit-exceeded", {{kTLE}}},
      {"memory-limit-exceeded", {{kMLE}}},
      {"time-limit-exceeded-or-accepted", {{}, {kTLE}}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {{kTLE, kMLE}}},
      {"rejected", {case_failures()}}};
  const auto found = tags.find(tag);
  return found == tags.end() ? std::nullopt : std::optional(found->second);
}

class PolygonReader {
 public:
  PolygonReader(PackageFolder& folder, pugi::xml_node root) : folder_(folder), root_(root) {}

  Package read() && {
    problem_.name = root_.attribute("short-name").value();
    problem_.about.url = root_.attribute("url").value();
    problem_.about.title = in_english(root_, "names/name").attribute("value").value();
    refuse_what_changes_verdicts();
    read_statement();
    read_programs();
    read_tests(root_.child("judging"));
    read_solutions();
    return std::move(package_);
  }

 private:
  fs::path path_of(pugi::xml_node node) const {
    return absolute_path(folder_.root() / node.attribute("path").value());
  }

  void refuse_what_changes_verdicts() const {
    if (root_.child("judging").attribute("run-count").as_int(1) > 1 ||
        root_.select_nodes("assets/interactor/runs/run").size() > 1) {
      throw Error("it runs a solution more than once for each case, which this judge does not do");
    }
    if (root_.select_node("files/resources/file/assets/asset[@name='solution']")) {
      throw Error(
          "it builds solutions with a grader, which cannot be imported; create the problem "
          "yourself, with a \"driver\"");
    }
  }

  void read_statement() {
    const pugi::xml_node tex = in_english(root_, "statements/statement[@type='application/x-tex']");
    if (tex && fs::exists(path_of(tex))) {
      problem_.about.statement = path_of(tex);
      problem_.about.language = language_code(tex.attribute("language").value());
      for (const fs::path& file : list_folder(problem_.about.statement.parent_path())) {
        const bool is_picture =
            contains(Strings{".png", ".jpg", ".jpeg", ".eps", ".pdf"}, file.extension().native());
        if (is_picture) package_.extras[file.filename()] = file;
      }
    }
    const pugi::xml_node pdf = in_english(root_, "statements/statement[@type='application/pdf']");
    if (pdf && fs::exists(path_of(pdf))) package_.extras["statement.pdf"] = path_of(pdf);
  }

  /// Returns the asset's source, or a folder with the source and the headers that it names. Returns
  /// nothing if its language is unknown.
  std::optional<fs::path> program_of(pugi::xml_node asset) {
    const fs::path source = path_of(asset.child("source"));
    const std::string type = asset.child("source").attribute("type").value();
    std::string text = folder_.read(source);
    if (!folder_.is_known_source(source) || type == "python.2" || type == "python.pypy2") return {};
    if (type.starts_with("python.pypy")) problem_.prefer_pypy = true;

    std::vector<fs::path> headers;
    for (size_t known = 1; known != headers.size();) {  // A header may name another.
      known = headers.size();
      for (const pugi::xml_node resource : root_.child("files").child("resources")) {
        const fs::path header = path_of(resource);
        if (contains(headers, header) || !has_header_extension(header) ||
            !mentions(text, header.filename().native())) {
          continue;
        }
        headers.push_back(header);
        text += folder_.read(header);
      }
    }
    if (headers.empty()) return source;
    const fs::path together = folder_.new_folder(source.stem());
    headers.push_back(source);
    for (const fs::path& file : headers) copy_tree(file, together / file.filename());
    return together;
  }

  Checker judging_program(pugi::xml_node asset) {
    const auto source = program_of(asset);
    if (!source) {
      throw Error("its {}, {}, is in a language that this judge does not run", asset.name(),
                  folder_.name_of(path_of(asset.child("source"))));
    }
    const bool in_percent =
        root_.child("judging").attribute("treat-points-from-checker-as-percent").as_bool();
    return {
        .type = Checker::Type::kTestlib, .source = *source, .full_points = in_percent ? 100.0 : 0};
  }

  void read_programs() {
    const pugi::xml_node assets = root_.child("assets");
    if (!assets.child("checker")) throw Error("problem.xml names no checker");
    problem_.checker = judging_program(assets.child("checker"));
    if (const auto interactor = assets.child("interactor")) {
      problem_.interactor = judging_program(interactor);
    }
    for (const pugi::xml_node validator : assets.child("validators").children("validator")) {
      if (const auto source = program_of(validator)) {
        problem_.validators.push_back({*source});
      } else {
        problem_.claims.partial_validation = true;
        package_.note("left out, because this judge does not run its language: the validator " +
                      folder_.name_of(path_of(validator.child("source"))));
      }
    }
  }

  void read_tests(pugi::xml_node judging) {
    const pugi::xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) throw Error("problem.xml has no testset called \"tests\"");
    for (const pugi::xml_node other : judging.children("testset")) {
      if (other != testset) {
        package_.note(fmt::format("left out: the testset {}", other.attribute("name").value()));
      }
    }
    problem_.limits.time = time_limit_of(testset.child("time-limit").text().as_double() / 1000,
                                         "problem.xml: time-limit");
    problem_.limits.memory = size_limit_of(testset.child("memory-limit").text().as_double(), 1,
                                           "problem.xml: memory-limit");
    const std::string input = judging.attribute("input-file").value();
    const std::string output = judging.attribute("output-file").value();
    if (input != "stdin") problem_.input_file = input;
    if (output != "stdout") problem_.output_file = output;

    for (const pugi::xml_node test : testset.child("tests").children("test")) {
      problem_.cases.push_back(read_test(testset, test, problem_.cases.size() + 1));
    }
    if (problem_.cases.empty()) throw Error("problem.xml lists no tests");
    if (testset.select_node("tests/test[@points > 0] | groups/group[@points > 0]")) {
      read_groups(testset);
    }
  }

  void read_groups(pugi::xml_node testset) {
    Strings names;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
      Case* const member = &problem_.cases[names.size()];
      names.emplace_back(test.attribute("group").as_string("tests"));
      members_[names.back()][test.attribute("points").as_double()].push_back(member);
    }
    for (const std::string& name : names) add_group(testset.child("groups"), name);
  }

  /// Adds a Polygon group after those that it depends on, and returns the names that it gets here.
  const Strings& add_group(pugi::xml_node groups, const std::string& name) {
    if (added_.contains(name)) {
      if (const std::optional<Strings>& names = added_[name]) return *names;
      throw Error("problem.xml: the group \"{}\" depends on itself", name);
    }
    std::optional<Strings>& added = added_[name];
    const pugi::xml_node node = groups.find_child_by_attribute("group", "name", name.c_str());
    Strings required;
    for (const pugi::xml_node dependency : node.child("dependencies")) {
      append(required, add_group(groups, dependency.attribute("group").value()));
    }
    const bool complete = node.attribute("points-policy").value() == std::string("complete-group");
    // Here all cases of a group have equal points, so a group with unequal tests is split.
    const bool splits = !complete && members_[name].size() > 1;
    Strings& names = added.emplace();
    for (const auto& [points, cases] : members_[name]) {
      if (splits || names.empty()) {
        names.push_back(splits ? fmt::format("{} ({} each)", name, points) : name);
        problem_.groups.push_back(
            {names.back(), 0, complete ? Group::Score::kMin : Group::Score::kSum, required});
      }
      problem_.groups.back().points += points * static_cast<double>(cases.size());
      for (Case* test : cases) test->group = names.back();
    }
    if (complete && !names.empty() && node.attribute("points")) {
      problem_.groups.back().points = node.attribute("points").as_double();
    }
    return names;
  }

  Case read_test(pugi::xml_node testset, pugi::xml_node node, size_t number) {
    const auto path = [&](const char* pattern) {
      return absolute_path(folder_.root() / numbered_path(testset.child_value(pattern), number));
    };
    const fs::path input = path("input-path-pattern"), answer = path("answer-path-pattern");
    const bool has_answer = fs::exists(answer);
    if (!fs::exists(input) || (!has_answer && !problem_.interactor)) {
      throw Error("{} is missing; download the full (Linux) package, which contains every test",
                  folder_.name_of(fs::exists(input) ? answer : input));
    }
    Case test{.name = fmt::format("{:02}", number), .sample = node.attribute("sample").as_bool()};
    test.note = node.attribute(node.attribute("cmd") ? "cmd" : "description").value();
    test.input.file = input;
    if (has_answer) test.answer = Data{.file = answer};
    if (const auto group = node.attribute("group"); group && !problem_.validators.empty()) {
      test.validator_args = Strings{"--testset", "tests", "--group", group.value()};
    }
    return test;
  }

  void read_solutions() {
    for (const pugi::xml_node node : root_.child("assets").child("solutions")) {
      const std::string tag = node.attribute("tag").value();
      const auto expected = expectation_of_tag(tag);
      const auto source = expected ? program_of(node) : std::nullopt;
      if (!source) {
        package_.note(
            fmt::format("left out, because {}: {}",
                        expected ? "this judge does not run its language" : "its tag is " + tag,
                        folder_.name_of(path_of(node.child("source")))));
        continue;
      }
      problem_.claims.solutions.push_back({*source, *expected});
      if (tag == "main") problem_.reference = *source;
    }
  }

  PackageFolder& folder_;
  pugi::xml_node root_;
  Package package_{.format = "Polygon package"};
  Problem& problem_ = package_.problem;
  std::map<std::string, std::map<double, std::vector<Case*>>> members_;  ///< By group and points.
  std::map<std::string, std::optional<Strings>> added_;  ///< Empty while being added.
};

}  // namespace

Package read_polygon(PackageFolder& folder) {
  const std::string text = folder.read(folder.root() / "problem.xml");
  pugi::xml_document document;
  const auto parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    const auto before = std::string_view(text).substr(0, static_cast<size_t>(parsed.offset));
    throw Error("problem.xml: line {}: {}", std::ranges::count(before, '\n') + 1,
                parsed.description());
  }
  return PolygonReader(folder, document.child("problem")).read();
}

}  // namespace judge
