#pragma once

#include <bough/components/collider.hpp>
#include <bough/scenegraph/node.hpp>

#include "spatial_hash.hpp"

#include <glm/mat2x2.hpp>
#include <glm/mat4x4.hpp>

#include <memory>

namespace bough::detail::physics {

/// What a collider is, apart from where.
struct Nature {
    Node node;
    LayerFilter filter{.layers = 1};
    bool wall = false;
    bool one_way = false;
    bool ladder = false;
    bool solid = false;
    bool tiles = false;
    Point shift{0};  ///< How far it has moved since the step began.

    bool meets(const Nature& other) const { return filter.meets(other.filter); }
};

/// The space of a node's parent, seen in the world's XY plane.
struct ParentSpace {
    glm::dmat2 axes{1};
    Point origin{0};

    ParentSpace() = default;
    /// For a child at that depth along Z.
    ParentSpace(const glm::mat4& world, double z)
        : axes{Point{world[0]}, Point{world[1]}}, origin{Point{world[3]} + Point{world[2]} * z} {}

    /// Throws if that space is flat.
    Point local_direction(Point direction, Node child) const;
};

/// Where a wall last turned a mover aside, or stopped it.
struct Bend {
    double time = 1;   ///< The share of the step.
    double share = 1;  ///< Of the body's shift.

    /// When it had come that share of its shift.
    double time_at(double progress) const;
};

struct Body : Nature {
    Figure figure;
    ParentSpace space;
    Point offset{0};         ///< Of the figure from its node's origin.
    std::uint32_t turn = 0;  ///< From 1, in the order in which this step has moved them.
    Bend bend{};
    std::unique_ptr<Corners> corners{};  ///< Those of the figure.

    /// Sets the figure, for a node with these axes and this origin in the world. Throws if it is faulty.
    void shape_as(const Collider& collider, const glm::dmat2& axes, Point origin);
};

[[noreturn]] void refuse_body(Node node, const std::string& reason);

/// Whether it is scaled to nothing in the world's XY plane.
bool is_collapsed(Node node);
bool is_collapsed(Node node, const glm::dmat2& axes);

bool is_below(Node node, Node ancestor);

}  // namespace bough::detail::physics
