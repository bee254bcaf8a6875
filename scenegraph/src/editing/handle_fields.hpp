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

HandleFields handle_fields_of(const Shape& shape, bool (*leave_out)(const Shape&) = nullptr);

using UsePart = std::function<void(const Shape& shape, void* part)>;

/// Lets `change` alter each Node and Ref in the value that is not `hiding`. What a shared pointer
/// points to belongs to all its owners, so `at_shared`, if it is given, only hears of the pointer.
void change_handles(const Shape& shape, void* value, const UsePart& change,
                    const UsePart& at_shared = nullptr);

/// The node that a Node or a Ref leads to. False if the handle is.
Node target_of(const Shape& shape, const void* handle);

/// Points a Node at the target, or a Ref at the component that the target has or is about to get.
void point_at(const Shape& shape, void* handle, Node target);

/// Points each live handle in the value at `new_target(old)`, or at that node's component of the same type.
void retarget(const Shape& shape, void* value, const std::function<Node(Node)>& new_target);

/// Why a type's components cannot be copied with their handles; or empty.
std::string obstacle_to_copy(const TypeInfo& type, bool (*leave_out)(const Shape&) = nullptr);

}  // namespace bough::detail
