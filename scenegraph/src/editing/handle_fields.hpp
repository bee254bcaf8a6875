// Finds the Node and Ref fields of a component.
#pragma once

#include <bough/framework/reflection/shape.hpp>
#include <bough/scenegraph/node.hpp>

#include <functional>

namespace bough::detail {

struct HandleFields {
    bool any = false;               ///< That `retarget` can reach.
    const Shape* hiding = nullptr;  ///< A part that holds some which it cannot.
};

HandleFields handle_fields_of(const Shape& shape);

/// Points each live handle in the value at `new_target(old)`, or at that node's component of the same type.
void retarget(const Shape& shape, void* value, const std::function<Node(Node)>& new_target);

}  // namespace bough::detail
