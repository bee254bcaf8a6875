#pragma once

#include <boost/describe/class.hpp>
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

#include <limits>

namespace bough {

/// An axis-aligned box. It starts empty, inside out, and grows around what it is given.
struct Box {
    glm::vec3 min{std::numeric_limits<float>::infinity()};
    glm::vec3 max{-std::numeric_limits<float>::infinity()};

    bool empty() const { return !glm::all(glm::lessThanEqual(min, max)); }

    void include(const glm::vec3& point) { include(Box{point, point}); }
    void include(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};

BOOST_DESCRIBE_STRUCT(Box, (), (min, max))

}  // namespace bough
