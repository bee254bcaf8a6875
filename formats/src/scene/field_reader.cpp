#include "field_reader.hpp"

#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include "../io/base64.hpp"
#include "../json/faults.hpp"
#include "format.hpp"
#include "upgrades.hpp"

#include <algorithm>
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

/// For a message. Each of the choices has a `name`.
template <class Choices>
std::string none_of(std::string_view name, const Choices& choices) {
    Suggestion suggestion{name};
    std::vector<std::string> names;
    for (const auto& choice : choices) {
        suggestion.consider(choice.name);
        names.push_back(choice.name);
    }
    return in_quotes(name) + " is none of " + join(names, ", ") + suggestion.hint();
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

std::size_t alternative_named(json::Value name, const Shape& variant) {
    const std::vector<Alternative>& all = variant.alternatives;
    auto found = std::ranges::find(all, name.string(), &Alternative::name);
    if (found == all.end())
        found = std::ranges::find_if(all, [&](const Alternative& one) {
            return std::ranges::count(one.shape->former_names, name.string()) > 0;
        });
    if (found != all.end()) return found - all.begin();
    name.fail(none_of(name.string(), all));
}

}  // namespace

IntegerRange range_of(const Shape& integer) {
    const std::uint64_t all_bits = ~std::uint64_t{0} >> (64 - 8 * integer.bytes);
    if (!integer.is_signed) return {0, all_bits};
    return {-static_cast<std::int64_t>(all_bits / 2) - 1, all_bits / 2};
}

std::int64_t enumerator_named(const Shape& shape, std::string_view name) {
    const auto found = std::ranges::find(shape.enumerators, name, &Enumerator::name);
    if (found == shape.enumerators.end()) throw Error(none_of(name, shape.enumerators));
    return found->value;
}

std::string undescribed(const Shape& shape) {
    return "cannot read a " + shape.name + ": its fields are not described with BOOST_DESCRIBE_STRUCT";
}

void read_stand_in(const Shape& shape, void* value, const Shape::Use& fill) {
    shape.with_new_stand_in([&](void* stand_in) {
        fill(stand_in);
        try {
            shape.set_from_stand_in(value, stand_in);
        } catch (const std::exception& error) {
            throw Error("cannot make a " + shape.name + " of this: " + error.what());
        }
    });
}

AwaitedComponent AwaitedComponent::by(const Shape& shape, void* ref, Node node) {
    if (shape.ref_type == nullptr) throw Error("cannot read a Ref to a type that is only declared");
    const bool is_left_out = node && is_transient(*shape.ref_type().shape);  // No file has such a component.
    if (is_left_out) node = {};
    set_ref(ref, node, shape.ref_type());
    return {node, &shape.ref_type(), is_left_out};
}

void AwaitedComponent::require() const {
    if (node && !find_component(node, *type))
        throw Error(in_quotes(to_string(node)) + " has no " + node.scene().registry().name_of(*type) +
                    " to refer to");
}

FieldReader::FieldReader(Resolve resolve, std::optional<json::Value> shared) : resolve_{std::move(resolve)} {
    if (!shared) return;
    for (const json::Member& member : shared->members())
        shared_json_.emplace(member.key.string(), member.value);
}

void FieldReader::read(json::Value json, const Shape& shape, void* value, int depth) {
    if (depth > max_field_depth) json.fail("the value is " + nested_too_deep());
    if (is_transient(shape)) return;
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
        case Shape::Kind::ref: return read_ref(json, shape, value);
        case Shape::Kind::keyed: return read_keyed(json, shape, value, depth);
        case Shape::Kind::variant: return read_variant(json, shape, value, depth);
        case Shape::Kind::converted:
            return at_value(json, [&] {
                read_stand_in(shape, value,
                              [&](void* stand_in) { read(json, shape.element(), stand_in, depth + 1); });
            });
        case Shape::Kind::list: return read_list(json, shape, value, depth);
        case Shape::Kind::optional: return read_nullable(json, shape, value, depth);
        case Shape::Kind::shared: return read_shared(json, shape, value, depth);
        case Shape::Kind::opaque: break;
    }
    const bool is_default_component = depth == 0 && json.is(Kind::object) && json.members().empty();
    if (!is_default_component) json.fail(undescribed(shape));
}

template <class Step>
void FieldReader::read_part(const Step& step, json::Value json, const Shape& shape, void* value, int depth) {
    if (!on_unknown_field) return read(json, shape, value, depth + 1);
    if constexpr (std::is_integral_v<Step>) {
        path_.push_back(std::to_string(step));
    } else {
        path_.emplace_back(step);
    }
    read(json, shape, value, depth + 1);
    path_.pop_back();
}

void FieldReader::read_ref(json::Value json, const Shape& shape, void* ref) {
    const Node node = json.is(Kind::null) ? Node{} : resolve_(json);
    awaited_.emplace_back(at_value(json, [&] { return AwaitedComponent::by(shape, ref, node); }), json);
}

void FieldReader::read_record(json::Value json, const Shape& shape, void* record, int depth) {
    if (shape.is_positional && !json.is(Kind::object)) {
        if (!json.is(Kind::array) || json.size() != shape.members.size())
            json.fail_expecting("a list of " + std::to_string(shape.members.size()));
        json::Value next = json.first();
        for (std::size_t i = 0; i < shape.members.size(); ++i, next = next.next())
            read_part(i, next, *shape.members[i].shape, shape.members[i].locate(record), depth);
    } else if (const std::size_t saved = saved_version(json, shape); saved < shape.version()) {
        read_older(json, shape, record, depth, saved);
    } else {
        read_fields(json, shape, record, depth);
    }
}

