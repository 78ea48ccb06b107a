#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "lib/support/invocation.hpp"
#include "lib/support/text.hpp"

namespace CLI {
class App;
}

namespace judge {

/// Thrown by `check` once it has printed the help.
struct HelpShown {};

// The headings that several commands share. A help starts with `kMainOptions`, and goes on with the
// command's own headings. The other three come last, in this order.
inline constexpr const char* kMainOptions = "Main options";
inline constexpr const char* kProblemOptions = "Problem flags (they change the problem's rules)";
inline constexpr const char* kResultOptions = "Saving the results";
inline constexpr const char* kRareOptions = "Options that you rarely need";

/// One command's arguments. A command declares what it takes, and then calls `parse`. This class
/// wraps CLI11, so that only one file has to compile that library.
class CommandLine {
 public:
  CommandLine(const std::string& command, const std::string& summary, Strings arguments);
  ~CommandLine();

  /// Adds commands to the examples at the end of the help.
  void examples(const Strings& commands);

  /// Lists the flags that follow under this heading in the help. An empty one hides them.
  void heading(const std::string& title = kMainOptions);

  void required(const std::string& name, std::string& target, const std::string& help);
  void optional(const std::string& name, std::string& target, const std::string& help);
  void remaining(const std::string& name, Strings& target, const std::string& help);

  /// `names` is such as "--force" or "-o,--output"; `value` is such as "FILE".
  void flag(const std::string& names, bool& target, const std::string& help);
  void option(const std::string& names, const std::string& value, std::string& target,
              const std::string& help);
  void repeatable(const std::string& names, const std::string& value, Strings& target,
                  const std::string& help);
  /// Takes the values up to the next flag.
  void several(const std::string& names, const std::string& value, Strings& target,
               const std::string& help);
  /// Takes exactly two values.
  void pair(const std::string& names, const std::string& values, Strings& target,
            const std::string& help);
  void number(const std::string& names, std::optional<std::int64_t>& target, std::int64_t min,
              std::int64_t max, const std::string& help);

  /// Reads the arguments into the declared variables. Wrong usage is an Error.
  void check();

  /// Calls `check`, and then enters the folder that `-C` names.
  void parse();

  const std::string& command() const { return command_; }
  const Strings& arguments() const { return arguments_; }

 private:
  std::string help() const;

  std::unique_ptr<CLI::App> app_;
  std::string command_;
  Strings arguments_;
  Strings examples_;
  std::string folder_;
};

}  // namespace judge
