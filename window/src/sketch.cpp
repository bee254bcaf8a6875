#include "sketch.hpp"

#include "painter.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

namespace bough::detail::window {

glm::vec4 ink(std::uint32_t rgb, float alpha) {
    return {glm::convertSRGBToLinear(glm::vec3{rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255} / 255.0F), alpha};
}

glm::vec4 ink_for(std::uint32_t number) {
    const float hue = 2.4F * static_cast<float>(number % 997);  // The golden angle.
    const glm::vec3 tint = glm::cos(hue + glm::vec3{0, 2.1F, 4.2F});
    return {0.2F + 0.03F * static_cast<float>(number % 4) + 0.11F * tint, 1};
}

void Sketch::line(glm::vec3 from, glm::vec3 to, glm::vec4 colour) {
    Primitive& lines = batch(Topology::lines, {});
    add(lines, from, colour);
    add(lines, to, colour);
}

void Sketch::path(std::span<const glm::vec2> points, bool closed, glm::vec4 colour) {
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i)
        line({points[i], 0}, {points[(i + 1) % points.size()], 0}, colour);
}

void Sketch::box(const Box& box, glm::vec4 colour) {
    const std::array<glm::vec3, 8> corners = corners_of(box);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (const std::size_t axis : {1, 2, 4}) {
            if ((corner & axis) == 0) line(corners[corner], corners[corner | axis], colour);
        }
    }
}

void Sketch::fill(std::span<const glm::vec2> corners, glm::vec4 colour,
                  const std::shared_ptr<const Texture>& texture, std::span<const glm::vec2> texcoords) {
    Primitive& triangles = batch(Topology::triangles, texture);
    const auto first = static_cast<std::uint32_t>(triangles.positions.size());
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        add(triangles, {corners[i], 0}, colour);
        if (texture) triangles.texcoords.push_back(texcoords[i]);
        if (i >= 2) triangles.indices.insert(triangles.indices.end(), {first, first + i - 1, first + i});
    }
}

void Sketch::append(Sketch&& other) {
    for (const Batch& each : std::exchange(other.batches_, {})) {
        Primitive& to = batch(each.vertices.topology, each.texture);
        const auto first = static_cast<std::uint32_t>(to.positions.size());
        for (const std::uint32_t index : each.vertices.indices) to.indices.push_back(first + index);
        const auto extend = [](auto& list, const auto& more) {
            list.insert(list.end(), more.begin(), more.end());
        };
        extend(to.positions, each.vertices.positions);
        extend(to.colours, each.vertices.colours);
        extend(to.texcoords, each.vertices.texcoords);
    }
}

void Sketch::paint(Painter& painter) const {
    Material material;
    material.unlit = true;
    material.double_sided = true;
    material.alpha_mode = AlphaMode::blend;
    for (const Batch& each : batches_) {
        material.texture = each.texture;
        painter.draw(GpuPrimitive{each.vertices}, material);
    }
}

Primitive& Sketch::batch(Topology topology, const std::shared_ptr<const Texture>& texture) {
    if (batches_.empty() || batches_.back().vertices.topology != topology ||
        batches_.back().texture != texture)
        batches_.push_back({{.topology = topology}, texture});
    return batches_.back().vertices;
}

void Sketch::add(Primitive& to, glm::vec3 point, glm::vec4 colour) const {
    to.positions.emplace_back(placement * glm::vec4{point, 1});
    to.colours.push_back(colour);
}

std::array<glm::vec2, 4> rectangle(glm::vec2 low, glm::vec2 high) {
    return {glm::vec2{low.x, high.y}, high, glm::vec2{high.x, low.y}, low};
}

std::vector<glm::vec2> rounded_box(glm::vec2 half_extents, glm::vec2 radii) {
    const int steps = radii == glm::vec2{0} ? 0 : 8;
    std::vector<glm::vec2> outline;
    for (const glm::vec2 corner : {glm::vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        for (int step = 0; step <= steps; ++step) {
            const float angle = std::atan2(corner.y, corner.x) +
                                glm::half_pi<float>() * (static_cast<float>(step) / 8 - 0.5F);
            outline.push_back(corner * half_extents + radii * glm::vec2{std::cos(angle), std::sin(angle)});
        }
    }
    return outline;
}

std::array<glm::vec3, 8> corners_of(const Box& box) {
    std::array<glm::vec3, 8> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] = glm::mix(box.min, box.max, glm::bvec3{(i & 1) != 0, (i & 2) != 0, (i & 4) != 0});
    return corners;
}

}  // namespace bough::detail::window
