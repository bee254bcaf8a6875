// Your own components, systems and samples, with bough's command line around them.
#include <bough/bough.hpp>
#include <bough/cli/command_line.hpp>

struct Fuel {
    float litres = 10;
};
BOOST_DESCRIBE_STRUCT(Fuel, (), (litres))

struct Burn : bough::Visitor<Burn, Fuel> {
    void apply(Fuel& fuel, bough::Visit& at) { fuel.litres -= 2 * at.dt(); }
};

void build_rocket(bough::Scene& scene) { scene.root().create_child("rocket").add<Fuel>(); }

int main(int argc, char** argv) {
    bough::Program program{.name = "launch"};
    program.registry.add<Fuel>("Fuel");
    program.registry.add_system<Burn>("burn");
    program.samples.push_back({.name = "rocket", .systems = {"burn"}, .build = build_rocket});
    return bough::run_command_line(argc, argv, program);
}
