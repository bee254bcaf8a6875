// bough-view: the bough command with a window, to which "bough view" hands over.
#include <bough/cli/command_line.hpp>

#include "../scenes/samples.hpp"
#include "presentations.hpp"

#include <map>

int main(int argc, char** argv) {
    std::map<std::string, bough::Presentation> presentations{
        {"gravity", view::gravity()},       {"solar-system", view::solar_system()},
        {"robot-arm", view::robot_arm()},   {"falling", view::falling()},
        {"spaceships", view::spaceships()}, {"pong", view::pong()},
        {"maze", view::arcade()},           {"grid", view::arcade()},
        {"platformer", view::arcade()}};
    const auto window = [&](const bough::Viewing& viewing) {
        bough::show_window(viewing, viewing.is_sample ? presentations[viewing.title] : bough::Presentation{});
    };
    return bough::run_command_line(argc, argv, {.samples = samples::all(), .window = window});
}
