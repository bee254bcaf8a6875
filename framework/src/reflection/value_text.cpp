#include <bough/framework/reflection/value_text.hpp>

#include <bough/framework/text.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace bough::reflection {
namespace {

constexpr std::size_t longest_list_shown = 8;
constexpr int deepest_nesting_shown = 3;

template <class Number, class... Format>
std::string to_text(Number number, Format... format) {
    if (std::isnan(number)) return "NaN";
    if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
    std::array<char, 64> buffer{};
    return {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format...).ptr};
}

template <class Number>
std::string shown(Number number, Digits digits) {
    if (digits == Digits::exact) return to_text(number);
    return number == 0 ? "0" : to_text(number, std::chars_format::general, 6);
}

std::string floats_text(const Shape& shape, const void* value, Digits digits) {
    std::array<float, Shape::most_floats> floats{};
    shape.get_floats(value, floats.data());
    float largest = 0;
    for (const float number : floats) {
        if (std::isfinite(number)) largest = std::max(largest, std::abs(number));
    }
    // Rounding drops what is left of a zero after a rotation, such as 4.37114e-08.
    const float negligible = digits == Digits::rounded ? 1e-6F * std::min(largest, 10.0F) : 0;
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < shape.float_count; ++i) {
        parts.push_back(std::abs(floats[i]) < negligible ? "0" : shown(floats[i], digits));
    }
    return '(' + join(parts, ", ") + ')';
}

std::string nested_text(const Shape& shape, const void* value, Digits digits, int nesting);

std::string record_text(const Shape& shape, void* record, Digits digits, int nesting) {
    std::vector<std::string> parts;
    parts.reserve(shape.members.size());
    for (const Member& member : shape.members) {
        parts.push_back((shape.is_positional ? "" : member.name + ' ') +
                        nested_text(*member.shape, member.locate(record), digits, nesting + 1));
    }
    return shape.is_positional ? '(' + join(parts, ", ") + ')' : '{' + join(parts, ", ") + '}';
}

bool is_too_long(std::size_t size, int nesting) {
    return size > longest_list_shown || nesting > deepest_nesting_shown;
}

std::string length_text(std::size_t size) {
    return '[' + std::to_string(size) + (size == 1 ? " item]" : " items]");
}

std::string keyed_text(const Shape& shape, void* container, Digits digits, int nesting) {
    if (const std::size_t size = shape.size(container); size > 0 && is_too_long(size, nesting + 1))
        return length_text(size);
    std::vector<std::string> parts;
    shape.each_entry(container, [&](void* key, void* value) {
        parts.push_back(
            nested_text(shape.key(), key, digits, nesting + 1) +
            (value != nullptr ? ": " + nested_text(shape.element(), value, digits, nesting + 1) : ""));
    });
    if (!shape.is_sorted) std::ranges::sort(parts);
    return '[' + join(parts, ", ") + ']';
}

/// A struct goes by its name, which tells it from the others.
std::string variant_text(const Shape& shape, void* variant, Digits digits, int nesting) {
    std::string text = "null";
    shape.each(variant, [&](void* value) {
        const Shape& held = *shape.held(shape, variant)->shape;
        text = nested_text(held, value, digits, nesting + 1);
        if (text.starts_with('{')) text = held.name + (text == "{}" ? "" : ' ' + text);
    });
    return text;
}

std::string stand_in_text(const Shape& shape, void* value, Digits digits, int nesting) {
    std::string text;
    shape.each(value,
               [&](void* stand_in) { text = nested_text(shape.element(), stand_in, digits, nesting + 1); });
    return text;
}

std::string container_text(const Shape& shape, void* container, Digits digits, int nesting) {
    const bool is_list = shape.kind == Shape::Kind::list;
    const std::size_t size = shape.size(container);
    if (size == 0) return is_list ? "[]" : "null";
    // Shared data, a mesh say, is bulky and the same on many nodes: name it and stop.
    const int inner =
        shape.kind == Shape::Kind::shared ? std::max(nesting + 1, deepest_nesting_shown - 1) : nesting + 1;
    if (is_list && is_too_long(size, inner)) return length_text(size);
    std::vector<std::string> parts;
    shape.each(container,
               [&](void* element) { parts.push_back(nested_text(shape.element(), element, digits, inner)); });
    return is_list ? '[' + join(parts, ", ") + ']' : parts.front();
}

std::string nested_text(const Shape& shape, const void* value, Digits digits, int nesting) {
    using Kind = Shape::Kind;
    if (nesting > 2 * deepest_nesting_shown) return "...";
    switch (shape.kind) {
        case Kind::boolean: return *static_cast<const bool*>(value) ? "true" : "false";
        case Kind::integer: return integer_text(shape, value);
        case Kind::f32: return shown(*static_cast<const float*>(value), digits);
        case Kind::f64: return shown(*static_cast<const double*>(value), digits);
        case Kind::string: return in_quotes(*static_cast<const std::string*>(value));
        case Kind::floats: return floats_text(shape, value, digits);
        case Kind::node:
        case Kind::ref: return printable(shape.node_text(value));
        case Kind::record: return record_text(shape, const_cast<void*>(value), digits, nesting);
        case Kind::list:
        case Kind::optional:
        case Kind::shared: return container_text(shape, const_cast<void*>(value), digits, nesting);
        case Kind::keyed: return keyed_text(shape, const_cast<void*>(value), digits, nesting);
        case Kind::variant: return variant_text(shape, const_cast<void*>(value), digits, nesting);
        case Kind::converted: return stand_in_text(shape, const_cast<void*>(value), digits, nesting);
        case Kind::opaque: break;
    }
    return "?";
}

}  // namespace

std::string number_text(float number) { return to_text(number); }
std::string number_text(double number) { return to_text(number); }

const std::string* enumerator_name(const Shape& shape, const void* value) {
    const auto found = std::ranges::find(shape.enumerators, shape.get_integer(value), &Enumerator::value);
    return found == shape.enumerators.end() ? nullptr : &found->name;
}

std::string integer_text(const Shape& shape, const void* value) {
    if (const std::string* name = enumerator_name(shape, value)) return *name;
    const std::int64_t number = shape.get_integer(value);
    return shape.is_signed ? std::to_string(number) : std::to_string(static_cast<std::uint64_t>(number));
}

std::string value_text(const Shape& shape, const void* value, Digits digits) {
    return nested_text(shape, value, digits, 0);
}

}  // namespace bough::reflection
