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

/// A shape that a primitive can take: how far each vertex moves at a weight of 1.
struct MorphTarget {
    std::vector<glm::vec3> positions{};  ///< One for each of the primitive's, or none.
    std::vector<glm::vec3> normals{};    ///< Likewise.
};

BOOST_DESCRIBE_STRUCT(MorphTarget, (), (positions, normals))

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
    std::vector<MorphTarget> targets{};
    std::vector<std::vector<Influence>>
        more_influences{};  ///< Like `influences`, for each further four joints.
    std::shared_ptr<const GltfPart> gltf{};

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
                       material, targets, more_influences, gltf))

struct Geometry {
    std::string name{};
    std::vector<Primitive> primitives{};
    std::vector<float> weights{};  ///< Of the morph targets, for a node without MorphWeights.
    std::shared_ptr<const GltfPart> gltf{};

    /// The most that a primitive has, or that there are weights for.
    std::size_t target_count() const;
};

BOOST_DESCRIBE_STRUCT(Geometry, (), (name, primitives, weights, gltf))

/// Twelve triangles, centred on the origin.
std::shared_ptr<const Geometry> make_cuboid(glm::vec3 size);

std::shared_ptr<const Geometry> make_sphere(float radius);

}  // namespace bough
