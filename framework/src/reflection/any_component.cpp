#include <bough/framework/any_component.hpp>

#include <bough/framework/error.hpp>
#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/reflection/value_text.hpp>

#include <bit>
#include <cmath>
#include <limits>

namespace bough {
namespace {

using reflection::FieldPath;
using reflection::Shape;

/// A run-time type's vectors are no glm types, but are called the same.
bool is_same_type(const Shape& shape, const Shape& wanted) {
    if (shape.kind != wanted.kind) return false;
    if (shape.kind == Shape::Kind::floats) return shape.name == wanted.name;
    if (shape.kind == Shape::Kind::integer && shape.name == wanted.name) return shape.bytes == wanted.bytes;
    return &shape == &wanted || reflection::key_of(*shape.cpp_type) == reflection::key_of(*wanted.cpp_type);
}

bool fits(const Shape& integer, long double number) {
    const long double end =
        std::ldexp(1.0L, static_cast<int>(8 * integer.bytes) - (integer.is_signed ? 1 : 0));
    return number == std::trunc(number) && number < end && number >= (integer.is_signed ? -end : 0);
}

}  // namespace

std::vector<Field> AnyComponent::fields() const {
    std::vector<Field> fields;
    fields.reserve(type_->shape->members.size());
    for (const reflection::Member& member : type_->shape->members) {
        fields.push_back(
            {member.name, member.shape->name, value_text(*member.shape, member.locate(component_))});
    }
    return fields;
}

void AnyComponent::use_field(std::string_view field, const Shape& wanted, bool writes,
                             const std::function<void(void*)>& use) const {
    const FieldPath path = FieldPath::find(*type_->shape, field);
    if (path.lane >= 0 && wanted.kind == Shape::Kind::f32) {
        float lane = path.get_lane(component_);
        return use(&lane);
    }
    // Whether a file's number is an i64 or an f64 depends on what else has been loaded.
    if (type_->is_from_file && !writes && path.shape->name == "i64" && wanted.name == "f64") {
        auto real = static_cast<double>(path.shape->get_integer(path.locate(component_)));
        return use(&real);
    }
    if (type_->is_from_file && !writes && path.shape->name == "f64" && wanted.name == "i64") {
        const double real = *static_cast<const double*>(path.locate(component_));
        if (fits(wanted, real)) {
            auto whole = static_cast<std::int64_t>(real);
            return use(&whole);
        }
    }
    if (path.lane >= 0 || !is_same_type(*path.shape, wanted))
        throw Error("cannot use " + type_name_ + "." + path.name + " as " + wanted.name + ": it is " +
                    path.type_name());
    if (wanted.kind != Shape::Kind::floats) return use(path.locate(component_));

    std::array<float, Shape::most_floats> floats{};
    path.shape->get_floats(path.locate(component_), floats.data());
    use(floats.data());
    if (writes) path.shape->set_floats(path.locate(component_), floats.data());
}

void AnyComponent::set_number(std::string_view field, long double number) {
    const FieldPath path = FieldPath::find(*type_->shape, field);
    const Shape::Kind kind = path.lane >= 0 ? Shape::Kind::f32 : path.shape->kind;
    const bool fits_a_float = !std::isfinite(number) || std::abs(number) <= std::numeric_limits<float>::max();
    if (kind == Shape::Kind::f32 && fits_a_float) {
        if (path.lane >= 0) return path.set_lane(component_, static_cast<float>(number));
        *static_cast<float*>(path.locate(component_)) = static_cast<float>(number);
    } else if (kind == Shape::Kind::f64) {
        *static_cast<double*>(path.locate(component_)) = static_cast<double>(number);
    } else if (kind == Shape::Kind::integer && fits(*path.shape, number)) {
        path.shape->set_integer(path.locate(component_),
                                number < 0 ? static_cast<std::int64_t>(number)
                                           : static_cast<std::int64_t>(static_cast<std::uint64_t>(number)));
    } else {
        throw Error("cannot set " + type_name_ + "." + path.name + " to " +
                    reflection::number_text(static_cast<double>(number)) + ": it is " + path.type_name());
    }
}

void AnyComponent::set_whole(std::string_view field, std::uint64_t bits, bool is_negative) {
    const FieldPath path = FieldPath::find(*type_->shape, field);
    const auto as_signed = static_cast<std::int64_t>(bits);
    if (path.lane >= 0 || path.shape->kind != Shape::Kind::integer)
        return set_number(field,
                          is_negative ? static_cast<long double>(as_signed) : static_cast<long double>(bits));

    const Shape& integer = *path.shape;
    const auto width = static_cast<std::size_t>(std::bit_width(is_negative ? ~bits : bits));
    if (integer.is_signed ? width >= 8 * integer.bytes : is_negative || width > 8 * integer.bytes) {
        throw Error("cannot set " + type_name_ + "." + path.name + " to " +
                    (is_negative ? std::to_string(as_signed) : std::to_string(bits)) + ": it is " +
                    path.type_name());
    }
    integer.set_integer(path.locate(component_), as_signed);
}

}  // namespace bough
