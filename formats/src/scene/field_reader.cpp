#include "field_reader.hpp"

#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include "../io/base64.hpp"
#include "../json/faults.hpp"
#include "format.hpp"

#include <array>
#include <limits>

namespace bough::detail::scene_file {
namespace {

using json::Kind;

/// JSON has no numbers for these three, so they are strings.
template <class Real>
Real read_real(json::Value json) {
    if (json.is(Kind::string)) {
        if (json.string() == "NaN") return std::numeric_limits<Real>::quiet_NaN();
        if (json.string() == "Infinity") return std::numeric_limits<Real>::infinity();
        if (json.string() == "-Infinity") return -std::numeric_limits<Real>::infinity();
    }
    if constexpr (std::is_same_v<Real, float>) {
        return json.f32();
    } else {
        return json.f64();
    }
}

std::int64_t read_integer(json::Value json, const Shape& shape) {
    if (json.is(Kind::string) && !shape.enumerators.empty())
        return at_value(json, [&] { return enumerator_named(shape, json.string()); });
    const auto [lowest, highest] = range_of(shape);
    if (shape.is_signed) return json.integer(lowest, static_cast<std::int64_t>(highest));
    return static_cast<std::int64_t>(json.natural(highest));
}

/// `{"y": 2}` leaves the other parts as they are.
void read_lanes(json::Value json, const Shape& shape, void* value) {
    for (const json::Member& lane : json.members()) {
        const std::size_t index =
            lane.key.string().size() == 1 ? lane_names.find(lane.key.string()) : lane_names.npos;
        if (index >= shape.float_count)
            lane.key.fail("a " + shape.name + " has no part " + in_quotes(lane.key.string()));
        FieldPath{.name = "", .shape = &shape, .lane = static_cast<int>(index)}.set_lane(
            value, read_real<float>(lane.value));
    }
}

void read_floats(json::Value json, const Shape& shape, void* value) {
    if (json.is(Kind::object) && has_lanes(shape)) return read_lanes(json, shape, value);
    if (!json.is(Kind::array) || json.size() != shape.float_count) {
        json.fail_expecting("a list of " + std::to_string(shape.float_count) + " numbers");
    }
    std::array<float, Shape::most_floats> floats{};
    json::Value element = json.first();
    for (std::size_t i = 0; i < shape.float_count; ++i, element = element.next())
        floats[i] = read_real<float>(element);
    try {
        shape.set_floats(value, floats.data());
    } catch (const Error& error) {
        json.fail(error.what());
    }
}

void read_bytes(json::Value json, const Shape& shape, void* list) {
    const std::string bytes = at_value(json, [&] { return from_base64(std::string{json.string()}); });
    if (shape.reset != nullptr) shape.reset(list, bytes.size());
    if (bytes.size() != shape.size(list)) json.fail_expecting(std::to_string(shape.size(list)) + " bytes");
    const char* next = bytes.data();
    shape.each(list, [&](void* byte) { *static_cast<char*>(byte) = *next++; });
}

}  // namespace

IntegerRange range_of(const Shape& integer) {
    const std::uint64_t all_bits = ~std::uint64_t{0} >> (64 - 8 * integer.bytes);
    if (!integer.is_signed) return {0, all_bits};
    return {-static_cast<std::int64_t>(all_bits / 2) - 1, all_bits / 2};
}

std::int64_t enumerator_named(const Shape& shape, std::string_view name) {
    Suggestion suggestion{name};
    std::vector<std::string> names;
    for (const Enumerator& enumerator : shape.enumerators) {
        if (enumerator.name == name) return enumerator.value;
        suggestion.consider(enumerator.name);
        names.push_back(enumerator.name);
    }
    throw Error(in_quotes(name) + " is none of " + join(names, ", ") + suggestion.hint());
}

std::string undescribed(const Shape& shape) {
    return "cannot read a " + shape.name + ": its fields are not described with BOOST_DESCRIBE_STRUCT";
}

FieldReader::FieldReader(Resolve resolve, std::optional<json::Value> shared) : resolve_{std::move(resolve)} {
    if (!shared) return;
    for (const json::Member& member : shared->members())
        shared_json_.emplace(member.key.string(), member.value);
}

void FieldReader::read(json::Value json, const Shape& shape, void* value, int depth) {
    if (depth > max_field_depth)
        json.fail("the value is nested more than " + std::to_string(max_field_depth) + " levels deep");
    switch (shape.kind) {
        case Shape::Kind::boolean: *static_cast<bool*>(value) = json.boolean(); return;
        case Shape::Kind::integer: return shape.set_integer(value, read_integer(json, shape));
        case Shape::Kind::f32: *static_cast<float*>(value) = read_real<float>(json); return;
        case Shape::Kind::f64: *static_cast<double*>(value) = read_real<double>(json); return;
        case Shape::Kind::string: *static_cast<std::string*>(value) = json.string(); return;
        case Shape::Kind::floats: return read_floats(json, shape, value);
        case Shape::Kind::node:
            *static_cast<Node*>(value) = json.is(Kind::null) ? Node{} : resolve_(json);
            return;
        case Shape::Kind::record: return read_record(json, shape, value, depth);
        case Shape::Kind::list: return read_list(json, shape, value, depth);
        case Shape::Kind::optional: return read_nullable(json, shape, value, depth);
        case Shape::Kind::shared: return read_shared(json, shape, value, depth);
        case Shape::Kind::opaque: break;
    }
    const bool is_default_component = depth == 0 && json.is(Kind::object) && json.members().empty();
    if (!is_default_component) json.fail(undescribed(shape));
}

void FieldReader::read_record(json::Value json, const Shape& shape, void* record, int depth) {
    for (const json::Member& given : json.members()) {
        const std::string_view name = given.key.string();
        if (depth == 0 && (name == name_key || name == id_key)) continue;
        const Member* member = shape.find_member(name);
        if (member == nullptr) given.key.fail(unknown_member(shape, name));
        read(given.value, *member->shape, member->locate(record), depth + 1);
    }
}

void FieldReader::read_list(json::Value json, const Shape& shape, void* list, int depth) {
    if (holds_bytes(shape) && json.is(Kind::string)) return read_bytes(json, shape, list);
    if (shape.reset != nullptr) shape.reset(list, json.size());
    if (json.size() != shape.size(list)) json.fail_expecting("a list of " + std::to_string(shape.size(list)));
    json::Value next = json.first();
    shape.each(list, [&](void* element) {
        read(std::exchange(next, next.next()), shape.element(), element, depth + 1);
    });
}

void FieldReader::read_nullable(json::Value json, const Shape& shape, void* holder, int depth) {
    shape.reset(holder, json.is(Kind::null) ? 0 : 1);
    shape.each(holder, [&](void* element) { read(json, shape.element(), element, depth + 1); });
}

void FieldReader::read_shared(json::Value key, const Shape& shape, void* pointer, int depth) {
    if (!key.is(Kind::string)) return read_nullable(key, shape, pointer, depth);  // Written in place.
    const auto json = shared_json_.find(key.string());
    if (json == shared_json_.end()) {
        Suggestion suggestion{key.string()};
        for (const auto& [name, value] : shared_json_) suggestion.consider(name);
        key.fail(R"("shared" has no entry )" + in_quotes(key.string()) + suggestion.hint());
    }
    const auto [known, is_new] = shared_values_.try_emplace({key.string(), &shape});
    if (is_new) {
        if (json->second.is(Kind::null)) json->second.fail_expecting("a " + shape.element().name);
        read_nullable(json->second, shape, pointer, depth);
        known->second = shape.get_shared(pointer);
    }
    if (!known->second)
        key.fail("the shared value " + in_quotes(key.string()) + " contains itself, which is a cycle");
    shape.set_shared(pointer, known->second);
}

}  // namespace bough::detail::scene_file
