#include "file_members.hpp"

#include <bough/framework/text.hpp>

#include "../scene/saved_json.hpp"

#include <algorithm>

namespace bough::detail::gltf {

namespace {

void merge_members(SavedValue& into, SavedValue from, const std::string& path, Losses& losses) {
    for (auto& [key, value] : from.fields()) {
        if (!into.has(key)) {
            into[key] = std::move(value);
        } else if (path.empty() && is_record(value) && is_record(into.at(key))) {
            merge_members(into.at(key), std::move(value), key + '.', losses);
        } else if (scene_file::json_of(into.at(key)) != scene_file::json_of(value)) {
            losses.note("the nodes are from glTF files that differ in " + in_quotes(path + key) +
                        "; only the first is kept");
        }
    }
}

/// A scene lists only nodes that are still there, and have no parent.
void keep_roots(SavedValue& scene, const GltfPart& file, const NodeNumbers& nodes, PartWriter& parts,
                Losses& losses) {
    SavedValue listed = take_at(scene, "nodes");
    parts.resolve_links(scene, &file);
    if (!is_list(listed)) return;
    std::vector<std::size_t> roots;
    for (const SavedValue& item : listed.items()) {
        const GltfLink* link = PartWriter::node_link_in(item, file);
        const std::optional<std::size_t> number = link != nullptr ? nodes.find(link->key, {}) : std::nullopt;
        if (!number) continue;
        if (!nodes.entries()[*number].node || std::ranges::count(nodes.tops(), *number) > 0)
            roots.push_back(*number);
        else
            losses.note(
                "a node that now has a parent is left out of the file's other scenes, since those list only "
                "top nodes");
    }
    if (!roots.empty()) scene["nodes"] = list_of(roots);
}

void take_copyright(SavedValue& json, std::vector<std::string>& copyrights) {
    const SavedValue* given = find_at(json, "asset/copyright");
    if (given == nullptr || given->kind() != SavedValue::Kind::text) return;
    const auto copyright = take_at(json, "asset/copyright").as<std::string>();
    if (std::ranges::count(copyrights, copyright) == 0) copyrights.push_back(copyright);
}

}  // namespace

SavedValue file_members(const NodeNumbers& nodes, Output& output, PartWriter& parts, Losses& losses) {
    SavedValue all;
    make_at(all, "asset/version") = "2.0";
    make_at(all, "asset/generator") = "bough";
    std::vector<std::string> copyrights;
    std::vector<SavedValue> scenes;
    std::optional<std::size_t> default_scene;

    for (const GltfPart* file : nodes.files()) {
        SavedValue json = PartWriter::parse(file);
        if (const SavedValue required = take_at(json, unknown_required_key); is_record(required)) {
            for (const SavedValue::Field& extension : required.fields())
                output.require_always(extension.name);
        }
        take_copyright(json, copyrights);
        const std::size_t own_default = json.has("scene") ? json.take("scene").as<std::size_t>() : 0;
        SavedValue own_scenes = take_at(json, "scenes");
        for (std::size_t index = 0; is_list(own_scenes) && index < own_scenes.items().size(); ++index) {
            SavedValue& scene = own_scenes.items()[index];
            keep_roots(scene, *file, nodes, parts, losses);
            if (index == own_default && default_scene) {
                merge_members(scenes[*default_scene], std::move(scene), "scene.", losses);
                continue;
            }
            if (index == own_default) default_scene = scenes.size();
            scenes.push_back(std::move(scene));
        }
        parts.resolve_links(json, file);
        merge_members(all, std::move(json), "", losses);
    }

    if (!copyrights.empty()) make_at(all, "asset/copyright") = join(copyrights, "\n");
    if (!default_scene) scenes.insert(scenes.begin(), SavedValue::record());
    if (!nodes.tops().empty()) scenes[default_scene.value_or(0)]["nodes"] = list_of(nodes.tops());
    all["scene"] = default_scene.value_or(0);
    all["scenes"] = SavedValue::list(std::move(scenes));
    return all;
}

}  // namespace bough::detail::gltf
