#pragma once

#include <string>

namespace judge {

/// A TOML document as the text of a JSON object, so that `JsonValue` can read it. Keys come in
/// sorted order, and dates become strings.
std::string json_of_toml(const std::string& text, const std::string& origin);

}  // namespace judge
