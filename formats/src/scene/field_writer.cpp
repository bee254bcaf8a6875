#include "field_writer.hpp"

#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>

#include "../io/base64.hpp"
#include "format.hpp"

#include <array>
#include <charconv>
#include <span>

namespace bough::detail::scene_file {
namespace {

void write_integer(json::Writer& json, const Shape& shape, const void* value) {
    if (const std::string* name = enumerator_name(shape, value)) return json.value(*name);
    json.verbatim(integer_text(shape, value));
}

void write_string(json::Writer& json, const std::string& text) {
    if (find_invalid_utf8(text) != std::string::npos)
        throw FieldWriter::Unwritable{"", "the text is not valid UTF-8"};
    json.value(text);
}

void write_floats(json::Writer& json, const Shape& shape, const void* value) {
    std::array<float, Shape::most_floats> floats{};
    shape.get_floats(value, floats.data());
    json.values(std::span{floats}.first(shape.float_count));
}

void write_bytes(json::Writer& json, const Shape& shape, void* list) {
    std::string bytes;
    shape.each(list, [&](void* byte) { bytes += *static_cast<const char*>(byte); });
    json.value(to_base64(bytes));
}

}  // namespace

void FieldWriter::write(json::Writer& json, const Shape& shape, void* value, int depth) {
    using Kind = Shape::Kind;
    if (depth > max_field_depth)
        throw Unwritable{"", "it is nested more than " + std::to_string(max_field_depth) + " levels deep"};
    const bool is_null =
        shape.kind == Kind::node
            ? !*static_cast<Node*>(value)
            : (shape.kind == Kind::optional || shape.kind == Kind::shared) && shape.size(value) == 0;
    if (is_null) return json.null();
    switch (shape.kind) {
        case Kind::boolean: return json.value(*static_cast<bool*>(value));
        case Kind::integer: return write_integer(json, shape, value);
        case Kind::f32: return json.value(*static_cast<float*>(value));
        case Kind::f64: return json.value(*static_cast<double*>(value));
        case Kind::string: return write_string(json, *static_cast<std::string*>(value));
        case Kind::floats: return write_floats(json, shape, value);
        case Kind::node: return json.value(refer_(*static_cast<Node*>(value)));
        case Kind::record: return json.object([&] { write_members(json, shape, value, depth); });
        case Kind::optional: return write_elements(json, shape, value, depth);
        case Kind::shared: return json.value(shared_key(shape, value, depth));
        case Kind::list:
            if (holds_bytes(shape)) return write_bytes(json, shape, value);
            return json.array([&] { write_elements(json, shape, value, depth); });
        case Kind::opaque: break;
    }
    throw Unwritable{"",
                     "a scene file cannot hold a " + shape.name +
                         "; if it is your own struct, list its fields and bases with BOOST_DESCRIBE_STRUCT, "
                         "inside its namespace"};
}

void FieldWriter::write_members(json::Writer& json, const Shape& shape, void* record, int depth) {
    for (const Member& member : shape.members) {
        try {
            write(json.key(member.name), *member.shape, member.locate(record), depth + 1);
        } catch (Unwritable& failure) {
            failure.path.insert(0, '.' + member.name);
            throw;
        }
    }
}

void FieldWriter::write_elements(json::Writer& json, const Shape& shape, void* container, int depth) {
    shape.each(container, [&](void* element) { write(json, shape.element(), element, depth + 1); });
}

const std::string& FieldWriter::shared_key(const Shape& shape, void* pointer, int depth) {
    std::string& key = keys_[{shape.get_shared(pointer).get(), &shape}];
    if (!key.empty()) return key;

    json::Writer content;
    write_elements(content, shape, pointer, depth);
    const std::string json = content.take();
    std::array<char, 16> digits{};
    key.assign(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), stable_hash(json), 16).ptr);
    while (shared_.try_emplace(key, json).first->second != json) key += '+';
    return key;
}

}  // namespace bough::detail::scene_file
