#pragma once

#include "../json/value.hpp"
#include "outline.hpp"

namespace bough::detail::scene_file {

/// A scene file's nodes, flat or nested: their outline, and the JSON of each.
struct NodeList {
    Outline outline;
    std::vector<json::Value> values;  ///< By index in the outline.

    /// Checks the keys of the file and its nodes, and links the outline. Throws a json::Fault, and keeps what
    /// it has read by then.
    void read(json::Value file, const Limits& limits);

    /// Where a value of the file is, such as `node "box": RigidBody.mass: `.
    std::string context_of(json::Value value, json::Value file) const;

private:
    void add(json::Value node, Outline::Index nested_in);
};

}  // namespace bough::detail::scene_file
