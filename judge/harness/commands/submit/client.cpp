#include "harness/commands/submit/client.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "lib/sandbox/sandbox.hpp"
#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Throws if the word has a name in braces that is not one of the placeholders.
void check_placeholders(const JsonValue& command, const std::string& word) {
  const Strings known{"{file}", "{url}", "{id}", "{language}"};
  for (size_t start = word.find('{'); start < word.size(); start = word.find('{', start + 1)) {
    size_t end = start + 1;
    while (is_letter(word[end]) || is_digit(word[end]) || word[end] == '_' || word[end] == '-')
      ++end;
    const std::string name = word.substr(start, end + 1 - start);
    if (word[end] != '}' || name == "{}" || contains(known, name)) continue;
    command.fail(
        fmt::format("{} is not a placeholder. The placeholders are {}", name, join(known, ", ")));
  }
}

Strings read_client(const JsonValue& command) {
  Strings words = command.strings();
  if (words.empty() || words[0].empty())
    command.fail("the command must start with the name of a program");
  const std::string& program = words[0];
  if (contains(program, '{'))
    command.fail("a placeholder may be in an argument, but not in the program's name");
  // A relative path would let a workspace, which may come from anyone, supply the program.
  if (contains(program, '/') && !program.starts_with('/') && !program.starts_with("~/")) {
    command.fail("give the program by its name alone, or by a path that starts with / or ~/");
  }
  for (const std::string& word : words) check_placeholders(command, word);
  if (!mentions(join(words, " "), "{file}")) {
    command.fail("no argument contains {file}, so the client would not get the solution");
  }
  return words;
}

/// The prefix `https://judge.example` must not match the host `judge.example.net`.
bool prefix_matches(std::string_view prefix, std::string_view url) {
  if (!url.starts_with(prefix)) return false;
  const size_t scheme = prefix.find("://");
  const std::string_view host = scheme == std::string_view::npos ? "" : prefix.substr(scheme + 3);
  return host.empty() || contains(host, '/') || url == prefix ||
         contains(std::string_view("/?#"), url[prefix.size()]);
}

/// The last part of the URL's path, or ID if it is DOMjudge's `problems/ID/text` or `…/statement`.
std::string problem_id_in(std::string_view url) {
  Strings parts = split(url.substr(0, url.find_first_of("?#")), '/');
  std::erase(parts, "");
  if (parts.size() > 3 && parts[parts.size() - 3] == "problems" &&
      (parts.back() == "text" || parts.back() == "statement")) {
    parts.pop_back();
  }
  return parts.empty() ? "" : parts.back();
}

bool is_plain_word(const std::string& word) {
  return !word.empty() && !word.starts_with('-') && !contains(word, ' ') &&
         word == printable_line(word);
}

}  // namespace

std::optional<Strings> client_for(const std::optional<JsonValue>& settings,
                                  const std::string& url) {
  const std::optional<JsonValue> entries = settings ? settings->find("submit") : std::nullopt;
  if (!entries) return std::nullopt;
  std::optional<Strings> best;
  size_t longest = 0;
  for (const JsonValue& entry : entries->elements()) {
    entry.allow_keys({"url_prefix", "command", "note"});
    const std::string prefix = entry.at("url_prefix").string();
    const Strings client = read_client(entry.at("command"));
    if ((best && prefix.size() <= longest) || !prefix_matches(prefix, url)) continue;
    best = client;
    longest = prefix.size();
  }
  return best;
}

Strings client_command(const Strings& client, const fs::path& file, const std::string& url,
                       const std::string& language) {
  const std::array<std::pair<std::string_view, std::string>, 4> values{
      {{"{file}", absolute_path(file)},
       {"{url}", url},
       {"{id}", problem_id_in(url)},
       {"{language}", language}}};
  const char* const home = std::getenv("HOME");
  Strings argv;
  for (std::string_view rest : client) {
    std::string& word = argv.emplace_back();
    if (home && rest.starts_with("~/")) {
      word = home;
      rest.remove_prefix(1);
    }
    // A single pass, so that a placeholder inside a value is not replaced in turn.
    while (!rest.empty()) {
      const auto value = std::ranges::find_if(
          values, [&](const auto& candidate) { return rest.starts_with(candidate.first); });
      if (value == values.end()) {
        word += rest[0];
        rest.remove_prefix(1);
        continue;
      }
      if ((value->first == "{url}" || value->first == "{id}") && !is_plain_word(value->second)) {
        throw Error(
            "the problem's url, \"{}\", gives no {} that is safe to pass to the client. It must "
            "not be empty, start with a dash or contain a space",
            excerpt(url, 1, 200), value->first);
      }
      word += value->second;
      rest.remove_prefix(value->first.size());
    }
  }
  return argv;
}

bool copy_to_clipboard(const std::string& text) {
  struct Copier {
    const char* desktop;  ///< An environment variable that is set where the program works.
    Strings command;
    bool wants_utf16 = false;  ///< Windows reads any other text in its own code page.
  };
  const std::vector<Copier> copiers{{"WAYLAND_DISPLAY", {"wl-copy"}},
                                    {"DISPLAY", {"xclip", "-selection", "clipboard"}},
                                    {"DISPLAY", {"xsel", "--clipboard", "--input"}},
                                    {"WSL_DISTRO_NAME", {"clip.exe"}, true}};
  return std::ranges::any_of(copiers, [&](const Copier& copier) {
    const char* const desktop = std::getenv(copier.desktop);
    return desktop && *desktop && sandbox::find_on_path(copier.command[0]) &&
           (!copier.wants_utf16 || is_utf8(text)) &&
           sandbox::run_attached(copier.command, copier.wants_utf16 ? to_utf16(text) : text) == 0;
  });
}

}  // namespace judge
