#pragma once

#include <string_view>

#include "harness/core/problem.hpp"

namespace judge {

/// Says in one line which stored cases have their encoding or line ends changed before a program
/// gets them, and that `remedy` turns this off. It says nothing if no case is changed.
void tell_of_cleaning(const Problem& problem, const Notify& notice,
                      std::string_view remedy = "--raw");

inline constexpr const char* kRawHelp =
    "Do not convert the encoding or the line ends of test files";
inline constexpr std::string_view kRawDataKey = R"("raw_data": true in problem.json)";

}  // namespace judge
