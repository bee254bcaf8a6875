#include <bough/scenegraph/field_value.hpp>

#include <bough/framework/reflection/value_text.hpp>
#include <bough/scenegraph/any_ref.hpp>

namespace bough {
namespace reflection {

std::optional<ValueType> value_type_of(const FieldPath& field) {
    const Shape& shape = *field.shape;
    if (field.lane >= 0) return ValueType::f32;
    switch (shape.kind) {
        case Shape::Kind::boolean: return ValueType::boolean;
        case Shape::Kind::f32: return ValueType::f32;
        case Shape::Kind::f64: return ValueType::f64;
        case Shape::Kind::string: return ValueType::string;
        case Shape::Kind::node:
        case Shape::Kind::ref: return ValueType::node;
        case Shape::Kind::converted:
            if (shape.element().kind == Shape::Kind::string) return ValueType::string;
            return std::nullopt;
        case Shape::Kind::integer:
            if (!shape.enumerators.empty()) return ValueType::string;
            return shape.bytes < 4 || (shape.bytes == 4 && shape.is_signed) ? ValueType::i32 : ValueType::i64;
        default: return std::nullopt;
    }
}

Value value_of(const FieldPath& field, void* component) {
    if (field.lane >= 0) return field.get_lane(component);
    const Shape& shape = *field.shape;
    const void* value = field.locate(component);
    switch (shape.kind) {
        case Shape::Kind::boolean: return *static_cast<const bool*>(value);
        case Shape::Kind::f32: return *static_cast<const float*>(value);
        case Shape::Kind::f64: return *static_cast<const double*>(value);
        case Shape::Kind::string: return *static_cast<const std::string*>(value);
        case Shape::Kind::node:
            return *static_cast<const Node*>(value) ? Value{*static_cast<const Node*>(value)} : Value{};
        case Shape::Kind::ref: return get_ref(value) ? Value{get_ref(value).node()} : Value{};
        case Shape::Kind::converted: {
            if (!value_type_of(field)) return value_text(shape, value);
            std::string text;
            shape.each(field.locate(component),
                       [&](void* stand_in) { text = *static_cast<std::string*>(stand_in); });
            return text;
        }
        case Shape::Kind::integer: {
            if (!shape.enumerators.empty()) return integer_text(shape, value);
            const std::int64_t number = shape.get_integer(value);
            return number < 0 && !shape.is_signed
                       ? Value{static_cast<double>(static_cast<std::uint64_t>(number))}
                       : Value{number};
        }
        default: return value_text(shape, value);
    }
}

}  // namespace reflection

std::string to_text(const Value& value) {
    constexpr std::size_t longest_path = 1024;  // Or the paths of a chain would take quadratic space.
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* number = std::get_if<float>(&value)) return reflection::number_text(*number);
    if (const auto* number = std::get_if<double>(&value)) return reflection::number_text(*number);
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    const auto* node = std::get_if<Node>(&value);
    if (node == nullptr || !*node) return "";
    Node above = *node;
    for (std::size_t steps = 0; above && steps <= longest_path; ++steps) above = above.parent();
    return above ? node->id() : node->path();
}

}  // namespace bough
