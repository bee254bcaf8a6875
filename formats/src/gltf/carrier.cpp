#include "carrier.hpp"

#include <bough/framework/error.hpp>
#include <bough/query/detail/numbers.hpp>

#include "../scene/saved_json.hpp"
#include "whole_entries.hpp"

namespace bough::detail::gltf {

namespace {

/// A scene file could not hold much more.
constexpr int longest_chain = 10;

bool may_link_to_materials(json::Value file) {
    return std::ranges::any_of(list_at(file, "extensionsUsed"), [](json::Value name) {
        if (!name.is(json::Kind::string)) return false;
        const std::string_view text = name.string();
        return !is_known_extension(text) || text == "KHR_materials_variants" ||
               text == "KHR_animation_pointer" || text == "MSFT_lod";
    });
}

}  // namespace

Carrier::Carrier(const Tables& tables, Accessors& accessors, std::string_view source,
                 std::vector<bool> is_loaded, std::optional<json::Value> keys)
    : tables_{tables}, accessors_{accessors}, source_{source}, is_loaded_{std::move(is_loaded)} {
    for (const json::Value name : list_at(tables.file, "extensionsRequired"))
        required_.emplace(name.string());
    attempt("the list of extensions", "", [&] { needs_keys_ = may_link_to_materials(tables.file); });
    for (const json::Member& list : keys ? keys->members() : std::vector<json::Member>{}) {
        for (const auto& [index, key] : list.value.members())
            given_keys_[{std::string{list.key.string()}, std::string{index.string()}}] =
                key.natural(UINT64_MAX);
    }
    needs_keys_ = needs_keys_ || !given_keys_.empty() || std::ranges::count(is_loaded_, false) > 0;
}

template <class Step>
void Carrier::attempt(std::string_view what, std::string_view list, const Step& step) {
    try {
        step();
    } catch (const json::Fault& fault) {
        problems.push_back(std::string{what}.append(list) +
                           " was left out: " + tables_.file.path_to(fault.value) + ": " + fault.what());
    } catch (const Error& error) {
        problems.push_back(std::string{what}.append(list) + " was left out: " + error.what());
    }
}

PartPointer Carrier::carry(std::string_view list, std::optional<std::size_t> index,
                           const std::function<SavedValue()>& rest) {
    PartPointer part;
    attempt("what bough does not read of one of the ", list, [&] {
        SavedValue json = rest();
        Draft draft;
        if (index && needs_keys_) draft.part.key = key_of(list, *index);
        if (draft.part.key != 0 || !json.fields().empty())
            part = finish(std::move(json), list, std::move(draft)).part;
    });
    return part;
}

PartPointer Carrier::carry(std::string_view list, std::optional<std::size_t> index, json::Value object,
                           std::span<const std::string> read) {
    return carry(list, index, [&] { return without(object, read); });
}

PartPointer Carrier::carry_file(const std::function<SavedValue()>& rest) {
    Draft file;
    SavedValue json = SavedValue::record();
    attempt("what the file says of itself", "", [&] {
        SavedValue given = rest();
        sort_keys(given);
        std::vector<std::string_view> path{"file"};
        link_references(given, path, file);
        json = std::move(given);
    });
    for (std::size_t node = 0; node < is_loaded_.size(); ++node) {
        if (!is_loaded_[node]) keep_entry(file, "nodes", node);
    }
    for (const std::string_view list : {variants_list,
                                        packets_list,
                                        lights_list,
                                        {"cameras"},
                                        {"skins"},
                                        {"meshes"},
                                        {"materials"},
                                        {"textures"},
                                        {"images"}}) {
        attempt("one of the ", list, [&] {
            for (std::size_t index = 0; index < tables_[list].size(); ++index) {
                if (list == variants_list || !tables_[list].is_used(index)) keep_entry(file, list, index);
            }
        });
    }
    if (has_unexplained_numbers_)
        attempt("what an unknown extension may refer to", "", [&] { pin_entries(file); });
    for (const std::size_t node : pinned_nodes_)
        file.part.links.push_back(
            {"nodes", nullptr, key_of("nodes", node), static_cast<std::uint32_t>(node)});

    // Some extensions have no object anywhere.
    for (const std::string& name : required_) {
        if (!is_known_extension(name)) make_at(json, unknown_required_key)[name] = true;
    }
    // What a reader must know of the parts that bough writes by itself.
    for (const std::string_view name : {lights_extension, unlit_extension, texture_transform_extension,
                                        visibility_extension, instancing_extension}) {
        if (required_.contains(name)) file.part.required.emplace_back(name);
    }
    if (json.fields().empty() && file.part.links.empty() && file.part.required.empty()) return nullptr;
    file.part.json = scene_file::json_of(json);
    return std::make_shared<const GltfPart>(std::move(file.part));
}

/// Has entries keep their numbers. Of the accessors and the views, those that bough has read are written
/// anew.
void Carrier::pin_entries(Draft& file) {
    for (const std::string list : {"images", "samplers", "textures", "materials", "meshes", "cameras",
                                   "skins", "accessors", "bufferViews"}) {
        for (std::size_t index = 0; index < tables_[list].size(); ++index) {
            if ((list == "accessors" || list == "bufferViews") && tables_[list].is_used(index)) continue;
            tables_[list].note_use(index);
            GltfLink link{.list = list, .number = static_cast<std::uint32_t>(index)};
            if (has_identity(list)) link.key = key_of(list, index);
            if (!has_identity(list)) link.target = whole(list, index, Usage::other).part;
            file.part.links.push_back(std::move(link));
        }
    }
}

void Carrier::keep_entry(Draft& file, std::string_view list, std::size_t index) {
    attempt("one of the ", list, [&] {
        tables_[list].note_use(index);
        file.part.links.push_back({std::string{list}, whole(list, index, Usage::other).part,
                                   has_identity(list) ? key_of(list, index) : 0});
    });
}

void Carrier::identify(std::size_t node, GltfNode& carried) {
    const bool had_key = !given_keys_.empty() && given_keys_.contains({"nodes", std::to_string(node)});
    if (had_key || linked_nodes_.contains(node) || pinned_nodes_.contains(node))
        carried.key = key_of("nodes", node);
    if (pinned_nodes_.contains(node)) carried.number = static_cast<std::uint32_t>(node);
}

Carrier::Finished Carrier::finish(SavedValue json, std::string_view list, Draft draft) {
    sort_keys(json);
    std::vector<std::string_view> path{list};
    link_references(json, path, draft);
    draft.part.json = scene_file::json_of(json);
    return {std::make_shared<const GltfPart>(std::move(draft.part)), draft.height};
}

void Carrier::link_references(SavedValue& value, std::vector<std::string_view>& path, Draft& draft) {
    if (is_list(value)) {
        for (SavedValue& item : value.items()) link_references(item, path, draft);
    } else if (is_record(value)) {
        for (auto& [key, member] : value.fields()) {
            if (path.back() == "extensions" && required_.contains(key)) draft.part.required.push_back(key);
            if (key == "extras") continue;
            path.push_back(key);
            link_references(member, path, draft);
            path.pop_back();
        }
    } else if (value.kind() == SavedValue::Kind::number && path.size() > 1) {
        link_number(value, path, draft);
    } else if (value.kind() == SavedValue::Kind::text && std::ranges::count(path, "extensions") > 0) {
        const auto text = value.as<std::string>();
        const std::optional<Pointer> pointer = pointer_in(text);
        if (!pointer || pointer->index >= tables_[pointer->list].size()) return;
        value = add_link(draft, {pointer->list}, pointer->index);
        value["rest"] = pointer->rest;
    }
}

void Carrier::link_number(SavedValue& value, KeyPath path, Draft& draft) {
    const std::optional<Reference> reference = reference_at(path);
    if (reference && !reference->is_guess) {
        const auto index = value.as<std::uint32_t>();
        if (index >= tables_[reference->list].size())
            throw Error(tables_[reference->list].out_of_range(index));
        if (reference->usage == Usage::vertices && required_.contains(quantization_extension))
            draft.part.required.emplace_back(quantization_extension);
        value = add_link(draft, *reference, index);
        return;
    }
    const std::optional<std::uint64_t> index =
        is_in_unknown_extension(path) ? parse_number<std::uint64_t>(value.digits()) : std::nullopt;
    has_unexplained_numbers_ = has_unexplained_numbers_ || (index && !reference);
    if (index && *index < is_loaded_.size() && (!reference || reference->list == "nodes"))
        pinned_nodes_.insert(*index);
    if (index && reference && *index < tables_[reference->list].size())
        value = add_link(draft, *reference, *index);
}

SavedValue Carrier::add_link(Draft& draft, const Reference& reference, std::size_t index) {
    GltfLink link{std::string{reference.list}};
    if (has_identity(reference.list)) link.key = key_of(reference.list, index);
    if (reference.list == "nodes") {
        linked_nodes_.insert(index);
    } else if (reference.list != "animations") {
        tables_[reference.list].note_use(index);
        const Finished& target = whole(reference.list, index, reference.usage);
        if (target.height >= longest_chain || (!target.part && link.key == 0))
            throw Error("its " + link.list + " refer to each other in a circle, or in too long a chain");
        link.target = target.part;
        draft.height = std::max(draft.height, target.height + 1);
    }
    draft.part.links.push_back(std::move(link));
    SavedValue marker;
    marker[link_key] = draft.part.links.size() - 1;
    return marker;
}

/// It has no part while it is being read, nor if it was faulty.
const Carrier::Finished& Carrier::whole(std::string_view list, std::size_t index, Usage usage) {
    const auto [known, is_new] = wholes_.try_emplace({std::string{list}, index, usage});
    if (!is_new || depth_ > longest_chain) return known->second;
    ++depth_;
    const std::unique_ptr<int, void (*)(int*)> leaving{&depth_, [](int* depth) { --*depth; }};

    const json::Value entry = tables_[list][index];
    if (!entry.is(json::Kind::object)) entry.fail_expecting("an object");
    WholeEntry read = read_whole(list, entry, usage, accessors_, problems);
    Draft draft{{.bytes = std::move(read.bytes), .key = has_identity(list) ? key_of(list, index) : 0}};
    return known->second = finish(std::move(read.json), list, std::move(draft));
}

std::uint64_t Carrier::key_of(std::string_view list, std::size_t index) {
    if (const auto given = given_keys_.find({std::string{list}, std::to_string(index)});
        given != given_keys_.end())
        return given->second;
    if (!file_key_) file_key_ = stable_hash(source_);
    // Other programs' JSON readers keep 53 bits.
    return ((*file_key_ ^ stable_hash(list)) >> 12) + index + 1;
}

}  // namespace bough::detail::gltf
