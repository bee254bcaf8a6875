#include <bough/formats/field_text.hpp>

#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/field_value.hpp>

#include "../scene/field_writer.hpp"
#include "cell_reader.hpp"

namespace bough {
namespace {

using reflection::FieldPath;
using reflection::Shape;

FieldPath field_with_text(const AnyRef& component, std::string_view dotted) {
    FieldPath field = FieldPath::find(*component.type_info().shape, dotted);
    if (has_field_text(field)) return field;
    throw Error("cannot spell out " + printable(component.type() + '.' + field.name) +
                ": it is transient, or holds shared data or a type without a description");
}

/// Whether reading it either sets all of it, or throws first.
bool is_set_at_once(const FieldPath& field) {
    return field.shape->kind == Shape::Kind::floats ||
           (reflection::value_type_of(field) && field.shape->kind != Shape::Kind::ref);
}

}  // namespace

bool has_field_text(const FieldPath& field) {
    return !reflection::is_transient(*field.shape) && detail::fits_a_cell(*field.shape);
}

std::string field_text(const AnyRef& component, std::string_view field) {
    const FieldPath path = field_with_text(component, field);
    void* value = path.locate(component.data());
    if (path.shape->kind == Shape::Kind::integer) return reflection::integer_text(*path.shape, value);
    if (reflection::value_type_of(path)) return to_text(reflection::value_of(path, component.data()));

    using detail::scene_file::FieldWriter;
    detail::json::Writer json;
    try {
        FieldWriter{[](Node node) { return node.id(); }}.write(json, *path.shape, value,
                                                               static_cast<int>(path.members.size()));
    } catch (const FieldWriter::Unwritable& failure) {
        throw Error("cannot spell out " + printable(component.type() + '.' + path.name + failure.path) +
                    ": " + failure.cause);
    }
    return json.take();
}

void set_field_text(const AnyRef& component, std::string_view field, const std::string& text) {
    const FieldPath path = field_with_text(component, field);
    const auto check_mark = [&](const detail::CellNumber& number) {
        if (number.separator == ',' && number.may_be_thousands)
            throw Error(
                in_quotes(text) +
                " is ambiguous: leave out a separator of thousands, and write a decimal mark as a point");
    };
    const auto read_into = [&](void* whole) {
        detail::CellReader reader{
            [&](std::string_view node) { return node_from_text(component.node().scene(), node); }};
        reader.read_field(path, text, whole, check_mark);
        for (const auto& awaited : reader.take_awaited()) {
            if (awaited.is_left_out)
                throw Error("cannot refer to a " + awaited.type->name + " by text: it is transient");
            awaited.require();
        }
    };

    if (const reflection::TypeInfo& type = component.type_info(); !is_set_at_once(path)) {
        if (type.with_default == nullptr)
            throw Error("cannot try the value out first: " + printable(component.type()) +
                        " has no default constructor");
        type.with_default(read_into, type);
    }
    read_into(component.data());
    component.mark_written();
}

Node node_from_text(const Scene& scene, std::string_view text) {
    const Node node = scene.find_id(text);
    return node ? node : scene.at(text);
}

}  // namespace bough
