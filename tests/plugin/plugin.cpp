#include "plugin.hpp"

#include <bough/scenegraph/traverse.hpp>
#include <bough/scenegraph/visitor.hpp>

namespace {

struct Marker {
    double position = 0;
};

struct Gauge : bough::Visitor<Gauge, const Fuel> {
    int litres = 0;
    void apply(const Fuel& fuel) { litres += fuel.litres; }
};

}  // namespace

void plugin::load_ship(bough::Node ship, int crates, int litres) {
    ship.add<Cargo>(crates);
    ship.add<Fuel>(litres);
}

int plugin::total_litres(bough::Node from) {
    Gauge gauge;
    bough::traverse(from, gauge);
    return gauge.litres;
}

void plugin::mark(bough::Node node) { node.add<Marker>(); }
