#include "tools/shared/search/generators.hpp"

#include "harness/core/test_data.hpp"

namespace judge {

bool use_gen_file(Target& target) {
  if (!target.problem.generator().empty()) return false;
  const fs::path file = find_by_stem(target, "gen", "--generator");
  return !file.empty() && target.problem.generators.emplace(kUsualGenerator, file).second;
}

std::string how_to_write_gen(const Target& target) {
  return fmt::format(
      "  {}\n    runs as `gen.py SEED SIZE`, and prints one random input of that size\n",
      display_path(folders_of(target).front() / "gen.py"));
}

CheckedInput generate_and_validate(Session& session, const Problem& problem,
                                   const fs::path& generator, const Strings& arguments,
                                   const Case* test) {
  CheckedInput made{{.text = generate(session, problem, generator, arguments)}, {}};
  made.complaint = validate(session, problem, made.input, test);
  return made;
}

}  // namespace judge
