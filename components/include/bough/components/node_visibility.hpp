#pragma once

#include <bough/scenegraph/node.hpp>

#include <boost/describe/class.hpp>

namespace bough {

/// Hides the meshes and lights of a node and of all below it. Unlike a node that is switched off, it still
/// moves.
struct NodeVisibility {
    bool visible = true;
};

BOOST_DESCRIBE_STRUCT(NodeVisibility, (), (visible))

/// Whether no NodeVisibility hides it.
bool is_shown(Node node);

}  // namespace bough
