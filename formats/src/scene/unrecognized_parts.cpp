#include "unrecognized_parts.hpp"

#include <bough/query/detail/numbers.hpp>

#include "format.hpp"
#include "saved_json.hpp"

namespace bough::detail::scene_file {
namespace {

void update_mentions(SavedValue& data, const Unrecognized::Part& part, const FieldWriter::Refer& refer) {
    if (data.kind() == SavedValue::Kind::list) {
        for (SavedValue& item : data.items()) update_mentions(item, part, refer);
    } else if (data.kind() == SavedValue::Kind::record) {
        for (SavedValue::Field& field : data.fields()) {
            if (field.name != name_key) update_mentions(field.value, part, refer);
        }
    } else if (data.kind() == SavedValue::Kind::text) {
        const auto mention = part.nodes.find(data.as<std::string>());
        if (mention != part.nodes.end())
            data = mention->second ? SavedValue{refer(mention->second)} : SavedValue{};
    }
}

SavedValue* part_at(SavedValue& data, const std::string& step) {
    if (data.kind() == SavedValue::Kind::record) return data.has(step) ? &data.at(step) : nullptr;
    const std::optional<std::uint64_t> index = parse_number<std::uint64_t>(step);
    if (data.kind() != SavedValue::Kind::list || !index || *index >= data.items().size()) return nullptr;
    return &data.items()[static_cast<std::size_t>(*index)];
}

}  // namespace

UnrecognizedReader::UnrecognizedReader(FieldReader::Resolve resolve, std::optional<json::Value> shared)
    : resolve_{std::move(resolve)} {
    if (!shared) return;
    for (const auto& [key, value] : shared->members()) shared_.emplace(key.string(), Shared{value});
}

void UnrecognizedReader::note_node_id(std::string_view id) {
    if (id.starts_with('#')) automatic_ids_.insert(id);
}

Unrecognized::Part UnrecognizedReader::read(std::vector<std::string> path, json::Value json) {
    Unrecognized::Part part{std::move(path), json_of(data_of(json))};
    for (std::vector waiting{json}; !waiting.empty();) {
        const json::Value next = waiting.back();
        waiting.pop_back();
        find_mentions(next, part, waiting);
    }
    return part;
}

void UnrecognizedReader::find_mentions(json::Value json, Unrecognized::Part& part,
                                       std::vector<json::Value>& waiting) {
    if (json.is(json::Kind::array)) {
        for (const json::Value item : json.elements()) waiting.push_back(item);
    } else if (json.is(json::Kind::object)) {
        for (const json::Member& member : json.members()) waiting.push_back(member.value);
    } else if (json.is(json::Kind::string)) {
        if (automatic_ids_.contains(json.string())) part.nodes.emplace(json.string(), resolve_(json));
        const auto found = shared_.find(json.string());
        if (found == shared_.end()) return;
        Shared& shared = found->second;
        if (!shared.text) shared.text = std::make_shared<const std::string>(json_of(data_of(shared.json)));
        const bool is_new = part.shared.emplace(json.string(), shared.text).second;
        if (is_new && shared.text->find('"') != std::string::npos) waiting.push_back(shared.json);
    }
}

bool is_unrecognized(const AnyRef& component) {
    return component.type_info().key == type_of<Unrecognized>().key;
}

std::span<const Unrecognized::Part> unrecognized_parts(Node node) {
    const Ref<const Unrecognized> kept = node.try_get<const Unrecognized>();
    return kept ? std::span{kept->parts} : std::span<const Unrecognized::Part>{};
}

SavedValue data_of(const Unrecognized::Part& part, const FieldWriter::Refer& refer) {
    SavedValue data = parse_data(part.json);
    if (!part.nodes.empty()) update_mentions(data, part, refer);
    return data;
}

void put_back(SavedValue& component, std::span<const std::string> path, SavedValue field) {
    SavedValue* owner = &component;
    for (std::size_t i = 0; owner != nullptr && i + 1 < path.size(); ++i) owner = part_at(*owner, path[i]);
    if (owner != nullptr && owner->kind() == SavedValue::Kind::record && !owner->has(path.back()))
        (*owner)[path.back()] = std::move(field);
}

}  // namespace bough::detail::scene_file
