#pragma once

#include <bough/components/box.hpp>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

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

/// One list of vertices, in its node's space.
struct Primitive {
    Topology topology = Topology::triangles;
    std::vector<glm::vec3> positions{};    ///< None if the file's were compressed.
    std::vector<glm::vec3> normals{};      ///< One for each position, or none.
    std::vector<glm::vec2> texcoords{};    ///< Likewise.
    std::vector<std::uint32_t> indices{};  ///< If there are none, the positions are taken in order.
    std::optional<Box> declared_box{};

    /// The declared box, else the one around the positions.
    Box box() const;
};

BOOST_DESCRIBE_STRUCT(Primitive, (), (topology, positions, normals, texcoords, indices, declared_box))

struct Geometry {
    std::string name{};
    std::vector<Primitive> primitives{};
};

BOOST_DESCRIBE_STRUCT(Geometry, (), (name, primitives))

/// Twelve triangles, centred on the origin.
std::shared_ptr<const Geometry> make_cuboid(glm::vec3 size);

}  // namespace bough
