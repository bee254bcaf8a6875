#include "field_writer.hpp"

#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>

#include "../io/base64.hpp"
#include "entry_order.hpp"
#include "format.hpp"

#include <algorithm>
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

/// Runs a step, and adds to the path of whatever it cannot write.
template <class Step>
void within(const std::string& part, Step step) {
    try {
        step();
    } catch (FieldWriter::Unwritable& failure) {
        failure.path.insert(0, '.' + part);
        throw;
    }
}

}  // namespace

void FieldWriter::write(json::Writer& json, const Shape& shape, void* value, int depth) {
    using Kind = Shape::Kind;
    if (depth > max_field_depth) throw Unwritable{"", "it is " + nested_too_deep()};
    const bool is_pointer = shape.kind == Kind::optional || shape.kind == Kind::shared;
    if (is_transient(shape) || (is_pointer && shape.size(value) == 0)) return json.null();
    switch (shape.kind) {
        case Kind::boolean: return json.value(*static_cast<bool*>(value));
        case Kind::integer: return write_integer(json, shape, value);
        case Kind::f32: return json.value(*static_cast<float*>(value));
        case Kind::f64: return json.value(*static_cast<double*>(value));
        case Kind::string: return write_string(json, *static_cast<std::string*>(value));
        case Kind::floats: return write_floats(json, shape, value);
        case Kind::node: return write_node(json, *static_cast<Node*>(value));
        case Kind::ref: return write_node(json, node_for_ref(shape, value));
        case Kind::record: return write_record(json, shape, value, depth);
        case Kind::keyed: return write_keyed(json, shape, value, depth);
        case Kind::variant: return write_variant(json, shape, value, depth);
        case Kind::converted: return write_elements(json, shape, value, depth);
        case Kind::optional: return write_pointee(json, shape, value, depth);
        case Kind::shared: return json.value(shared_key(shape, value, depth));
        case Kind::list:
            if (holds_bytes(shape)) return write_bytes(json, shape, value);
            return json.array([&] { write_elements(json, shape, value, depth); });
        case Kind::opaque: break;
    }
    if (!shape.how_to_save.empty()) throw Unwritable{"", std::string{shape.how_to_save}};
    throw Unwritable{"",
                     "a scene file cannot hold a " + shape.name +
                         "; if it is your own struct, list its fields and bases with BOOST_DESCRIBE_STRUCT, "
                         "inside its namespace; for any other type, specialize SaveTraits"};
}

void FieldWriter::write_node(json::Writer& json, Node node) const {
    node ? json.value(refer_(node)) : json.null();
}

Node FieldWriter::node_for_ref(const Shape& shape, const void* ref) const {
    if (shape.ref_type == nullptr)
        throw Unwritable{
            "",
            "the type of this Ref is only declared; include its definition wherever this component is used"};
    const AnyRef target = get_ref(ref);
    const bool is_saved =
        target && !is_transient(*target.type_info().shape) && !(is_left_out && is_left_out(target));
    return is_saved ? target.node() : Node{};
}

void FieldWriter::write_record(json::Writer& json, const Shape& shape, void* record, int depth) {
    if (!shape.is_positional) return json.object([&] { write_members(json, shape, record, depth); });
    json.array(shape.members, [&](const Member& member) {
        within(member.name, [&] { write(json, *member.shape, member.locate(record), depth + 1); });
    });
}

void FieldWriter::write_members(json::Writer& json, const Shape& shape, void* record, int depth) {
    if (shape.version() > 1) json.key(version_key).value(shape.version());
    for (const Member& member : shape.members) {
        if (is_transient(*member.shape)) continue;
        within(member.name,
               [&] { write(json.key(member.name), *member.shape, member.locate(record), depth + 1); });
    }
}

void FieldWriter::write_pointee(json::Writer& json, const Shape& shape, void* holder, int depth) {
    if (!may_be_null(shape.element())) return write_elements(json, shape, holder, depth);
    shape.each(holder, [&](void* element) {
        const std::string text = written(shape.element(), element, depth + 1);
        if (text != "null" && !text.starts_with("{\"" + std::string{value_key})) return json.verbatim(text);
        json.object([&] { json.key(value_key).verbatim(text); });
    });
}

void FieldWriter::write_variant(json::Writer& json, const Shape& shape, void* variant, int depth) {
    const Alternative* held = shape.held(shape, variant);
    if (held == nullptr) throw Unwritable{"", "an exception has left the variant without a value"};
    json.object([&] {
        shape.each(variant, [&](void* value) {
            within(held->name, [&] { write(json.key(held->name), *held->shape, value, depth + 1); });
        });
    });
}

void FieldWriter::write_keyed(json::Writer& json, const Shape& shape, void* container, int depth) {
    std::vector<WrittenEntry> entries;
    shape.each_entry(container, [&](void* key, void* value) {
        WrittenEntry& entry =
            entries.emplace_back(WrittenEntry{entries.size(), key, written(shape.key(), key, depth + 1), ""});
        if (value != nullptr)
            within(entry.key_json, [&] { entry.value_json = written(shape.element(), value, depth + 1); });
    });
    if (!put_in_saved_order(shape, entries)) throw Unwritable{"", "two of its keys would be saved alike"};

    if (shape.element == nullptr)
        return json.array(entries, [&](const WrittenEntry& entry) { json.verbatim(entry.key_json); });
    const auto is_plain = [](const WrittenEntry& entry) { return !entry.key_text().starts_with('$'); };
    if (shape.has_unique_keys && shape.key().kind == Shape::Kind::string &&
        std::ranges::all_of(entries, is_plain)) {
        return json.object([&] {
            for (const WrittenEntry& entry : entries) json.key(entry.key_text()).verbatim(entry.value_json);
        });
    }
    json.array(entries, [&](const WrittenEntry& entry) {
        json.array([&] {
            json.verbatim(entry.key_json);
            json.verbatim(entry.value_json);
        });
    });
}

std::string FieldWriter::written(const Shape& shape, void* value, int depth) {
    json::Writer json;
    write(json, shape, value, depth);
    return json.take();
}

void FieldWriter::write_elements(json::Writer& json, const Shape& shape, void* container, int depth) {
    shape.each(container, [&](void* element) { write(json, shape.element(), element, depth + 1); });
}

void FieldWriter::add_shared(const std::string& key, const std::shared_ptr<const std::string>& json) {
    if (!json || (!added_.insert(json.get()).second && shared_.contains(key))) return;
    if (shared_.try_emplace(key, *json).first->second != *json)
        throw Unwritable{"", "another shared value has the key " + in_quotes(key)};
}

const std::string& FieldWriter::shared_key(const Shape& shape, void* pointer, int depth) {
    std::string& key = keys_[{shape.get_shared(pointer), &shape}];
    if (!key.empty()) return key;

    json::Writer content;
    write_pointee(content, shape, pointer, depth);
    const std::string json = content.take();
    std::array<char, 16> digits{};
    key.assign(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), stable_hash(json), 16).ptr);
    while (shared_.try_emplace(key, json).first->second != json) key += '+';
    return key;
}

}  // namespace bough::detail::scene_file
