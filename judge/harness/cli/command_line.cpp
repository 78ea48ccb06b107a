#include "harness/cli/command_line.hpp"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdlib>

#include "lib/support/error.hpp"
#include "lib/support/fd.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// Throws for the first argument that looks like a flag, but is not one of the command's.
void refuse_unknown_flags(const CLI::App& app, const Strings& arguments) {
  Strings known;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  for (const std::string& argument : arguments) {
    if (argument == "--") return;
    const std::string name = argument.substr(0, argument.find('='));
    const bool lacks_a_dash = contains(known, "-" + name);
    if (lacks_a_dash || (name.starts_with("--") && !contains(known, name))) {
      const std::string nearest = suggestion(name, known);
      throw Error("unknown flag {}{}", printable_line(name),
                  nearest.empty() ? fmt::format("; see `{} --help`", app.get_name()) : nearest);
    }
  }
}

/// Throws if the arguments end before a flag has all of its values.
void refuse_missing_values(const CLI::App& app, const Strings& arguments) {
  auto remaining = std::ssize(arguments);
  for (const std::string& argument : arguments) {
    --remaining;
    if (argument == "--") return;
    const CLI::Option* option =
        argument.starts_with('-') ? app.get_option_no_throw(argument) : nullptr;
    if (option && remaining < option->get_items_expected_min()) {
      throw Error("{} must be followed by {}; see `{} --help`", argument, option->get_type_name(),
                  app.get_name());
    }
  }
}

/// Breaks each long description into several lines, so that the help fits a narrow terminal.
std::string folded(const std::string& help) {
  constexpr size_t kWidth = 80, kDescriptionColumn = 30;
  Strings lines;
  for (std::string line : split(help, '\n')) {
    while (line.size() > kWidth) {
      const size_t space = line.rfind(' ', kWidth);
      if (space == std::string::npos || space <= kDescriptionColumn) break;
      lines.push_back(line.substr(0, space));
      line.replace(0, space + 1, kDescriptionColumn, ' ');
    }
    lines.push_back(line);
  }
  return join(lines, "\n") + "\n";
}

/// The headings of a command's help, in the order in which they are shown.
Strings help_headings(const CLI::App& app) {
  const Strings last{kProblemOptions, kResultOptions, kRareOptions};
  Strings headings{kMainOptions};
  for (const std::string& heading : app.get_groups()) {
    if (!heading.empty() && !contains(last, heading)) add_once(headings, heading);
  }
  append(headings, last);
  return headings;
}

}  // namespace

CommandLine::CommandLine(const std::string& command, const std::string& summary, Strings arguments)
    : app_(std::make_unique<CLI::App>(summary, "judge " + command)),
      command_(command),
      arguments_(std::move(arguments)) {
  heading(kRareOptions);
  app_->set_help_flag("-h,--help", "Show this help");
  option("-C", "DIR", folder_, "Go to the folder DIR first");
  heading();
}

CommandLine::~CommandLine() = default;

void CommandLine::examples(const Strings& commands) { append(examples_, commands); }

void CommandLine::heading(const std::string& title) { app_->option_defaults()->group(title); }

void CommandLine::required(const std::string& name, std::string& target, const std::string& help) {
  app_->add_option(name, target, help)->type_name("")->required();
}

void CommandLine::optional(const std::string& name, std::string& target, const std::string& help) {
  app_->add_option(name, target, help)->type_name("");
}

void CommandLine::remaining(const std::string& name, Strings& target, const std::string& help) {
  app_->add_option(name, target, help)->type_name("");
}

void CommandLine::flag(const std::string& names, bool& target, const std::string& help) {
  app_->add_flag_callback(
      names, [&target] { target = true; }, help);
}

void CommandLine::option(const std::string& names, const std::string& value, std::string& target,
                         const std::string& help) {
  app_->add_option(names, target, help)->type_name(value)->take_last();
}

void CommandLine::repeatable(const std::string& names, const std::string& value, Strings& target,
                             const std::string& help) {
  app_->add_option(names, target, help)->type_name(value)->allow_extra_args(false);
}

void CommandLine::several(const std::string& names, const std::string& value, Strings& target,
                          const std::string& help) {
  app_->add_option(names, target, help)->type_name(value);
}

void CommandLine::pair(const std::string& names, const std::string& values, Strings& target,
                       const std::string& help) {
  const auto store = [&target](const std::pair<std::string, std::string>& given) {
    target = {given.first, given.second};
  };
  app_->add_option_function<std::pair<std::string, std::string>>(names, store, help)
      ->type_name(values);
}

void CommandLine::number(const std::string& names, std::optional<std::int64_t>& target,
                         std::int64_t min, std::int64_t max, const std::string& help) {
  const auto store = [=, &target](const std::string& text) {
    std::int64_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc() || *end != '\0' || value < min || value > max) {
      throw Error("{} takes a whole number from {} to {}, not \"{}\"", split(names, ',').back(),
                  min, max, printable_line(text));
    }
    target = value;
  };
  app_->add_option_function<std::string>(names, store, help)->type_name("N")->take_last();
}

std::string CommandLine::help() const {
  const CLI::App& app = *app_;
  CLI::Formatter formatter;
  formatter.label("Positionals", "Arguments");
  formatter.label("REQUIRED", "(required)");
  std::string text = formatter.make_description(&app) + formatter.make_usage(&app, app.get_name()) +
                     formatter.make_positionals(&app);
  for (const std::string& title : help_headings(app)) {
    const auto flags = app.get_options([&](const CLI::Option* flag) {
      return flag->nonpositional() && flag->get_group() == title;
    });
    if (!flags.empty()) text += formatter.make_group(title, /*is_positional=*/false, flags);
  }
  return text + "\nExamples:\n  " + join(examples_, "\n  ") + "\n";
}

void CommandLine::check() {
  try {
    app_->parse(Strings(arguments_.rbegin(), arguments_.rend()));
  } catch (const CLI::CallForHelp&) {
    write_all(STDOUT_FILENO, isatty(STDOUT_FILENO) ? folded(help()) : help(), "to stdout");
    throw HelpShown{};
  } catch (const CLI::ParseError& error) {
    refuse_unknown_flags(*app_, arguments_);
    refuse_missing_values(*app_, arguments_);
    throw Error("{}; see `{} --help`", printable_line(error.what()), app_->get_name());
  }
}

void CommandLine::parse() {
  check();
  if (folder_.empty()) return;
  checked(chdir(folder_.c_str()), "enter", folder_);
  set_start_folder(folder_);
}

}  // namespace judge
