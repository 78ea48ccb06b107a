#include "harness/cli/other_standard.hpp"

namespace judge {

void suggest_other_standard(Session& session, const toolchain::StagedSource& staged,
                            Console& console) {
  if (!staged.fault.empty() || !staged.language->like_gcc) return;
  const bool is_c = staged.language->id == "c";
  Strings names = split_words(is_c ? "gnu17 gnu23 gnu89" : "c++17 c++23 c++14");
  std::erase(names, is_c ? staged.source.c_standard : staged.source.cpp_standard);
  const auto compiles = [&](size_t i) {
    toolchain::Source source = staged.source;
    (is_c ? source.c_standard : source.cpp_standard) = names[i];
    try {
      return session.build(source).program.has_value();
    } catch (const Error&) {
      return false;  // The compiler does not know this standard.
    }
  };
  console.progress("trying other standards of " + staged.language->name);
  session.pool().map(names.size(), compiles, [&](size_t i, bool is_accepted) {
    if (is_accepted) console.notice("your program compiles with --std " + names[i]);
    return !is_accepted;
  });
  console.progress("");
}

}  // namespace judge
