#include "cli/program.hpp"

namespace judge {
CommandFunction verify_command;
}

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, {{"verify", judge::verify_command}});
}
