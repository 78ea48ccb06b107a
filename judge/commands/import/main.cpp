#include "cli/program.hpp"

namespace judge {
CommandFunction import_command;
}

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, {{"import", judge::import_command}});
}
