#include "handle_fields.hpp"

#include <bough/scenegraph/detail/storage/component_handle.hpp>

#include <algorithm>

namespace bough::detail {
namespace {

/// What a shared pointer points to belongs to all its owners, so it is left alone.
bool owns_elements(const Shape& shape) {
    return shape.kind == Shape::Kind::list || shape.kind == Shape::Kind::optional;
}

}  // namespace

HandleFields handle_fields_of(const Shape& shape) {
    HandleFields found;
    std::vector<const Shape*> parts{&shape};
    const auto look_at = [&](const Shape* part) {
        if (std::ranges::count(parts, part) == 0) parts.push_back(part);
    };
    for (std::size_t i = 0; i < parts.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
        const Shape& part = *parts[i];
        found.any = found.any || part.kind == Shape::Kind::node || part.is_ref;
        if (part.hides_handles) found.hiding = &part;
        if (owns_elements(part)) look_at(&part.element());
        for (const Member& member : part.members) look_at(member.shape);
    }
    return found;
}

void retarget(const Shape& shape, void* value, const std::function<Node(Node)>& new_target) {
    if (shape.kind == Shape::Kind::node) {
        Node& node = *static_cast<Node*>(value);
        if (node) node = new_target(node);
    } else if (shape.is_ref) {
        ComponentHandle& handle = *static_cast<ComponentHandle*>(value);  // A Ref's only member.
        if (!handle.alive()) return;
        const Node node = new_target(handle.node());
        handle = node ? ComponentHandle::find(node, handle.column().type()) : ComponentHandle{};
    } else if (owns_elements(shape)) {
        shape.each(value, [&](void* element) { retarget(shape.element(), element, new_target); });
    }
    for (const Member& member : shape.members) retarget(*member.shape, member.locate(value), new_target);
}

}  // namespace bough::detail
