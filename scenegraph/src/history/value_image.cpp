#include "value_image.hpp"

#include <bough/scenegraph/detail/storage/node_access.hpp>

#include <algorithm>
#include <array>

namespace bough::detail {

ValueImage::ValueImage(const Shape& shape, void* value, const Identify& identify) : identify_{&identify} {
    bytes_.reserve(96);  // Enough for most.
    add(shape, value);
    identify_ = nullptr;
}

void ValueImage::add(const Shape& shape, void* value) {
    using Kind = Shape::Kind;
    if (is_transient(shape)) return;
    const auto add_element = [&](void* element) { add(shape.element(), element); };
    switch (shape.kind) {
        case Kind::boolean: return add_bytes(value, sizeof(bool));
        case Kind::f32: return add_bytes(value, sizeof(float));
        case Kind::f64: return add_bytes(value, sizeof(double));
        case Kind::integer:
        case Kind::opaque:
            is_whole_ = is_whole_ && shape.bytes > 0;
            for (const Member& member : shape.members) add(*member.shape, member.locate(value));
            return add_bytes(value, shape.bytes);
        case Kind::string: {
            const std::string& text = *static_cast<const std::string*>(value);
            owned_bytes_ += text.size();
            add_number(text.size());
            return add_bytes(text.data(), text.size());
        }
        case Kind::floats: {
            std::array<float, Shape::most_floats> floats{};
            shape.get_floats(value, floats.data());
            return add_bytes(floats.data(), shape.float_count * sizeof(float));
        }
        case Kind::node:
        case Kind::ref: {
            const Node node = (*identify_)(shape, value);
            add_address(NodeAccess::anchor(node));
            return add_number(NodeAccess::key(node));
        }
        case Kind::record:
            for (const Member& member : shape.members) add(*member.shape, member.locate(value));
            return;
        case Kind::list:
        case Kind::optional: {
            add_number(shape.size(value));
            const std::size_t owned_before = owned_bytes_;
            const std::size_t start = bytes_.size();
            shape.each(value, std::cref(add_element));
            if (shape.reset != nullptr)
                owned_bytes_ = std::max(owned_bytes_, owned_before + bytes_.size() - start);
            return;
        }
        case Kind::shared: return add_address(shared_.emplace_back(shape.get_shared(value)).get());
        case Kind::keyed: return add_entries(shape, value);
        case Kind::variant:
            add_address(shape.held(shape, value));
            return shape.each(value, [&](void* held) { add(*shape.held(shape, value)->shape, held); });
        case Kind::converted: return shape.each(value, std::cref(add_element));
    }
}

void ValueImage::add_entries(const Shape& shape, void* container) {
    constexpr std::size_t bytes_of_a_tree_node = 48;
    std::string before = std::move(bytes_);
    std::vector<std::string> entries;
    shape.each_entry(container, [&](void* key, void* value) {
        bytes_.clear();
        add(shape.key(), key);
        if (value != nullptr) add(shape.element(), value);
        owned_bytes_ += bytes_of_a_tree_node + bytes_.size();
        entries.push_back(bytes_);
    });
    if (!shape.is_sorted) std::ranges::sort(entries);
    bytes_ = std::move(before);
    add_number(entries.size());
    for (const std::string& entry : entries) bytes_ += entry;
}

}  // namespace bough::detail
