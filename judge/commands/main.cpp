#include "cli/program.hpp"

namespace judge {
std::vector<CommandRow> all_commands();
}

int main(int argc, char** argv) { return judge::run_program(argc, argv, judge::all_commands()); }
