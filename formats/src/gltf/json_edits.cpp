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

}  // namespace

SavedValue without(json::Value object, std::span<const std::string> paths) {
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
    SavedValue taken = found != nullptr ? std::move(*found) : SavedValue{};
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
