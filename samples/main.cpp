// The bough command.
#include <bough/cli/command_line.hpp>

#include "scenes/samples.hpp"

int main(int argc, char** argv) { return bough::run_command_line(argc, argv, {.samples = samples::all()}); }
