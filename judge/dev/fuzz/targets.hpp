#pragma once

// What `scripts/fuzz` runs, and what the tests replay on the files in seeds/. Each target takes any
// bytes. It may refuse them with an Error; any other exception, a crash or a hang is a fault.

#include <map>
#include <string>
#include <string_view>

namespace judge {

void fuzz_compare(std::string_view bytes);
void fuzz_manifest(std::string_view bytes);
void fuzz_settings(std::string_view bytes);
void fuzz_results(std::string_view bytes);
void fuzz_companion(std::string_view bytes);
void fuzz_roster(std::string_view bytes);
void fuzz_zip(std::string_view bytes);

// These take a folder, as text in which a line `=== PATH` starts each file.
void fuzz_package(std::string_view bytes);
void fuzz_download(std::string_view bytes);

using FuzzTarget = void (*)(std::string_view);

/// By the name of their folder in seeds/.
inline const std::map<std::string, FuzzTarget> kFuzzTargets{
    {"compare", fuzz_compare}, {"manifest", fuzz_manifest},       {"settings", fuzz_settings},
    {"results", fuzz_results}, {"companion", fuzz_companion},     {"roster", fuzz_roster},
    {"zip", fuzz_zip},         {"kattis", fuzz_package},          {"polygon", fuzz_package},
    {"cms", fuzz_package},     {"library-checker", fuzz_package}, {"download", fuzz_download}};

}  // namespace judge
