#include "lib/support/json.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <tuple>

#include "lib/support/clean_text.hpp"
#include "lib/support/error.hpp"
#include "lib/support/files.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

[[noreturn]] void fail_at(const std::string& origin, std::string_view text, size_t offset,
                          std::string_view reason) {
  const auto line = std::ranges::count(text.substr(0, offset), '\n') + 1;
  throw Error("{}: line {}: {}", origin, line, printable_line(reason));
}

/// Explains a syntax error at the byte `at`, naming the common mistakes in plain words.
[[noreturn]] void fail_syntax(const std::string& origin, const std::string& text, size_t at,
                              std::string_view library_message) {
  const auto fail = [&](std::string_view reason) { fail_at(origin, text, at, reason); };
  const char found = text[at];
  if (found == '/' || found == '#') fail("JSON does not allow a comment");
  if ((found == '}' || found == ']') && trim(std::string_view(text).substr(0, at)).ends_with(',')) {
    fail_at(origin, text, text.rfind(',', at), "JSON does not allow a comma after the last item");
  }
  if (mentions(library_message, "UTF-8")) fail("the text is not in UTF-8. Save the file as UTF-8");
  if (found == '\'' || text.compare(at, 2, "\xE2\x80") == 0) {
    fail("JSON takes only straight double quotes (\")");
  }
  const bool is_value = found == '"' || found == '{' || found == '[';
  if (is_value &&
      (library_message.ends_with("expected '}'") || library_message.ends_with("expected ']'"))) {
    fail("a comma is missing in this line, or at the end of the line before it");
  }
  // The library puts its error code, and sometimes a position, before the cause.
  const size_t dash = library_message.find(" - ");
  const size_t cause = dash == std::string_view::npos ? library_message.find("] ") + 2 : dash + 3;
  fail_at(origin, text, at, excerpt(library_message.substr(cause), 1, 200));
}

/// Throws for bad syntax, and for what the library would accept: repeated keys, and documents that
/// are too deep or too wide. This is a pass of its own that keeps no value, because the library
/// takes quadratic time to build a list of objects when it has a callback.
void check_json(const std::string& text, const std::string& origin) {
  constexpr size_t kMaxDepth = 32, kMaxKeys = 10'000;
  if (trim(text).empty()) fail_at(origin, text, 0, "the file is empty");
  // The library would take a NUL for the end of the text.
  if (contains(text, '\0')) fail_at(origin, text, text.find('\0'), "the text contains a NUL byte");

  std::istringstream stream(text);
  const auto position = [&] { return std::min(static_cast<size_t>(stream.tellg()), text.size()); };
  const auto fail = [&](std::string_view reason) { fail_at(origin, text, position(), reason); };
  std::vector<std::set<std::string>> keys_at_depth(kMaxDepth + 1);
  const auto check = [&](size_t depth, Json::parse_event_t event, const Json& parsed) {
    if (event == Json::parse_event_t::key) {
      const auto& key = parsed.get_ref<const std::string&>();
      std::set<std::string>& keys = keys_at_depth[depth];
      if (!keys.insert(key).second) fail("the key \"" + excerpt(key, 1, 60) + "\" is repeated");
      if (keys.size() > kMaxKeys) fail(fmt::format("an object has more than {} keys", kMaxKeys));
    } else if (event != Json::parse_event_t::value) {  // An object or a list starts.
      if (depth == kMaxDepth)
        fail(fmt::format("the values are nested deeper than {} levels", kMaxDepth));
      keys_at_depth[depth + 1].clear();
    }
    return false;
  };
  try {
    std::ignore = Json::parse(stream, check);
  } catch (const Json::parse_error& error) {
    fail_syntax(origin, text, std::min(error.byte - 1, text.size()), error.what());
  } catch (const Json::out_of_range&) {
    fail("a number is too large");
  }
}

}  // namespace

JsonValue JsonValue::parse(std::string_view text, const std::string& origin) {
  const std::string clean = clean_text(text, FinalNewline::kAsIs);
  check_json(clean, origin);
  return {std::make_shared<const Json>(Json::parse(clean)), origin, ""};
}

JsonValue JsonValue::load(const fs::path& file, Bytes size_limit) {
  return parse(read_file(file, size_limit), display_path(file));
}

JsonValue::JsonValue(std::shared_ptr<const Json> value, std::string origin, std::string path)
    : value_(std::move(value)), origin_(std::move(origin)), path_(std::move(path)) {}

JsonValue JsonValue::child(const Json& value, std::string path) const {
  return {std::shared_ptr<const Json>(value_, &value), origin_, std::move(path)};
}

void JsonValue::fail(std::string_view reason) const {
  throw Error("{}: {}{}{}", origin_, printable_line(path_), path_.empty() ? "" : ": ",
              printable_line(reason));
}

