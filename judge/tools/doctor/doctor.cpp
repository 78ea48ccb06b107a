#include <sys/personality.h>

#include "harness/cli/context.hpp"
#include "harness/view/table.hpp"
#include "lib/sandbox/sandbox.hpp"
#include "lib/support/printable.hpp"
#include "lib/toolchain/toolchain.hpp"

namespace judge {
namespace {

std::string confinement_report(sandbox::Layers layers, const Console& console) {
  const auto state = [](bool is_on) { return is_on ? "on" : "missing"; };
  std::string text = columns(
      {{"sandbox", "state", "what it does"},
       {"namespaces", state(layers.namespaces),
        "hide other files and programs, and limit disk use"},
       {"Landlock", state(layers.landlock),
        "limits which files a program can open" +
            (layers.landlock ? fmt::format(" (version {})", sandbox::landlock_version()) : "")},
       {"seccomp", state(layers.seccomp), "blocks new processes, the network, signals and chmod"}},
      "lll", console);
  if (const std::string exposed = sandbox::what_is_exposed(layers); !exposed.empty()) {
    text += console.paint(Style::kYellow, "A solution could " + exposed + ".") + "\n";
  }
  if (!layers.namespaces) {
    text += "Containers and Ubuntu 24.04 often do not allow user namespaces.\n";
  }
  if (personality(ADDR_NO_RANDOMIZE) < 0) {
    text +=
        "This system blocks the system call `personality`, as Docker does.\nSo a program's memory "
        "addresses vary from run to run.\n";
  }
  return text;
}

std::string describe_compiler(toolchain::Toolchain& toolchain,
                              const toolchain::Language& language) {
  try {
    const toolchain::Compiler* const compiler = toolchain.compiler_of(language);
    return compiler ? compiler->path.native() : language.tools[0] + " is not installed";
  } catch (const Error& error) {
    return error.what();
  }
}

std::string language_report(toolchain::Toolchain& toolchain, const Console& console) {
  std::vector<Strings> rows{{"language", "extensions", "compiler"}};
  for (const toolchain::Language& language : toolchain.settings().languages) {
    rows.push_back({printable_line(language.name), printable_line(join(language.extensions, " ")),
                    printable_line(describe_compiler(toolchain, language))});
  }
  return columns(rows, "lll", console);
}

}  // namespace

int doctor_command(CommandLine& line, Console& console) {
  line.examples({"judge doctor --warm"});
  bool warm = false;
  line.flag("--warm", warm, "Precompile <bits/stdc++.h> now, so that C++ compiles faster");
  const SessionFlags flags(line);
  line.parse();

  Session session = flags.start(console);
  toolchain::Toolchain& toolchain = session.toolchain();
  console.print(confinement_report(session.runner().layers(), console) + "\n");
  console.print(language_report(toolchain, console) + "\n");
  if (warm) {
    console.print(toolchain.warm(session.runner())
                      ? "<bits/stdc++.h> is precompiled.\n\n"
                      : "<bits/stdc++.h> cannot be precompiled here.\n\n");
  }
  const toolchain::Cache& cache = toolchain.cache();
  console.print(printable(fmt::format(
      "cache     {} ({} of at most {})\nsettings  {}{}\njobs      {}\n", cache.folder().native(),
      format_size(cache.size()), format_size(cache.bound()), toolchain::settings_file().native(),
      toolchain.settings().json ? "" : " (does not exist)", session.pool().size())));
  return 0;
}

}  // namespace judge
