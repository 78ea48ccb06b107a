#include "cli/program.hpp"

namespace judge {
CommandFunction stress_command;
}

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, {{"stress", judge::stress_command}});
}
