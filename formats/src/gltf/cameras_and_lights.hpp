#pragma once

#include <bough/scenegraph/node.hpp>

#include "table.hpp"

namespace bough::detail::gltf {

/// A file's cameras, and its lights of KHR_lights_punctual. Throws a Fault.
class CamerasAndLights {
public:
    explicit CamerasAndLights(json::Value file);

    /// Gives a node those that its JSON names.
    void add_to(Node node, json::Value json) const;

private:
    Table cameras_;
    Table lights_;
};

}  // namespace bough::detail::gltf
