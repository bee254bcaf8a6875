#pragma once

#include <bough/scenegraph/node.hpp>

#include <boost/describe/class.hpp>

#include <string>
#include <vector>

namespace bough {

/// Marks an event entity. A SystemManager destroys the node one full round of its systems after the flag
/// appeared, so each system meets it once, whether it runs before or after the one that made it.
struct OneFrame {};

namespace detail {

/// Where in the next frame an event entity's round ends.
struct EventExpiry {
    Node node;
    std::string system;
    bool traversed = false;  ///< After that system's traversal, or else after its `on_update`.
};

/// A resource that is there only between two frames, so that saves and histories keep it.
struct EventExpiries {
    std::vector<EventExpiry> list;
};

BOOST_DESCRIBE_STRUCT(EventExpiry, (), (node, system, traversed))
BOOST_DESCRIBE_STRUCT(EventExpiries, (), (list))

}  // namespace detail
}  // namespace bough
