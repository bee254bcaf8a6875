#pragma once

#include <bough/bough.hpp>
#include <bough/cli/command_line.hpp>

#include <sstream>

namespace support {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

inline bough::Program ship_program() {
    const auto build = [](bough::Scene& scene) {
        const bough::Node ship = scene.root().create_child("ship");
        ship.add<bough::RigidBody>(9.0F);
        ship.create_child("mast").add<bough::RigidBody>(3.0F);
    };
    return {.samples = {{.name = "ship", .summary = "a test", .systems = {"gravity"}, .build = build}}};
}

inline Outcome command(const std::vector<std::string>& arguments, const std::string& input = "",
                       const bough::Program& program = ship_program()) {
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const int status = bough::run_command_line(arguments, program, {in, out, err});
    return {status, out.str(), err.str()};
}

}  // namespace support
