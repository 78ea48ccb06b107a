#include "cli/program.hpp"

namespace judge {
CommandFunction grade_command;
}

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, {{"grade", judge::grade_command}});
}
