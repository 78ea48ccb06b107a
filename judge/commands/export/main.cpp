#include "cli/program.hpp"

namespace judge {
CommandFunction export_command;
}

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, {{"export", judge::export_command}});
}
