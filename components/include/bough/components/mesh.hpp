#pragma once

#include <bough/components/geometry.hpp>
#include <bough/framework/visitable.hpp>

#include <memory>
#include <utility>

namespace bough {

/// Gives a node a shape. Any number of nodes can share one Geometry.
struct Mesh : Visitable<Mesh> {
    std::shared_ptr<const Geometry> geometry;

    Mesh() = default;
    explicit Mesh(std::shared_ptr<const Geometry> shared) : geometry{std::move(shared)} {}
};

/// Beside a Mesh: how much each of its morph targets counts. Without it, the Geometry's own weights do.
struct MorphWeights {
    std::vector<float> weights{};
};

BOOST_DESCRIBE_STRUCT(Mesh, (), (geometry))
BOOST_DESCRIBE_STRUCT(MorphWeights, (), (weights))

}  // namespace bough
