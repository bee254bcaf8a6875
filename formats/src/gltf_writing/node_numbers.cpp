#include "node_numbers.hpp"

#include <bough/scenegraph/disabled.hpp>

#include "../scene/contents_writer.hpp"

#include <algorithm>
#include <ranges>

namespace bough::detail::gltf {

NodeNumbers::NodeNumbers(Node top, Losses& losses) {
    list_nodes(top);
    number_nodes(losses);
}

void NodeNumbers::list_nodes(Node top) {
    std::set<const GltfPart*> known;
    const auto note_file = [&](Node node) {
        const auto carried = node.try_get<const GltfNode>();
        if (carried && carried->file && known.insert(carried->file.get()).second)
            files_.push_back(carried->file.get());
    };
    for (Node above = top; above; above = above.parent()) note_file(above);

    scene_file::for_each_saved_node(top, [&](Node node) {
        const auto parent = places_.find(node.parent());
        const bool is_top = parent == places_.end();
        const bool is_below_one_off = is_top ? node != top && top.has<Disabled>() : parent->second.is_off;
        const std::size_t position = nodes_.size();
        places_.emplace(node, Place{position, position + 1, is_top ? position : parent->second.top,
                                    is_below_one_off || node.has<Disabled>()});
        nodes_.push_back(node);
        note_file(node);
        if (const auto carried = node.try_get<const GltfNode>(); carried && carried->key != 0)
            keyed_.emplace(carried->key, position);
    });
    for (const Node node : nodes_ | std::views::reverse) {
        if (const auto parent = places_.find(node.parent()); parent != places_.end())
            parent->second.end = std::max(parent->second.end, places_.at(node).end);
    }
}

std::map<std::uint64_t, std::size_t> NodeNumbers::pin_numbers(Losses& losses) {
    constexpr std::size_t most_gaps = 1 << 20;
    std::map<std::uint64_t, std::size_t> pinned;
    const auto pin = [&](std::uint64_t key, std::size_t wanted) {
        if (pinned.contains(key)) return;
        if (wanted <= nodes_.size() + most_gaps && (wanted >= entries_.size() || !entries_[wanted].is_taken))
            pinned[key] = take(wanted, {});
        else
            losses.note(
                "nodes of several glTF files had the same numbers, so an unknown extension may now point at "
                "the wrong ones");
    };
    for (const auto& [key, position] : keyed_) {
        if (const auto number = nodes_[position].get<const GltfNode>()->number) pin(key, *number);
    }
    for (const GltfPart* file : files_) {
        for (const GltfLink& link : file->links) {
            if (link.list == "nodes" && link.number) pin(link.key, *link.number);
        }
    }
    return pinned;
}

void NodeNumbers::number_nodes(Losses& losses) {
    std::map<std::uint64_t, std::size_t> pinned = pin_numbers(losses);
    const auto number = [&](std::uint64_t key, Entry entry) {
        const auto own = pinned.extract(key);
        return take(own.empty() ? std::nullopt : std::optional{own.mapped()}, std::move(entry));
    };
    for (const Node node : nodes_) {
        const auto carried = node.try_get<const GltfNode>();
        Place& place = places_.at(node);
        place.number = number(carried ? carried->key : 0, {node});
        if (place.top == place.position) tops_.push_back(place.number);
    }
    for (const GltfPart* file : files_) {
        for (const GltfLink& link : file->links) {
            if (link.list == "nodes" && link.target && !carried_.contains(link.key))
                carried_[link.key] = number(link.key, {{}, link.target.get()});
        }
    }
    placeholders_ = std::move(pinned);
}

std::size_t NodeNumbers::take(std::optional<std::size_t> wanted, Entry entry) {
    while (first_free_ < entries_.size() && entries_[first_free_].is_taken) ++first_free_;
    const std::size_t number = wanted.value_or(first_free_);
    entries_.resize(std::max(entries_.size(), number + 1));
    entry.is_taken = true;
    entries_[number] = std::move(entry);
    return number;
}

Node NodeNumbers::common_ancestor(const std::vector<Node>& nodes) const {
    const auto [first, last] =
        std::ranges::minmax(nodes, {}, [&](Node node) { return places_.at(node).position; });
    Node above = first;
    while (places_.at(above).end <= places_.at(last).position) above = above.parent();
    return above;
}

std::optional<std::size_t> NodeNumbers::find(std::uint64_t key, Node near) const {
    for (;; near = near.parent()) {
        const auto place = places_.find(near);
        const bool is_all = place == places_.end();
        const auto found = keyed_.lower_bound({key, is_all ? 0 : place->second.position});
        if (found != keyed_.end() && found->first == key && (is_all || found->second < place->second.end))
            return number_of(nodes_[found->second]);
        if (is_all) break;
    }
    const auto carried = carried_.find(key);
    return carried != carried_.end() ? std::optional{carried->second} : std::nullopt;
}

std::vector<Node> NodeNumbers::copies_of(std::uint64_t key) const {
    std::vector<Node> copies;
    for (auto each = keyed_.lower_bound({key, 0}); each != keyed_.end() && each->first == key; ++each)
        copies.push_back(nodes_[each->second]);
    return copies;
}

std::size_t NodeNumbers::placeholder_for(std::uint64_t key) {
    if (!placeholders_.contains(key)) placeholders_[key] = take({}, {});
    return placeholders_[key];
}

std::size_t NodeNumbers::add_stand_in(Node parent) {
    const std::size_t number = take({}, {.is_stand_in = true});
    entries_[number_of(parent)].stand_ins.push_back(number);
    return number;
}

void NodeNumbers::add_common_root() {
    if (tops_.size() > 1) tops_ = {take({}, {.is_stand_in = true, .stand_ins = tops_})};
}

}  // namespace bough::detail::gltf
