#include "cli/program.hpp"

namespace judge {
CommandFunction growth_command;
}

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, {{"growth", judge::growth_command}});
}
