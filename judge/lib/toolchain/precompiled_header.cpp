#include "lib/toolchain/precompiled_header.hpp"

#include <algorithm>

#include "lib/source/includes.hpp"
#include "lib/support/hash.hpp"

namespace judge::toolchain {
namespace {

/// The standard headers that the main unit includes before any other code.
Strings leading_headers(const StagedSource& staged) {
  Strings names;
  for (const Include& include : leading_standard_includes(staged.files.at(staged.units[0]))) {
    const bool is_own = !staged.included_by(staged.units[0], include.spelling).empty();
    if (is_own || contains(names, kAllHeaders)) break;
    add_once(names, include.name());
  }
  return names;
}

/// Whether a header of the driver or the library hides one that went into the precompiled one.
bool hides_a_dependency_of(const CacheEntry& entry, const StagedSource& staged) {
  std::vector<fs::path> folders = staged.include_folders;
  folders.emplace_back(kSuppliedFolder);
  for (const fs::path& folder : folders) {
    for (const auto& [file, text] : staged.files) {
      if (!file.native().starts_with(folder.native())) continue;
      const std::string suffix = file.native().substr(folder.native().size() - 1);
      for (const fs::path& part : entry.dependencies()) {
        if (part.native().ends_with(suffix)) return true;
      }
    }
  }
  return false;
}

}  // namespace

std::vector<PrecompiledHeaders::Header> PrecompiledHeaders::candidates(
    sandbox::Runner& runner, const StagedSource& staged) const {
  // Clang ignores a precompiled header on the include path, and a small cache could not keep one.
  if (staged.language->id != "cpp" || staged.compiler->is_clang() || cache_.bound() < 512 * kMiB ||
      !cache_.is_usable()) {
    return {};
  }
  for (const std::string& flag : staged.flags) {
    if (flag.starts_with("-include") || flag.starts_with("-imacros")) return {};
  }
  const std::string base = compiler_key(staged, runner.layers()).hex();
  const Strings names = leading_headers(staged);
  std::vector<Header> headers;
  std::string text;
  for (const std::string& name : names) {
    text += "#include <" + name + ">\n";
    if (headers.empty() && is_c_header(name)) continue;  // C headers are quick to parse.
    headers.insert(headers.begin(), {hash_of(base + text), names[0], text});
  }
  return headers;
}

Cache::Entry PrecompiledHeaders::offer(sandbox::Runner& runner, const StagedSource& staged) {
  const std::vector<Header> headers = candidates(runner, staged);
  Cache::Entry best;
  const Header* wanted = nullptr;
  {
    const std::lock_guard lock(mutex_);
    const auto ready = std::ranges::find_if(headers, [&](const Header& header) {
      State& state = states_[header.key];
      if (!state.entry) state.entry = cache_.find(header.key);
      return (best = state.entry) || state.is_started;
    });
    for (auto header = headers.begin(); header != ready && !wanted; ++header) {
      if (is_worth_making(*header, header == headers.begin(), ready != headers.end()))
        wanted = &*header;
    }
    if (wanted) states_[wanted->key].is_started = true;
  }
  // The lock is released, so other threads build without the header in the meantime.
  if (Cache::Entry made = wanted ? precompile(runner, staged, *wanted) : nullptr) best = made;
  return best && !hides_a_dependency_of(*best, staged) ? best : nullptr;
}

bool PrecompiledHeaders::is_worth_making(const Header& header, bool is_longest, bool has_shorter) {
  // Precompiling costs two or three builds. It halves a build, or saves 10% if a shorter one
  // exists.
  const int builds = ++states_[header.key].builds_without;
  if (builds >= (has_shorter ? 16 : 4)) return true;

  // Someone who edits a source builds it once in each run, so a run leaves a mark in the cache for
  // the next. Only its first builds do that, or grading a class twice would precompile a header for
  // every student.
  constexpr int kMostMarks = 2;
  if (!is_longest || builds > 1 || ++marks_ > kMostMarks) return false;
  const std::string mark = hash_of("wanted " + header.key);
  if (cache_.find(mark)) return true;
  cache_.store(mark, [](CacheEntry& entry) { entry.seal("", {}); });
  return false;
}

Cache::Entry PrecompiledHeaders::make(sandbox::Runner& runner, const StagedSource& staged) {
  const std::vector<Header> headers = candidates(runner, staged);
  if (headers.empty()) return nullptr;
  const Cache::Entry found = cache_.find(headers[0].key);
  return found ? found : precompile(runner, staged, headers[0]);
}

Cache::Entry PrecompiledHeaders::precompile(sandbox::Runner& runner, const StagedSource& staged,
                                            const Header& header) {
  announce_("precompiling standard headers, so that your next programs compile faster");
  Compilation compilation(runner, limits_, *staged.compiler);
  use_system_headers(compilation);
  // If GCC finds the precompiled header unusable, it reads this plain header beside it instead.
  const fs::path place = fs::path(kOutputFolder) / header.first;
  const std::map<fs::path, std::string> files{
      {"standard-headers", header.text},
      {place, "#pragma GCC system_header\n#include_next <" + header.first + ">\n"}};
  compilation.put(files);
  // Without -c, a linker flag among the user's flags would make GCC try to link.
  const bool compiled =
      compilation.run(gcc_command(staged, {"-c", "-x", "c++-header", "standard-headers", "-MD",
                                           "-MF", "rules.d", "-o", place.native() + ".gch"}));
  announce_("");
  if (!compiled) return nullptr;
  const Cache::Entry entry = compilation.store(cache_, header.key);
  const std::lock_guard lock(mutex_);
  return states_[header.key].entry = entry;
}

}  // namespace judge::toolchain
