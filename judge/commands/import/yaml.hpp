#pragma once

#include <memory>
#include <string>

#include "support/text.hpp"

namespace YAML {
class Node;
}

namespace judge {

/// A value in a YAML file, or the absence of one. Errors name the file and the key.
class YamlValue {
 public:
  YamlValue() = default;
  static YamlValue parse(const std::string& text, const std::string& origin);

  explicit operator bool() const { return node_ != nullptr; }
  bool is_map() const;
  const std::string& origin() const { return origin_; }

  /// Absent if this value is, or if the key is missing or null.
  YamlValue operator[](const std::string& key) const;
  Strings keys() const;

  std::string text(const std::string& fallback = "") const;
  double number(double fallback) const;

  /// The entries of a list, or the words of a string.
  Strings words() const;

 private:
  YamlValue(const YAML::Node& node, std::string origin);

  std::shared_ptr<const YAML::Node> node_;
  std::string origin_;
};

}  // namespace judge
