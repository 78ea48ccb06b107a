#include "commands/import/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include "support/error.hpp"
#include "support/units.hpp"

namespace judge {

YamlValue::YamlValue(const YAML::Node& node, std::string origin) : origin_(std::move(origin)) {
  if (node.IsDefined() && !node.IsNull()) node_ = std::make_shared<const YAML::Node>(node);
}

YamlValue YamlValue::parse(const std::string& text, const std::string& origin) {
  // The parser needs some hundred bytes of memory for each that it reads.
  if (std::ssize(text) > kMiB) throw Error("{} is larger than the limit of 1 MiB", origin);
  try {
    return {YAML::Load(text), origin};
  } catch (const YAML::Exception& error) {
    throw Error("{}: line {}: {}", origin, error.mark.line + 1, error.msg);
  }
}

bool YamlValue::is_map() const { return node_ && node_->IsMap(); }

YamlValue YamlValue::operator[](const std::string& key) const {
  if (!node_) return {};
  if (!is_map()) throw Error("{}: expected keys with values", origin_);
  return {(*node_)[key], origin_ + ": " + key};
}

Strings YamlValue::keys() const {
  Strings names;
  if (!is_map()) return names;
  for (const auto& member : *node_) names.push_back(member.first.Scalar());
  return names;
}

std::string YamlValue::text(const std::string& fallback) const {
  if (!node_) return fallback;
  if (!node_->IsScalar()) throw Error("{}: expected a single value", origin_);
  return node_->Scalar();
}

double YamlValue::number(double fallback) const {
  if (!node_) return fallback;
  if (const auto value = parse_number(trim(text()))) return *value;
  throw Error("{}: expected a number, found \"{}\"", origin_, text());
}

Strings YamlValue::words() const {
  if (!node_ || !node_->IsSequence()) return split_words(text());
  Strings entries;
  for (const YAML::Node& entry : *node_) entries.push_back(YamlValue(entry, origin_).text());
  return entries;
}

}  // namespace judge
