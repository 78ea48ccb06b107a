// Reads the cause of a failed run from what the program printed on stderr, or from its code.

#include <sys/mman.h>

#include <algorithm>

#include "lib/source/lexer.hpp"
#include "lib/support/traceback.hpp"
#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

bool ends_with_any(const std::string& name, const Strings& suffixes) {
  return std::ranges::any_of(suffixes, [&](auto& end) { return to_lower(name).ends_with(end); });
}

bool is_input_file(const std::string& name) {
  return ends_with_any(name, {".in", ".inp", "in.txt", "input.txt"});
}

bool is_output_file(const std::string& name) {
  return ends_with_any(name, {".out", "out.txt", "output.txt"});
}

/// Tries the allocation. Its pages are never touched, so it takes no memory.
bool system_refuses(Bytes size) {
  const auto length = static_cast<size_t>(size);
  void* const block =
      mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return block == MAP_FAILED || munmap(block, length) != 0;
}

}  // namespace

std::string Program::allocation_hint(const sandbox::RunResult& run, Bytes memory_limit) const {
  const Bytes size = std::max(static_size, run.largest_allocation);
  if (size <= memory_limit || !system_refuses(size)) return "";
  return fmt::format(
      "{} {}, but the memory limit is {}",
      size == static_size ? "the program's global arrays take" : "the program asked for a block of",
      format_size(size), format_size(memory_limit));
}

std::string exit_hint(std::string_view errors) {
  const std::optional<Traceback> python = last_python_traceback(errors);
  const std::string module =
      python ? between(python->error, "ModuleNotFoundError: No module named '", "'") : "";
  if (module == "pypyjit" || module == "__pypy__") {
    return module + " exists only in PyPy. To run the solution with PyPy, add --language pypy";
  }
  if (!module.empty()) {
    return "if the module is your own, paste its code into this file, or give the judge the whole "
           "folder. If it is a package, install it in an active virtual environment";
  }
  if (mentions(errors, "[Errno 38]"))
    return "a solution may not start processes or use the network";
  for (const char* crash : {"Exception in thread", "panicked at", "Error", "error"}) {
    if (python || mentions(errors, crash)) return "";
  }
  return "a solution must exit with code 0, even if its output is right";
}

void find_data_files(const StagedSource& staged, Program& program) {
  const std::string& text = staged.files.at(staged.units[0]);
  const bool is_c = staged.language->like_gcc;
  const std::vector<Token> tokens = code_tokens(text);
  std::string binary;
  for (size_t at = 2; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind != Token::Kind::kLiteral || (token.in_directive && !is_c)) continue;
    const std::string name(token.text.substr(1, token.text.size() - 2));
    // If the name appears twice, the program may first test whether the file exists.
    const bool replaces_stdin = tokens[at - 2].text == "freopen" && at + 4 < tokens.size() &&
                                tokens[at + 4].text == "stdin" &&
                                std::ranges::count(tokens, token.text, &Token::text) == 1;
    if (!replaces_stdin && !is_input_file(name) && !is_output_file(name)) continue;
    // A name in code that is not compiled, as under `#ifdef LOCAL`, is absent from the binary.
    if (is_c && binary.empty()) binary = read_file(program.files->files() / "program");
    if (is_c && !mentions(binary, name + '\0')) continue;
    Strings& files = program.data_files;
    files.insert(replaces_stdin ? files.begin() : files.end(), name);
    program.reopens_stdin |= replaces_stdin;
  }
}

Strings Program::files_used(bool has_printed, std::string_view errors) const {
  // The file that replaces stdin comes first, and may have any name.
  const auto input =
      reopens_stdin ? data_files.begin() : std::ranges::find_if(data_files, is_input_file);
  const auto output = std::ranges::find_if(data_files, is_output_file);
  if (input == data_files.end() || (has_printed && !reopens_stdin) ||
      (!errors.empty() && !mentions(errors, *input))) {
    return {};
  }
  // A bare ".in" is only the end of a name that the program puts together.
  const bool are_certain = output != data_files.end() && !input->starts_with('.');
  return are_certain ? Strings{*input, *output} : Strings{*input};
}

}  // namespace judge::toolchain
