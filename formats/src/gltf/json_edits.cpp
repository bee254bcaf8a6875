#include "json_edits.hpp"

#include "../scene/saved_json.hpp"

#include <algorithm>

namespace bough::detail::gltf {

namespace {

/// Its first key, and the rest.
std::pair<std::string_view, std::string_view> split_path(std::string_view path) {
    const std::size_t slash = path.find('/');
    return {path.substr(0, slash), slash == path.npos ? "" : path.substr(slash + 1)};
}

bool is_empty_record(const SavedValue& value) { return is_record(value) && value.fields().empty(); }

/// Whether `without` would leave nothing, which it mostly does.  `way` leads to the object.
bool is_covered(json::Value object, std::span<const std::string> paths, std::string_view way = "") {
    if (!object.is(json::Kind::object)) return false;
    for (json::Value key = object.first(); object.contains(key); key = key.next().next()) {
        const std::string_view name = key.string();
        const std::size_t end = way.size() + name.size();
        const auto path = std::ranges::find_if(paths, [&](std::string_view each) {
            return each.size() >= end && (each.size() == end || each[end] == '/') &&
                   each.substr(way.size(), name.size()) == name && each.starts_with(way);
        });
        if (path == paths.end() || name.find('/') != name.npos) return false;
        if (path->size() > end && !is_covered(key.next(), paths, std::string_view{*path}.substr(0, end + 1)))
            return false;
    }
    return true;
}

}  // namespace

SavedValue without(json::Value object, std::span<const std::string> paths) {
    if (is_covered(object, paths)) return SavedValue::record();
    if (object.is(json::Kind::array)) {
        SavedValue list = SavedValue::list();
        for (const json::Value item : object.elements())
            list.items().push_back(item.is(json::Kind::object) ? without(item, paths)
                                                               : scene_file::data_of(item));
        return std::ranges::all_of(list.items(), is_empty_record) ? SavedValue::record() : list;
    }
    if (!object.is(json::Kind::object)) return scene_file::data_of(object);

    SavedValue rest = SavedValue::record();
    for (const auto& [key, value] : object.members()) {
        if (std::ranges::count(paths, key.string()) > 0) continue;
        std::vector<std::string> inner;
        for (const std::string& path : paths) {
            if (split_path(path).first == key.string()) inner.emplace_back(split_path(path).second);
        }
        SavedValue kept = inner.empty() ? scene_file::data_of(value) : without(value, inner);
        if (inner.empty() || !is_empty_record(kept))
            rest.fields().push_back({std::string{key.string()}, std::move(kept)});
    }
    return rest;
}

SavedValue* find_at(SavedValue& object, std::string_view path) {
    if (path.empty()) return &object;
    const auto [key, rest] = split_path(path);
    return is_record(object) && object.has(key) ? find_at(object.at(key), rest) : nullptr;
}

SavedValue& make_at(SavedValue& object, std::string_view path) {
    if (path.empty()) return object;
    if (!is_record(object)) object = SavedValue::record();
    const auto [key, rest] = split_path(path);
    return make_at(object[key], rest);
}

void erase_at(SavedValue& object, std::string_view path) {
    const auto [key, rest] = split_path(path);
    if (find_at(object, path) == nullptr) return;
    if (!rest.empty()) erase_at(object.at(key), rest);
    if (rest.empty() || is_empty_record(object.at(key))) object.erase(key);
}

SavedValue take_at(SavedValue& object, std::string_view path) {
    SavedValue* found = find_at(object, path);
    SavedValue taken = found != nullptr ? std::exchange(*found, {}) : SavedValue{};
    erase_at(object, path);
    return taken;
}

void sort_keys(SavedValue& value) {
    if (is_list(value)) std::ranges::for_each(value.items(), sort_keys);
    if (!is_record(value)) return;
    value.fields().sort(
        [](const SavedValue::Field& a, const SavedValue::Field& b) { return a.name < b.name; });
    for (auto& [key, member] : value.fields()) {
        if (key != "extras") sort_keys(member);
    }
}

}  // namespace bough::detail::gltf
