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

/// A Ref's only member.
ComponentHandle& handle_in(void* ref) { return *static_cast<ComponentHandle*>(ref); }

}  // namespace

HandleFields handle_fields_of(const Shape& shape, bool (*leave_out)(const Shape&)) {
    HandleFields found;
    for (const Shape* part : parts_of(shape, leave_out)) {
        found.any = found.any || is_handle(*part);
        if (keeps_handles_out_of_reach(*part)) found.hiding = part;
    }
    return found;
}

void change_handles(const Shape& shape, void* value, const UsePart& change, const UsePart& at_shared) {
    const auto within = [&](const Shape& inner, void* part) {
        change_handles(inner, part, change, at_shared);
    };
    const auto in_element = [&](void* element) { within(shape.element(), element); };
    switch (shape.kind) {
        case Shape::Kind::node:
        case Shape::Kind::ref: return change(shape, value);
        case Shape::Kind::shared: return at_shared ? at_shared(shape, value) : void();
        case Shape::Kind::list:
        case Shape::Kind::optional: return shape.each(value, in_element);
        case Shape::Kind::keyed:
            if (shape.element != nullptr)
                shape.each_entry(value, [&](void* /*key*/, void* element) { in_element(element); });
            if (shape.change_keys != nullptr && shows_handles(shape.key()))
                shape.change_keys(value, [&](void* key) { within(shape.key(), key); });
            return;
        case Shape::Kind::variant:
            return shape.each(value, [&](void* held) { within(*shape.held(shape, value)->shape, held); });
        case Shape::Kind::converted:
            if (!shows_handles(shape.element())) return;
            return shape.each(value, [&](void* stand_in) {
                in_element(stand_in);
                shape.set_from_stand_in(value, stand_in);
            });
        default:
            for (const Member& member : shape.members) within(*member.shape, member.locate(value));
    }
}

Node target_of(const Shape& shape, const void* handle) {
    if (shape.kind == Shape::Kind::node)
        return *static_cast<const Node*>(handle) ? *static_cast<const Node*>(handle) : Node{};
    const auto& ref = *static_cast<const ComponentHandle*>(handle);
    return ref.alive() ? ref.node() : Node{};
}

void point_at(const Shape& shape, void* handle, Node target) {
    if (shape.kind == Shape::Kind::node) {
        *static_cast<Node*>(handle) = target;
    } else if (target) {
        handle_in(handle) = {target, NodeAccess::storage(target).column(handle_in(handle).column().type())};
    } else {
        handle_in(handle) = {};
    }
}

void retarget(const Shape& shape, void* value, const std::function<Node(Node)>& new_target) {
    change_handles(shape, value, [&](const Shape& part, void* handle) {
        const Node old = target_of(part, handle);
        if (!old) return;
        const Node target = new_target(old);
        const bool has_it =
            part.kind == Shape::Kind::node ||
            (target && !ComponentHandle::find(target, handle_in(handle).column().type()).empty());
        point_at(part, handle, has_it ? target : Node{});
    });
}

std::string obstacle_to_copy(const TypeInfo& type, bool (*leave_out)(const Shape&)) {
    if (type.copy_construct == nullptr) {
        return "it cannot be copied, as far as bough can see; if it can, list its fields with "
               "BOOST_DESCRIBE_STRUCT, or declare static constexpr bool copyable = true in it";
    }
    const Shape* hiding = handle_fields_of(*type.shape, leave_out).hiding;
    if (hiding == nullptr) return "";
    return hiding->name +
           " holds a Node or a Ref where it cannot be pointed at the copy; keep those in fields that "
           "BOOST_DESCRIBE_STRUCT lists, or in the standard containers";
}

}  // namespace bough::detail
