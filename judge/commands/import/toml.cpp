#include "commands/import/toml.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>
#include <toml.hpp>

namespace judge {
namespace {

nlohmann::json converted(const toml::value& value) {
  if (value.is_boolean()) return value.as_boolean();
  if (value.is_integer()) return value.as_integer();
  if (value.is_floating()) return value.as_floating();
  if (value.is_string()) return toml::get<std::string>(value);
  nlohmann::json json;
  if (value.is_array()) {
    json = nlohmann::json::array();
    for (const toml::value& element : value.as_array()) json.push_back(converted(element));
  } else if (value.is_table()) {
    json = nlohmann::json::object();
    for (const auto& [key, member] : value.as_table()) json[key] = converted(member);
  }
  return json;
}

}  // namespace

std::string json_of_toml(const std::string& text, const std::string& origin) {
  // The parser recurses without a bound of its own, and only these signs make it go deeper.
  constexpr int kMaxSigns = 2000;
  const auto nests = [](char byte) { return byte == '[' || byte == '{' || byte == '.'; };
  if (std::ranges::count_if(text, nests) > kMaxSigns) {
    throw std::runtime_error(origin + " has too many tables and lists");
  }
  std::istringstream stream(text);
  try {
    return converted(toml::parse(stream, origin)).dump();
  } catch (const std::exception& error) {
    throw std::runtime_error(origin + " is not valid TOML\n" + error.what());
  }
}

}  // namespace judge
