#include "extras.hpp"

#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

namespace bough::detail::gltf {

std::optional<json::Value> own_extras(json::Value owner) {
    const std::optional<json::Value> extras = owner.find("extras");
    const std::optional<json::Value> own =
        extras && extras->is(json::Kind::object) ? extras->find("bough") : std::nullopt;
    return own && own->is(json::Kind::object) ? own : std::nullopt;
}

Extras::Extras(json::Value file, const Table& nodes, const std::vector<Hierarchy::Index>& order, Node under,
               Node holder, SubtreeBuilder& builder, const LoadOptions& options)
    : file_{own_extras(file)}, nodes_{nodes}, order_{order}, under_{under}, root_{holder} {
    if (!file_) file_ = own_extras(file.at("asset"));  // If the file's own extras are no object.
    if (!file_) return;
    own_.resize(nodes.size());
    for (const Hierarchy::Index index : order) own_[index] = own_extras(nodes[index]);
    if (const auto displaced = file_->find("nodes")) {  // For those whose extras are no object.
        for (const auto& [key, value] : displaced->members()) {
            const std::optional<std::uint64_t> index = parse_number<std::uint64_t>(key.string());
            if (index && *index < own_.size() && !own_[*index]) own_[*index] = value;
        }
    }
    auto& contents = contents_.emplace(*file_, under, builder, options,
                                       [this](json::Value reference) { return resolve(reference); });
    const auto never = [](std::string_view /*id*/) { return false; };  // An editor may have copied nodes.
    if (const auto root = file_->find("root")) contents.reserve_ids(*root, never);
    for (const Hierarchy::Index index : order) {
        if (const auto given = own_[index]) contents.reserve_ids(*given, never);
    }
    if (!holder) root_ = contents.place_root();
}

std::optional<json::Value> Extras::part(Hierarchy::Index index, std::string_view key) const {
    const std::optional<json::Value> given = file_ ? own_[index] : std::nullopt;
    return given ? given->find(key) : std::nullopt;
}

bool Extras::wants(Hierarchy::Index index, std::string_view component) const {
    const std::optional<json::Value> lacks = part(index, "lacks");
    return !lacks || std::ranges::none_of(lacks->elements(),
                                          [&](json::Value name) { return name.string() == component; });
}

std::string Extras::id_of(Hierarchy::Index index) const {
    const std::optional<json::Value> id = part(index, "id");
    return id ? std::string{id->string()} : "gltf:" + std::to_string(index);
}

bool Extras::has_transform(Hierarchy::Index index) const {
    const std::optional<json::Value> given = part(index, "transform");
    if (!given || given->boolean()) return true;
    const json::Value node = nodes_[index];  // An editor may have moved it since.
    return node.find("matrix") || node.find("translation") || node.find("rotation") || node.find("scale");
}

void Extras::read_into(const std::vector<Node>& built) {
    if (!file_ || !contents_) return;
    built_ = &built;
    if (const auto root = file_->find("root"); root && root_) contents_->read(*root, root_);
    for (const Hierarchy::Index index : order_) {
        if (const auto given = own_[index]; given && !is_stand_in(index))
            contents_->read(*given, built[index]);
    }
    contents_->finish();
}

Node Extras::resolve(json::Value reference) {
    if (reference.string() == "/") return top();
    if (by_id_.empty()) {
        for (const Hierarchy::Index index : order_) by_id_.emplace(id_of(index), (*built_)[index]);
    }
    const auto found = by_id_.find(std::string{reference.string()});
    if (found == by_id_.end()) reference.fail("no node has the id " + in_quotes(reference.string()));
    return found->second;
}

}  // namespace bough::detail::gltf
