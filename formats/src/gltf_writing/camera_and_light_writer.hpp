#pragma once

#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>

#include "part_writer.hpp"

namespace bough::detail::gltf {

// None if glTF cannot hold its numbers.
std::optional<WrittenComponent> add_camera(const Camera& camera, PartWriter& parts);
std::optional<WrittenComponent> add_light(const Light& light, PartWriter& parts);

}  // namespace bough::detail::gltf
