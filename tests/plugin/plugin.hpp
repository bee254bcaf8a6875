// What a host and a shared library with hidden symbols have in common.
#pragma once

#include <bough/scenegraph/scene.hpp>

struct Fuel {
    int litres = 0;
};

struct Cargo {
    int crates = 0;
};

namespace plugin {

/// Uses Cargo first and Fuel second.
[[gnu::visibility("default")]] void load_ship(bough::Node ship, int crates, int litres);

/// By a visitor of the plugin's.
[[gnu::visibility("default")]] int total_litres(bough::Node from);

/// Adds the plugin's private Marker.
[[gnu::visibility("default")]] void mark(bough::Node node);

}  // namespace plugin
