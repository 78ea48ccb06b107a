#include "commands/import/toml.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "support/error.hpp"
#include "support/units.hpp"

namespace judge {

std::string json_of_toml(const std::string& text, const std::string& origin) {
  // The parser bounds the nesting of brackets, but not that of dotted keys.
  constexpr int kMaxDots = 2000;
  if (std::ranges::count(text, '.') > kMaxDots) {
    throw Error("{} has more than {} dots, which is the limit", origin, kMaxDots);
  }
  if (std::ssize(text) > kMiB) throw Error("{} is larger than the limit of 1 MiB", origin);
  try {
    const toml::table table = toml::parse(text);
    std::ostringstream json;
    json << toml::json_formatter(table, toml::format_flags::quote_dates_and_times);
    return json.str();
  } catch (const toml::parse_error& error) {
    throw Error("{}: line {}: {}", origin, error.source().begin.line, error.description());
  }
}

}  // namespace judge
