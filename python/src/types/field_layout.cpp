#include "field_layout.hpp"

#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/text.hpp>

#include <array>
#include <cstring>
#include <numeric>

namespace bough::python {
namespace {

/// Tries it out on a field that has `room` bytes, from its start to the end of its component.
bool lies_as_array(const Shape& floats, void* field, std::size_t room) {
    std::array<float, Shape::most_floats> probe{};
    std::iota(probe.begin(), probe.end(), 1.0F);
    try {
        floats.set_floats(field, probe.data());
    } catch (const std::exception&) {
        return false;
    }
    const std::size_t bytes = floats.float_count * sizeof(float);
    return bytes <= room && std::memcmp(field, static_cast<const void*>(probe.data()), bytes) == 0;
}

}  // namespace

FieldLayout::FieldLayout(const ComponentType& type, std::string_view dotted) : name{dotted} {
    const auto path = reflection::FieldPath::find(*type.info->shape, dotted);
    const Shape& shape = *path.shape;
    using Kind = Shape::Kind;
    const bool is_python_enum = *shape.cpp_type == typeid(std::int64_t);  // C++ may not expect a stray value.
    if (shape.kind == Kind::boolean) {
        dtype = "?";
        bytes = 1;
    } else if (shape.kind == Kind::integer && (shape.enumerators.empty() || is_python_enum)) {
        bytes = shape.bytes;
        dtype = (shape.is_signed ? 'i' : 'u') + std::to_string(bytes);
    } else if (shape.kind == Kind::f64) {
        dtype = "f8";
        bytes = sizeof(double);
    } else if (shape.kind == Kind::f32 || shape.kind == Kind::floats) {
        dtype = "f4";
        count = shape.kind == Kind::floats && path.lane < 0 ? shape.float_count : 1;
        bytes = count * sizeof(float);
    } else {
        throw Error("cannot make an array of " + printable(type.name + '.' + name) +
                    ": only numbers, truth values, vectors and matrices go in one; use a handle or a table");
    }

    const std::shared_ptr<OwnedValue> sample = type.make_blank();
    void* field = path.locate(sample->data());
    offset =
        static_cast<std::size_t>(static_cast<std::byte*>(field) - static_cast<std::byte*>(sample->data()));
    if (shape.kind != Kind::floats) return;
    if (lies_as_array(shape, field, type.info->stride - offset)) {
        offset += sizeof(float) * static_cast<std::size_t>(std::max(path.lane, 0));
    } else if (path.lane < 0) {
        converted = &shape;
    } else {
        throw Error("cannot make an array of " + printable(type.name + '.' + name) +
                    ": take the whole vector");
    }
}

}  // namespace bough::python