void FieldReader::read_fields(json::Value object, const Shape& shape, void* record, int depth) {
    for (const json::Member& given : object.members()) {
        const std::string_view name = current_name(object, given.key, shape);
        if (name == version_key || (depth == 0 && (name == name_key || name == id_key))) continue;
        const Member* member = shape.find_member(name);
        if (member != nullptr) {
            read_part(name, given.value, *member->shape, member->locate(record), depth);
            continue;
        }
        if (!on_unknown_field || shape.is_positional) given.key.fail(unknown_member(shape, name));
        std::vector<std::string> path = path_;
        path.emplace_back(name);
        on_unknown_field(shared_depth_ == 0 ? path : std::vector<std::string>{}, given, shape);
    }
}

void FieldReader::read_older(json::Value object, const Shape& shape, void* record, int depth,
                             std::size_t from_version) {
    // The upgraded text is in no file, so the old object stands for every place in it.
    const json::Document document = upgraded(object, shape, from_version);
    const json::Value fields{document};
    const std::size_t first_awaited = awaited_.size();
    try {
        read_fields(fields, shape, record, depth);
    } catch (const json::Fault& fault) {
        if (!fault.value.is_in(document)) throw;
        const std::string path = fields.path_to(fault.value);
        object.fail("after its upgrade from version " + std::to_string(from_version) + ": " +
                    (path.empty() ? "" : path + ": ") + fault.what());
    }
    for (std::size_t i = first_awaited; i < awaited_.size(); ++i) awaited_[i].second = object;
}

void FieldReader::read_keyed(json::Value json, const Shape& shape, void* container, int depth) {
    shape.clear(container);
    const auto add = [&](json::Value key, const Shape::Use& fill_key, const Shape::Use& fill_value) {
        if (shape.insert(container, fill_key, fill_value)) return;
        // Keys that differed only in their handles are equal once those nodes are gone.
        if (std::ranges::none_of(parts_of(shape.key()), [](const Shape* part) { return is_handle(*part); }))
            key.fail("the " + shape.name + " has this key twice");
    };
    const bool is_map = shape.element != nullptr;
    if (is_map && shape.key().kind == Shape::Kind::string && !json.is(Kind::array)) {
        for (const json::Member& entry : json.members()) {
            add(
                entry.key, [&](void* key) { read(entry.key, shape.key(), key, depth + 1); },
                [&](void* value) {
                    read_part(entry.key.string(), entry.value, shape.element(), value, depth);
                });
        }
        return;
    }
    std::size_t index = 0;
    for (const json::Value entry : json.elements()) {
        if (is_map && (!entry.is(Kind::array) || entry.size() != 2))
            entry.fail_expecting("a list of a key and its value");
        if (is_map) {
            path_.push_back(std::to_string(index++));
            add(
                entry.first(), [&](void* key) { read_part(0, entry.first(), shape.key(), key, depth); },
                [&](void* value) { read_part(1, entry.first().next(), shape.element(), value, depth); });
            path_.pop_back();
        } else {
            add(entry, [&](void* key) { read_part(index++, entry, shape.key(), key, depth); }, nullptr);
        }
    }
}

void FieldReader::read_variant(json::Value json, const Shape& shape, void* variant, int depth) {
    if (!json.is(Kind::object) || json.members().size() != 1)
        json.fail_expecting("an object with one key, a type such as " +
                            in_quotes(shape.alternatives.front().name));
    const json::Member given = json.members().front();
    const std::size_t index = alternative_named(given.key, shape);
    shape.emplace(variant, index);
    const Alternative& held = shape.alternatives[index];
    shape.each(variant, [&](void* value) { read_part(held.name, given.value, *held.shape, value, depth); });
}

void FieldReader::read_list(json::Value json, const Shape& shape, void* list, int depth) {
    if (holds_bytes(shape) && json.is(Kind::string)) return read_bytes(json, shape, list);
    if (shape.reset != nullptr) shape.reset(list, json.size());
    if (json.size() != shape.size(list)) json.fail_expecting("a list of " + std::to_string(shape.size(list)));
    json::Value next = json.first();
    std::size_t index = 0;
    shape.each(list, [&](void* element) {
        read_part(index++, std::exchange(next, next.next()), shape.element(), element, depth);
    });
}

void FieldReader::read_nullable(json::Value json, const Shape& shape, void* holder, int depth) {
    shape.reset(holder, json.is(Kind::null) ? 0 : 1);
    if (may_be_null(shape.element()) && json.is(Kind::object) && json.find(value_key) &&
        json.members().size() == 1)
        json = json.at(value_key);
    shape.each(holder, [&](void* element) { read(json, shape.element(), element, depth + 1); });
}

void FieldReader::read_shared(json::Value key, const Shape& shape, void* pointer, int depth) {
    const auto read_content = [&](json::Value content) {
        ++shared_depth_;
        read_nullable(content, shape, pointer, depth);
        --shared_depth_;
    };
    if (!key.is(Kind::string)) return read_content(key);  // Written in place.
    const auto json = shared_json_.find(key.string());
    if (json == shared_json_.end()) {
        Suggestion suggestion{key.string()};
        for (const auto& [name, value] : shared_json_) suggestion.consider(name);
        key.fail(R"("shared" has no entry )" + in_quotes(key.string()) + suggestion.hint());
    }
    const auto [known, is_new] = shared_values_.try_emplace({json->first, &shape});
    if (is_new) {
        if (json->second.is(Kind::null)) json->second.fail_expecting("a " + shape.element().name);
        read_content(json->second);
        known->second = shape.get_shared(pointer);
    }
    if (!known->second)
        key.fail("the shared value " + in_quotes(key.string()) + " contains itself, which is a cycle");
    shape.set_shared(pointer, known->second);
}

}  // namespace bough::detail::scene_file
