#include "lib/toolchain/settings.hpp"
#include "lib/toolchain/resources.hpp"

#include <algorithm>
#include <cstdlib>

namespace judge::toolchain {
namespace {

/// A key that the row does not have keeps its built-in value.
void read_language(const JsonValue& row, Language& language) {
  row.allow_keys({"name", "extensions", "tools", "locate", "like_gcc", "flags", "local_flags",
                  "debug_flags", "compile", "empty_program", "run", "environment", "readable",
                  "memory_allowance_mib", "out_of_memory"});
  row.read("name", language.name);
  row.read("extensions", language.extensions);
  row.read("tools", language.tools);
  row.read("locate", language.locate);
  row.read("like_gcc", language.like_gcc);
  row.read("flags", language.flags);
  row.read("local_flags", language.local_flags);
  row.read("debug_flags", language.debug_flags);
  row.read("compile", language.compile);
  row.read("empty_program", language.empty_program);
  row.read("run", language.run);
  row.read("environment", language.environment);
  row.read("readable", language.readable);
  if (const auto allowance = row.find("memory_allowance_mib")) {
    language.memory_allowance = allowance->integer(0, kMaxSizeMib) * kMiB;
  }
  if (const auto sign = row.find("out_of_memory")) {
    sign->allow_keys({"exit_code", "message"});
    language.out_of_memory = {static_cast<int>(sign->at("exit_code").integer(1, 255)),
                              sign->at("message").string()};
  }

  if (language.tools.empty()) row.fail("\"tools\" must name the compiler or interpreter");
  if (language.run.empty()) row.fail("\"run\" must not be empty");
  if (language.like_gcc && !language.compile.empty()) {
    row.fail("\"compile\" has no effect while \"like_gcc\" is true; set \"tools\" and \"flags\"");
  }
  for (const std::string& extension : language.extensions) {
    if (!extension.starts_with('.'))
      row.at("extensions").fail("each file extension must start with a dot");
  }
}

void read_languages(const JsonValue& rows, std::vector<Language>& table) {
  for (const std::string& id : rows.keys()) {
    const auto known = std::ranges::find(table, id, &Language::id);
    read_language(rows.at(id),
                  known != table.end() ? *known : table.emplace_back(Language{id, id}));
  }
}

void read_size(const JsonValue& object, const std::string& key, Bytes& size) {
  if (const auto value = object.find(key)) size = value->integer(1, kMaxSizeMib) * kMiB;
}

void read_compile_limits(const JsonValue& object, sandbox::Limits& limits) {
  object.allow_keys({"time_ms", "memory_mib", "files_mib"});
  if (const auto time = object.find("time_ms")) {
    limits.cpu = limits.idle = time->integer(1, kMaxTimeMs) * 1ms;
  }
  read_size(object, "memory_mib", limits.memory);
  read_size(object, "files_mib", limits.scratch);
}

/// `~/` is the user's home, and a relative path starts in the folder of the settings file.
fs::path read_path(const JsonValue& value, const fs::path& settings) {
  const std::string path = value.string();
  if (path.empty()) value.fail("it must not be empty");
  if (!path.starts_with("~/")) return absolute_path(settings.parent_path() / path);
  const char* const home = std::getenv("HOME");
  if (!home) value.fail("it starts with ~/, but HOME is not set");
  return absolute_path(home + path.substr(1));
}

}  // namespace

fs::path settings_file() { return xdg_folder("XDG_CONFIG_HOME", ".config") / "config.json"; }

Settings load_settings(const fs::path& file) {
  Settings settings;
  read_languages(JsonValue::parse(embedded::languages_json, "the built-in languages"),
                 settings.languages);
  if (std::error_code absent; file.is_relative() || !fs::exists(file, absent)) return settings;
  const JsonValue& json = settings.json.emplace(JsonValue::load(file, kMiB));
  json.require_format(1);
  json.allow_keys({"format", "languages", "compile_limits", "cache_mib", "library", "template",
                   "submit", "sites"});
  if (const auto rows = json.find("languages")) read_languages(*rows, settings.languages);
  if (const auto limits = json.find("compile_limits")) {
    read_compile_limits(*limits, settings.compile_limits);
  }
  read_size(json, "cache_mib", settings.cache_bound);
  if (const auto library = json.find("library")) {
    for (const JsonValue& value : library->elements()) {
      const fs::path folder = read_path(value, file);
      std::error_code missing;  // The toolchain warns about a missing folder.
      const fs::path real = fs::canonical(folder, missing);
      settings.library.push_back(missing ? folder : real);
    }
  }
  if (const auto start = json.find("template")) settings.template_file = read_path(*start, file);
  return settings;
}

Settings Settings::without_local(bool keep_library) const {
  Settings rest = *this;
  for (Language& language : rest.languages) language.local_flags.clear();
  if (!keep_library) rest.library.clear();
  return rest;
}

Strings Settings::extensions() const {
  Strings all;
  for (const Language& language : languages) append(all, language.extensions);
  return all;
}

const Language* Settings::language_with_id(std::string_view id) const {
  const auto found = std::ranges::find(languages, id, &Language::id);
  return found == languages.end() ? nullptr : &*found;
}

const Language* Settings::language_of(const fs::path& file) const {
  // The user's languages come last, and take priority. A file from Windows may be called MAIN.CPP.
  for (const std::string& extension : {file.extension().native(), lower_extension(file)}) {
    const auto found = std::find_if(
        languages.rbegin(), languages.rend(),
        [&](const Language& language) { return contains(language.extensions, extension); });
    if (found != languages.rend()) return &*found;
  }
  return nullptr;
}

}  // namespace judge::toolchain
