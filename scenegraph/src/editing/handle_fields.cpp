#include "handle_fields.hpp"

#include <bough/scenegraph/detail/storage/component_handle.hpp>

#include <algorithm>

namespace bough::detail {
namespace {

bool shows_handles(const Shape& shape) {
    return std::ranges::any_of(parts_of(shape), [](const Shape* part) { return is_handle(*part); });
}

bool keeps_handles_out_of_reach(const Shape& shape) {
    if (shape.kind == Shape::Kind::keyed) return shape.change_keys == nullptr && shows_handles(shape.key());
    return shape.hides_handles && (shape.kind != Shape::Kind::converted || !shows_handles(shape.element()));
}

void retarget_ref(void* ref, const std::function<Node(Node)>& new_target) {
    ComponentHandle& handle = *static_cast<ComponentHandle*>(ref);  // A Ref's only member.
    if (!handle.alive()) return;
    const Node node = new_target(handle.node());
    handle = node ? ComponentHandle::find(node, handle.column().type()) : ComponentHandle{};
}

}  // namespace

HandleFields handle_fields_of(const Shape& shape) {
    HandleFields found;
    for (const Shape* part : parts_of(shape)) {
        found.any = found.any || is_handle(*part);
        if (keeps_handles_out_of_reach(*part)) found.hiding = part;
    }
    return found;
}

void retarget(const Shape& shape, void* value, const std::function<Node(Node)>& new_target) {
    const auto in_element = [&](void* element) { retarget(shape.element(), element, new_target); };
    switch (shape.kind) {
        case Shape::Kind::node:
            if (Node& node = *static_cast<Node*>(value)) node = new_target(node);
            return;
        case Shape::Kind::ref: return retarget_ref(value, new_target);
        case Shape::Kind::list:
        case Shape::Kind::optional: return shape.each(value, in_element);
        case Shape::Kind::keyed:
            if (shape.element != nullptr)
                shape.each_entry(value, [&](void* /*key*/, void* element) { in_element(element); });
            if (shows_handles(shape.key()))
                shape.change_keys(value, [&](void* key) { retarget(shape.key(), key, new_target); });
            return;
        case Shape::Kind::variant:
            return shape.each(
                value, [&](void* held) { retarget(*shape.held(shape, value)->shape, held, new_target); });
        case Shape::Kind::converted:
            if (!shows_handles(shape.element())) return;
            return shape.each(value, [&](void* stand_in) {
                in_element(stand_in);
                shape.set_from_stand_in(value, stand_in);
            });
        default:  // What a shared pointer points to belongs to all its owners, so it is left alone.
            for (const Member& member : shape.members)
                retarget(*member.shape, member.locate(value), new_target);
    }
}

}  // namespace bough::detail
