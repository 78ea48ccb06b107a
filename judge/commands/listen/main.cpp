#include "cli/program.hpp"

namespace judge {
CommandFunction listen_command;
}

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, {{"listen", judge::listen_command}});
}
