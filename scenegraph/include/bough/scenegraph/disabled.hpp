#pragma once

namespace bough {

/// The flag behind `Node::set_enabled(false)`: traversals skip this node and all below it.
struct Disabled {};

}  // namespace bough
