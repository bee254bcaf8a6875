#pragma once

#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>

#include "carrier.hpp"

namespace bough::detail::gltf {

// These throw a Fault.
Camera read_camera(json::Value json);
Light read_light(json::Value json);

/// A file's cameras, and its lights of KHR_lights_punctual. Throws a Fault.
class CamerasAndLights {
public:
    CamerasAndLights(const Tables& tables, Carrier& carrier) : tables_{tables}, carrier_{carrier} {}

    /// Gives a node those that its JSON names.
    void add_to(Node node, json::Value json);

private:
    const Tables& tables_;
    Carrier& carrier_;
    std::map<std::size_t, Camera> cameras_;
    std::map<std::size_t, Light> lights_;
};

}  // namespace bough::detail::gltf
