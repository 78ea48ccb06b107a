// Saves the input that a search found, as a case or in a temporary folder.

#include "harness/commands/add/add_case.hpp"
#include "lib/support/printable.hpp"
#include "lib/support/temp_folder.hpp"
#include "tools/stress/stress.hpp"

namespace judge {
namespace {

void leave_in_file(const TestData& data, const StressFlags& flags, Console& console) {
  const fs::path folder = make_unique_folder(temp_root() / "judge-");
  const fs::path input = folder / "found.in";
  write_file(input, data.input.text);
  if (data.answer) write_file(folder / "found.out", data.answer->text);
  console.print(fmt::format(
      "The input is in {}{}\nTo try it: {} --input {}\n", printable_line(input.native()),
      data.answer ? "\nIts expected output is in found.out, in the same folder" : "",
      flags.command("exec"), printable_line(as_argument(input))));
}

bool add_as_case(const Search& search, const TestData& data, NewCase test, Console& console) {
  test.group = search.group;
  test.input = data.input.text;
  if (data.answer) test.answer = data.answer->text;
  return add_case(search.session, search.problem, test, console).has_value();
}

}  // namespace

void keep_input(const Search& search, const TestData& data, const StressFlags& flags,
                Console& console, const std::function<void()>& refine) {
  const bool saves = !flags.save.name.empty();
  try {
    refine();
    if (saves && add_as_case(search, data, flags.save, console)) return;
  } catch (...) {  // Keep the input even after Ctrl-C, or if a validator or the reference fails.
    leave_in_file(data, flags, console);
    throw;
  }
  leave_in_file(data, flags, console);
  if (!saves && !search.problem.workspace.empty()) {
    console.print("To keep it as a test case, repeat the search with --save NAME\n");
  }
}

}  // namespace judge
