// The bough command, with the inspector.
#include <bough/cli/command_line.hpp>
#include <bough/inspector/inspector.hpp>

#include "../scenes/samples.hpp"

int main(int argc, char** argv) {
    return bough::run_command_line(argc, argv,
                                   {.samples = samples::all(), .inspector = bough::run_inspector});
}
