// What a host and a shared library with hidden symbols have in common.
#pragma once

#include <bough/scenegraph/scene.hpp>

#include <boost/config.hpp>

struct Fuel {
    int litres = 0;
};

struct Cargo {
    int crates = 0;
};

namespace plugin {

/// Uses Cargo first and Fuel second.
BOOST_SYMBOL_EXPORT void load_ship(bough::Node ship, int crates, int litres);

/// By a visitor of the plugin's.
BOOST_SYMBOL_EXPORT int total_litres(bough::Node from);

/// Adds the plugin's private Marker.
BOOST_SYMBOL_EXPORT void mark(bough::Node node);

}  // namespace plugin
