#include "lib/support/printable.hpp"
#include "lib/toolchain/steps.hpp"

namespace judge::toolchain {
namespace {

std::vector<fs::path> absolute_prerequisites(std::string_view makefile) {
  std::vector<fs::path> files;
  for (const std::string& word : split_words(replace_all(makefile, "\\ ", "\x01"))) {
    if (word.starts_with('/') && !word.ends_with(':')) {
      files.emplace_back(replace_all(word, "\x01", " "));
    }
  }
  return files;
}

}  // namespace

Strings error_places(const std::string& messages) {
  Strings places;
  bool follows_error = false;  // rustc prints the place on the line after the error.
  for (const std::string& line : split(messages, '\n')) {
    if (follows_error && trim(line).starts_with("--> ")) places.push_back(line);
    follows_error = line.starts_with("error");
    const size_t at = std::min(line.find(": error: "), line.find(": fatal error: "));
    if (at == std::string::npos) continue;
    const std::string place = line.substr(0, at);
    if (without_digits(place).ends_with(':')) places.push_back(place);
  }
  return places;
}

Hasher compiler_key(const StagedSource& staged, sandbox::Layers layers) {
  Hasher key;
  key.add(JUDGE_VERSION);
  key.add(fmt::format("{} {} {}", layers.namespaces, layers.landlock, layers.seccomp));
  key.add(staged.compiler->path.native()).add(stamp_of(staged.compiler->path));
  for (const fs::path& path : staged.compiler->readable) key.add(path.native());
  key.add(join(staged.flags, std::string(1, '\0')));
  return key;
}

void Compilation::put(const std::map<fs::path, std::string>& files) {
  for (const auto& [name, text] : files) files_in_[name] = std::make_unique<StringSource>(text);
}

void Compilation::put(const fs::path& name, const fs::path& file) {
  files_in_[name] = std::make_unique<FileSource>(file);
}

void Compilation::allow_reading(const std::vector<fs::path>& paths) {
  for (const fs::path& path : paths) add_once(readable_, path);
}

bool Compilation::run(const Strings& argv, const Strings& environment) {
  std::string printed;
  sandbox::RunResult step = runner_.run(
      {.argv = argv,
       .environment = environment,
       .readable = readable_,
       .may_fork = true,
       .limits = limits_,
       .files_in = std::exchange(files_in_, {}),
       .continues = std::exchange(has_run_, true),
       .read_output = [&](ByteSource& output) { printed = read_all(output, 16 * kKiB); },
       .files_out = {std::string(kOutputFolder), "rules.d"}});
  // A busy machine or a `ulimit` must not look like a compile error. But if the compiler did report
  // an error in a line of the source, that error stands.
  const bool was_hindered =
      step.overrun == sandbox::Overrun::kStarved || !step.inherited_limit.empty();
  if (step.start_error != 0 || (was_hindered && error_places(step.errors).empty())) {
    throw Error("{} {}", argv[0], describe(step, limits_));
  }
  // A source can make the compiler print any line. Indent one that looks like a hint of the judge.
  messages +=
      replace_all("\n" + printable(printed + step.errors), "\nhint: ", "\n hint: ").substr(1);
  if (step.overrun != sandbox::Overrun::kNone) {
    messages +=
        fmt::format("the compiler {}. To allow more, set \"compile_limits\" in config.json\n",
                    describe(step, limits_));
  } else if (!step.succeeded() && messages.empty()) {
    messages = fmt::format("the compiler {}\n", describe(step, limits_));
  }
  depend_on(absolute_prerequisites(step.files["rules.d"]));
  for (auto& [name, content] : step.files) {
    if (name != "rules.d") outputs[name.substr(kOutputFolder.size())] = std::move(content);
  }
  return step.succeeded();
}

void Compilation::depend_on(const std::vector<fs::path>& files) {
  dependencies_.insert(files.begin(), files.end());
}

Cache::Entry Compilation::store(Cache& cache, const std::string& key) const {
  return cache.store(key, [&](CacheEntry& entry) {
    for (const auto& [name, content] : outputs) {
      write_all(entry.create(name).get(), content, "to the cache");
    }
    entry.seal(messages, {dependencies_.begin(), dependencies_.end()});
  });
}

}  // namespace judge::toolchain
