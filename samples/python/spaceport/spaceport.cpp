// A program's own component and system, as the Python module `spaceport`.
#include <bough/python/module.hpp>

#include <bough/core.hpp>

// [module]
namespace spaceport {

struct Tank {
    float litres = 100;
};
BOOST_DESCRIBE_STRUCT(Tank, (), (litres))

struct Leak : bough::Visitor<Leak, Tank> {
    float rate = 1;
    void apply(Tank& tank, bough::Visit& at) const { tank.litres -= rate * at.dt(); }
};
BOOST_DESCRIBE_STRUCT(Leak, (), (rate))

}  // namespace spaceport

BOUGH_PYTHON_MODULE(spaceport, registry) {
    registry.add<spaceport::Tank>();
    registry.add_system<spaceport::Leak>("leak");
}
// [module]
