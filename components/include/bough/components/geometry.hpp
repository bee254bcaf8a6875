#pragma once

#include <bough/components/box.hpp>
#include <bough/components/material.hpp>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bough {

/// How vertices are joined. The values are those of glTF's `mode`.
enum class Topology : std::uint8_t {
    points,
    lines,
    line_loop,
    line_strip,
    triangles,
    triangle_strip,
    triangle_fan
};

BOOST_DESCRIBE_ENUM(Topology, points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan)

/// The joints that one vertex follows, as indices into its node's Skin.
struct Influence {
    std::array<std::uint16_t, 4> joints{};
    glm::vec4 weights{1, 0, 0, 0};
};

BOOST_DESCRIBE_STRUCT(Influence, (), (joints, weights))

/// One list of vertices, in its node's space.
struct Primitive {
    Topology topology = Topology::triangles;
    std::vector<glm::vec3> positions{};    ///< None if the file's were compressed.
    std::vector<glm::vec3> normals{};      ///< One for each position, or none.
    std::vector<glm::vec2> texcoords{};    ///< Likewise.
    std::vector<std::uint32_t> indices{};  ///< If there are none, the positions are taken in order.
    std::optional<Box> declared_box{};
    std::vector<glm::vec4> colours{};     ///< One for each position, or none. They multiply the material's.
    std::vector<Influence> influences{};  ///< One for each position, or none.
    std::shared_ptr<const Material> material{};  ///< If null, the node's Material counts.

    /// The declared box, else the one around the positions.
    Box box() const;

    /// Throws if an index is out of range, or a list does not go with the positions.
    void check() const;

    /// The three positions of each triangle, anticlockwise. Points and lines have none. Throws as `check`
    /// does.
    std::vector<glm::uvec3> triangles() const;
};

BOOST_DESCRIBE_STRUCT(Primitive, (),
                      (topology, positions, normals, texcoords, indices, declared_box, colours, influences,
                       material))

struct Geometry {
    std::string name{};
    std::vector<Primitive> primitives{};
};

BOOST_DESCRIBE_STRUCT(Geometry, (), (name, primitives))

/// Twelve triangles, centred on the origin.
std::shared_ptr<const Geometry> make_cuboid(glm::vec3 size);

std::shared_ptr<const Geometry> make_sphere(float radius);

}  // namespace bough
