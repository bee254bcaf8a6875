#include "field_writer.hpp"

#include <bough/formats/detail/json_string.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/framework/detail/value_text.hpp>

#include "../io/base64.hpp"
#include "format.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace bough::detail::scene_file {
namespace {

template <class Real>
void write_real(std::string& json, Real number) {
    if (std::isfinite(number)) {
        json += number_text(number);
    } else {
        append_json_string(json, number_text(number));
    }
}

void write_integer(std::string& json, const Shape& shape, const void* value) {
    if (const std::string* name = enumerator_name(shape, value)) return append_json_string(json, *name);
    json += integer_text(shape, value);
}

void write_string(std::string& json, const std::string& text) {
    if (find_invalid_utf8(text) != std::string::npos)
        throw FieldWriter::Unwritable{"", "the text is not valid UTF-8"};
    append_json_string(json, text);
}

void write_floats(std::string& json, const Shape& shape, const void* value) {
    std::array<float, Shape::most_floats> floats{};
    shape.get_floats(value, floats.data());
    for (std::size_t i = 0; i < shape.float_count; ++i) {
        json += i == 0 ? "[" : ", ";
        write_real(json, floats[i]);
    }
    json += ']';
}

void write_bytes(std::string& json, const Shape& shape, void* list) {
    std::string bytes;
    shape.each(list, [&](void* byte) { bytes += *static_cast<const char*>(byte); });
    json += '"' + to_base64(bytes) + '"';
}

}  // namespace

void FieldWriter::write(std::string& json, const Shape& shape, void* value, int depth) {
    using Kind = Shape::Kind;
    if (depth > max_field_depth)
        throw Unwritable{"", "it is nested more than " + std::to_string(max_field_depth) + " levels deep"};
    const bool is_null =
        shape.kind == Kind::node
            ? !*static_cast<Node*>(value)
            : (shape.kind == Kind::optional || shape.kind == Kind::shared) && shape.size(value) == 0;
    if (is_null) {
        json += "null";
        return;
    }
    switch (shape.kind) {
        case Kind::boolean: json += *static_cast<bool*>(value) ? "true" : "false"; return;
        case Kind::integer: return write_integer(json, shape, value);
        case Kind::f32: return write_real(json, *static_cast<float*>(value));
        case Kind::f64: return write_real(json, *static_cast<double*>(value));
        case Kind::string: return write_string(json, *static_cast<std::string*>(value));
        case Kind::floats: return write_floats(json, shape, value);
        case Kind::node: return append_json_string(json, refer_(*static_cast<Node*>(value)));
        case Kind::record: return write_record(json, shape, value, depth);
        case Kind::optional: return write_elements(json, shape, value, depth);
        case Kind::shared: return append_json_string(json, shared_key(shape, value, depth));
        case Kind::list:
            if (holds_bytes(shape)) return write_bytes(json, shape, value);
            json += '[';
            write_elements(json, shape, value, depth);
            json += ']';
            return;
        case Kind::opaque: break;
    }
    throw Unwritable{"",
                     "a scene file cannot hold a " + shape.name +
                         "; if it is your own struct, list its fields and bases with BOOST_DESCRIBE_STRUCT, "
                         "inside its namespace"};
}

void FieldWriter::write_record(std::string& json, const Shape& shape, void* record, int depth) {
    json += '{';
    for (const Member& member : shape.members) {
        if (&member != shape.members.data()) json += ", ";
        append_json_string(json, member.name);
        json += ": ";
        try {
            write(json, *member.shape, member.locate(record), depth + 1);
        } catch (Unwritable& failure) {
            failure.path.insert(0, '.' + member.name);
            throw;
        }
    }
    json += '}';
}

void FieldWriter::write_elements(std::string& json, const Shape& shape, void* container, int depth) {
    const char* separator = "";
    shape.each(container, [&](void* element) {
        json += std::exchange(separator, ", ");
        write(json, shape.element(), element, depth + 1);
    });
}

const std::string& FieldWriter::shared_key(const Shape& shape, void* pointer, int depth) {
    std::string& key = keys_[{shape.get_shared(pointer).get(), &shape}];
    if (!key.empty()) return key;

    std::string json;
    write_elements(json, shape, pointer, depth);
    std::array<char, 16> digits{};
    key.assign(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), stable_hash(json), 16).ptr);
    while (shared_.try_emplace(key, json).first->second != json) key += '+';
    return key;
}

}  // namespace bough::detail::scene_file
