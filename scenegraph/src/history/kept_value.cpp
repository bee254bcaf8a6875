#include "kept_value.hpp"

#include <bough/scenegraph/detail/editing/edits.hpp>

#include <algorithm>
#include <new>

namespace bough::detail {
namespace {

std::pair<const Anchor*, std::uint64_t> order_of(Node node) {
    return {NodeAccess::anchor(node), NodeAccess::key(node)};
}

/// Dead or alive.
KeptValue::Target as_held(const Shape& shape, const void* handle) {
    if (shape.kind == Shape::Kind::node) return {*static_cast<const Node*>(handle), {}, {}};
    const auto& ref = *static_cast<const ComponentHandle*>(handle);  // A Ref's only member.
    return {ref.node(), ref, {}};
}

}  // namespace

KeptValue::KeptValue(const TypeInfo& type, void* component) : type_{&type} {
    const std::align_val_t alignment{type.alignment};
    void* place = ::operator new(std::max<std::size_t>(type.stride, 1), alignment);
    try {
        type.copy_construct(place, component, type);
    } catch (...) {
        ::operator delete(place, alignment);
        throw;
    }
    data_ = place;
}

KeptValue::KeptValue(const TypeInfo& type, void* component, const Translate& key_of)
    : KeptValue{type, component} {
    std::vector<Target> targets;
    const auto note_target = [&](const Shape& shape, const void* handle) {
        if (const Node node = target_of(shape, handle))
            targets.emplace_back(as_held(shape, handle)).key = key_of(node);
        return Node{};
    };
    const std::size_t owned_bytes = ValueImage{*type.shape, data_, std::cref(note_target)}.owned_bytes();
    std::ranges::sort(targets, {}, [](const Target& target) { return order_of(target.node); });
    if (!targets.empty() || owned_bytes > 0)
        extras_ = std::make_unique<Extras>(Extras{std::move(targets), owned_bytes});
}

KeptValue::KeptValue(KeptValue&& other) noexcept
    : type_{other.type_}, data_{std::exchange(other.data_, nullptr)}, extras_{std::move(other.extras_)} {}

KeptValue& KeptValue::operator=(KeptValue&& other) noexcept {
    std::swap(type_, other.type_);
    std::swap(data_, other.data_);
    std::swap(extras_, other.extras_);
    return *this;
}

KeptValue::~KeptValue() {
    if (data_ == nullptr) return;
    if (type_->destroy != nullptr) type_->destroy(data_, *type_);
    ::operator delete(data_, std::align_val_t{type_->alignment});
}

std::span<const KeptValue::Target> KeptValue::targets() const {
    return extras_ ? std::span<const Target>{extras_->targets} : std::span<const Target>{};
}

std::size_t KeptValue::bytes() const {
    constexpr std::size_t allocators_share = 16;
    const std::size_t extra = extras_ ? sizeof(Extras) + targets().size_bytes() + extras_->owned_bytes : 0;
    return allocators_share + type_->stride + extra;
}

Node KeptValue::key_for(const Shape& shape, const void* handle) const {
    const Target held = as_held(shape, handle);
    const auto on_node = std::ranges::equal_range(targets(), order_of(held.node), {},
                                                  [](const Target& target) { return order_of(target.node); });
    const auto found = std::ranges::find(on_node, held.ref, &Target::ref);
    return found != on_node.end() ? found->key : Node{};
}

ValueImage KeptValue::image_of(const Shape& shape, void* part) const {
    return {shape, part, [this](const Shape& kind, const void* handle) { return key_for(kind, handle); }};
}

bool KeptValue::matches(void* component, const Translate& key_of) const {
    const auto identify = [&](const Shape& shape, const void* handle) {
        return key_of(target_of(shape, handle));
    };
    return ValueImage{*type_->shape, component, identify}.is_same_as(image_of(*type_->shape, data_));
}

void KeptValue::put_into(Node node, const Translate& node_for) const {
    const KeptValue copy{*type_, data_};
    if (!targets().empty()) {
        change_handles(*type_->shape, copy.data_, [&](const Shape& shape, void* handle) {
            const Node target = node_for(key_for(shape, handle));
            const TypeInfo* type = target && shape.kind == Shape::Kind::ref
                                       ? &as_held(shape, handle).ref.column().type()
                                       : nullptr;
            const bool stays_gone =
                type != nullptr && is_transient(*type->shape) && ComponentHandle::find(target, *type).empty();
            if (target && !stays_gone) point_at(shape, handle, target);
        });
    }
    put_component(node, *type_, copy.data_);
}

}  // namespace bough::detail
