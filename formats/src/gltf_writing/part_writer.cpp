#include "part_writer.hpp"

#include <bough/framework/error.hpp>
#include <bough/scenegraph/scene.hpp>

#include "../gltf/whole_entries.hpp"
#include "../scene/saved_json.hpp"

#include <algorithm>

namespace bough::detail::gltf {

namespace {

/// Stands on both sides of the number of an awaited link. JSON has it nowhere else.
constexpr char awaited_mark = '\x01';

const GltfLink* link_marked_by(const SavedValue& json, const GltfPart& part) {
    if (!is_record(json) || !json.has(link_key)) return nullptr;
    const auto number = json.at(link_key).as<std::size_t>();
    if (number >= part.links.size()) throw Error("a GltfPart has no link number " + std::to_string(number));
    return &part.links[number];
}

}  // namespace

SavedValue PartWriter::restore(const GltfPart* part, Node near) {
    SavedValue json = parse(part);
    resolve_links(json, part, near);
    return json;
}

SavedValue PartWriter::parse(const GltfPart* part) {
    SavedValue json =
        part != nullptr && !part->json.empty() ? scene_file::parse_data(part->json) : SavedValue::record();
    if (!is_record(json)) throw Error("the JSON of a GltfPart must be an object");
    return json;
}

void PartWriter::resolve_links(SavedValue& json, const GltfPart* part, Node near) {
    if (part == nullptr) return;
    output_.required.insert(part->required.begin(), part->required.end());
    replace_markers(json, *part, near);
}

void PartWriter::replace_markers(SavedValue& json, const GltfPart& part, Node near) {
    if (const GltfLink* link = link_marked_by(json, part)) {
        std::string text = index_text(*link, near);
        if (json.has("rest") && has_identity(link->list)) {
            const std::string start = link->list == lights_list ? "\"/extensions/" : "\"/";
            text = start + link->list + '/' + text +
                   scene_file::json_of(json.at("rest").as<std::string>()).substr(1);
        }
        json = verbatim(std::move(text));
    } else if (is_list(json)) {
        for (SavedValue& item : json.items()) replace_markers(item, part, near);
    } else if (is_record(json)) {
        for (auto& [key, member] : json.fields()) {
            if (key != "extras") replace_markers(member, part, near);
        }
    }
}

const GltfLink* PartWriter::node_link_in(const SavedValue& json, const GltfPart& part) {
    if (const GltfLink* link = link_marked_by(json, part)) return link->list == "nodes" ? link : nullptr;
    if (!is_record(json)) return nullptr;
    for (const auto& [key, member] : json.fields()) {
        if (const GltfLink* link = key != "extras" ? node_link_in(member, part) : nullptr) return link;
    }
    return nullptr;
}

std::set<const GltfLink*> PartWriter::reserve_numbers() {
    constexpr std::size_t highest_number = 1 << 24;
    std::set<const GltfLink*> numbered;
    const GltfPart* numbered_file = nullptr;
    for (const GltfPart* file : nodes_.files()) {
        for (const GltfLink& link : file->links) {
            if (link.list == "nodes" || !link.number) continue;
            const std::size_t number = link.number.value_or(0);
            if (numbered_file == nullptr) numbered_file = file;
            if (number >= highest_number || file != numbered_file) {
                losses_.note(
                    "several glTF files have unknown extensions; those of the later ones may now point at "
                    "the wrong things");
                continue;
            }
            numbered.insert(&link);
            output_.reserve(link.list, number);
            if (link.key != 0) reserved_.try_emplace({link.list, link.key}, number);
        }
    }
    return numbered;
}

void PartWriter::keep_entries_of_files() {
    const std::set<const GltfLink*> numbered = reserve_numbers();
    for (const bool takes_numbered : {true, false}) {
        for (const GltfPart* file : nodes_.files()) {
            for (const GltfLink& link : file->links) {
                if (!link.target || link.list == "nodes" || numbered.contains(&link) != takes_numbered)
                    continue;
                takes_numbered ? void(add_whole(link, link.number)) : void(index_text(link, {}));
            }
        }
    }
}

void PartWriter::write_keys(json::Writer& json) const {
    std::map<std::string, std::map<std::size_t, std::uint64_t>> keys;
    for (const auto& [entry, index] : indices_by_key_) keys[entry.first][index] = entry.second;
    for (std::size_t number = 0; const NodeNumbers::Entry& entry : nodes_.entries()) {
        const auto own = entry.node ? entry.node.try_get<const GltfNode>() : Ref<const GltfNode>{};
        if (const std::uint64_t key = own ? own->key : entry.carried != nullptr ? entry.carried->key : 0)
            keys["nodes"][number] = key;
        ++number;
    }
    if (keys.empty()) return;
    json.key("keys").object([&] {
        for (const auto& list : keys) {
            json.key(list.first).object([&] {
                for (const auto& [index, key] : list.second) json.key(std::to_string(index)).value(key);
            });
        }
    });
}

std::string PartWriter::index_text(const GltfLink& link, Node near) {
    if (link.list == "nodes") {
        if (const auto number = nodes_.find(link.key, near)) return std::to_string(*number);
        losses_.note("an extension refers to a node that is gone; an empty node in no scene takes its place");
        return std::to_string(nodes_.placeholder_for(link.key));
    }
    if (!has_identity(link.list)) return std::to_string(add_whole(link));
    const auto [known, is_new] = awaited_by_key_.try_emplace({link.list, link.key}, awaited_.size());
    if (is_new) awaited_.push_back(&link);
    if (!awaited_[known->second]->target) awaited_[known->second] = &link;
    return awaited_mark + std::to_string(known->second) + awaited_mark;
}

std::size_t PartWriter::add_whole(const GltfLink& link, Output::Place place) {
    if (!link.target) throw Error("a GltfLink into " + in_quotes(link.list) + " has no target");
    const GltfPart& part = *link.target;
    if (const auto known = wholes_.find(&part); known != wholes_.end() && !place) return known->second;

    SavedValue json = restore(&part);
    const std::string_view bytes = text_of_bytes(part.bytes);
    if (link.list == "bufferViews") return wholes_[&part] = output_.add_view(bytes, std::move(json), place);
    if (link.list == "accessors" && json.has(usage_key)) {
        const auto usage = static_cast<Usage>(json.take(usage_key).as<std::uint16_t>());
        return wholes_[&part] = output_.add_accessor(bytes, std::move(json), usage, scope_of(&part), place);
    }
    if (link.list == "images" && !json.has("uri")) {
        json["bufferView"] = output_.add_view(bytes);
        if (!json.has("mimeType")) json["mimeType"] = mime_type_of(part.bytes);
    }
    if (has_identity(link.list)) return wholes_[&part] = add(link.list, std::move(json), &part);
    return wholes_[&part] =
               output_.add(link.list, std::move(json), link.list == "accessors" ? scope_of(&part) : 0, place);
}

std::size_t PartWriter::add(std::string_view list, SavedValue entry, const GltfPart* part,
                            std::uint64_t scope) {
    const std::uint64_t key = part != nullptr ? part->key : 0;
    const auto reserved = reserved_.extract({std::string{list}, key});
    const std::size_t index = output_.add(list, std::move(entry), scope ^ key,
                                          reserved.empty() ? Output::Place{} : reserved.mapped());
    if (key != 0) indices_by_key_.try_emplace({std::string{list}, key}, index);
    return index;
}

void PartWriter::add_awaited() {
    while (awaited_indices_.size() < awaited_.size()) {
        const GltfLink& link = *awaited_[awaited_indices_.size()];
        const auto known = indices_by_key_.find({link.list, link.key});
        if (known == indices_by_key_.end() && !link.target)
            losses_.note("an extension refers to one of the " + printable(link.list) +
                         " that is gone, and now points at the first");
        awaited_indices_.push_back(known != indices_by_key_.end() ? known->second
                                   : link.target                  ? add_whole(link)
                                                                  : 0);
    }
}

std::string PartWriter::with_awaited_indices(std::string text) const {
    if (awaited_.empty()) return text;
    std::string whole;
    std::size_t done = 0;
    for (std::size_t start = 0; (start = text.find(awaited_mark, done)) != text.npos;) {
        const std::size_t end = text.find(awaited_mark, start + 1);
        whole.append(text, done, start - done) +=
            std::to_string(awaited_indices_.at(std::stoul(text.substr(start + 1, end - start - 1))));
        done = end + 1;
    }
    return whole.append(text, done);
}

}  // namespace bough::detail::gltf