void JsonValue::require(bool holds, std::string_view expectation) const {
  if (holds) return;
  const std::string found = value_->is_object()  ? "an object"
                            : value_->is_array() ? "a list"
                                                 : excerpt(value_->dump(), 1, 60);
  fail(fmt::format("expected {}, found {}", expectation, found));
}

void JsonValue::allow_keys(const Strings& known) const {
  for (const std::string& key : keys()) {
    if (contains(known, key)) continue;
    const std::string nearest = suggestion(key, known);
    fail(fmt::format("unknown key \"{}\"{}", excerpt(key, 1, 60),
                     nearest.empty() ? "; the keys here are " + join(known, ", ") : nearest));
  }
}

void JsonValue::require_format(int newest) const {
  if (!find("format"))
    fail(fmt::format("the key \"format\" is missing; add \"format\": {}", newest));
  const JsonValue format = at("format");
  if (format.json().is_number() && format.json().get<double>() >= newest + 1) {
    format.fail(fmt::format("{} is newer than this judge, which reads format {}; update the judge",
                            format.json().dump(), newest));
  }
  format.integer(1, newest);
}

Strings JsonValue::keys() const {
  require(value_->is_object(), "an object");
  Strings names;
  for (auto member = value_->begin(); member != value_->end(); ++member) {
    names.push_back(member.key());
  }
  return names;
}

std::optional<JsonValue> JsonValue::find(const std::string& key) const {
  require(value_->is_object(), "an object");
  const auto member = value_->find(key);
  if (member == value_->end()) return std::nullopt;
  return child(*member, path_.empty() ? key : path_ + "." + key);
}

JsonValue JsonValue::at(const std::string& key) const {
  auto member = find(key);
  if (!member) fail(fmt::format("the key \"{}\" is missing", key));
  return std::move(*member);
}

std::vector<JsonValue> JsonValue::elements(size_t limit) const {
  require(is_list(), "a list");
  if (value_->size() > limit) fail(fmt::format("the list has more than {} entries", limit));
  std::vector<JsonValue> list;
  for (const Json& element : *value_) {
    list.push_back(child(element, fmt::format("{}[{}]", path_, list.size())));
  }
  return list;
}

bool JsonValue::is_list() const { return value_->is_array(); }

bool JsonValue::is_number() const { return value_->is_number(); }

bool JsonValue::is_string() const { return value_->is_string(); }

bool JsonValue::boolean() const {
  require(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

std::string JsonValue::string() const {
  require(is_string(), "a string");
  return value_->get<std::string>();
}

Strings JsonValue::strings() const {
  Strings list;
  for (const JsonValue& element : elements()) list.push_back(element.string());
  return list;
}

std::int64_t JsonValue::integer(std::int64_t min, std::int64_t max) const {
  // As in JSON Schema, 1000.0 is an integer. Doubles are exact up to 2^53, which bounds all uses.
  constexpr double kLargestExact = 9007199254740992.0;
  const double value = value_->is_number() ? value_->get<double>() : NAN;
  if (value >= static_cast<double>(min) && value <= static_cast<double>(max) &&
      std::abs(value) <= kLargestExact && value == std::floor(value)) {
    return static_cast<std::int64_t>(value);
  }
  require(false,
          min == max ? std::to_string(min) : fmt::format("a whole number from {} to {}", min, max));
  return min;
}

double JsonValue::number(double min, double max) const {
  const double value = value_->is_number() ? value_->get<double>() : NAN;
  if (value >= min && value <= max) return value;
  require(false, fmt::format("a number from {} to {}", min, max));
  return min;
}

size_t JsonValue::one_of(const Strings& choices) const {
  const std::string value = string();
  const auto found = std::ranges::find(choices, value);
  if (found == choices.end()) {
    fail(fmt::format("\"{}\" is not one of {}{}", excerpt(value, 1, 60), join(choices, ", "),
                     suggestion(value, choices)));
  }
  return static_cast<size_t>(found - choices.begin());
}

void JsonValue::read(const std::string& key, bool& target) const {
  if (const auto member = find(key)) target = member->boolean();
}

void JsonValue::read(const std::string& key, std::string& target) const {
  if (const auto member = find(key)) target = member->string();
}

void JsonValue::read(const std::string& key, Strings& target) const {
  if (const auto member = find(key)) target = member->strings();
}

Json json_number(double value) {
  constexpr double kLargestExact = 9e15;
  if (std::abs(value) > kLargestExact || std::trunc(value) != value) return value;
  return static_cast<std::int64_t>(value);
}

void set_unless_empty(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = text;
}

std::string compact_json(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace judge
