#include "outline.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include <algorithm>
#include <map>

namespace bough::detail::scene_file {
namespace {

std::vector<PathStep> steps_of(std::string_view reference) {
    if (auto steps = parse_path(reference)) return std::move(*steps);
    throw Error(in_quotes(reference) +
                R"( is not a path; one looks like /cart/wheel[1], with \ before any /, [ or \ in a name)");
}

/// Runs a step that may throw an Error, and blames that on the node's `parent`.
template <class Step>
auto at_parent_of(Outline::Index index, Step step) {
    try {
        return step();
    } catch (const Error& error) {
        throw Outline::Fault{index, "parent", error.what()};
    }
}

}  // namespace

void Outline::link(const std::function<std::string(Index)>& place_of) {
    index_ids(place_of);
    link_parents();
    sort_into_pre_order();
}

void Outline::index_ids(const std::function<std::string(Index)>& place_of) {
    for (Index index = 0; index < size(); ++index) {
        const std::optional<std::string_view> id = entries_[index].id;
        if (!id) continue;
        if (const auto [first, is_new] = by_id_.emplace(*id, index); !is_new)
            throw Fault{index, "id",
                        "duplicate id " + in_quotes(*id) + ", first used at " + place_of(first->second)};
    }
}

void Outline::link_parents() {
    std::map<std::size_t, std::vector<Index>> by_path_length;
    for (Index index = 1; index < size(); ++index) {
        Entry& entry = entries_[index];
        if (entry.parent != none) continue;
        if (!entry.parent_reference) {
            entry.parent = root;
        } else if (const std::string_view parent = *entry.parent_reference; parent.starts_with('/')) {
            by_path_length[at_parent_of(index, [&] { return steps_of(parent).size(); })].push_back(index);
        } else {
            entry.parent = at_parent_of(index, [&] { return resolve_id_or_name(parent, index); });
        }
    }
    // A path of n steps passes only through nodes whose own parents have shorter paths.
    for (const auto& [length, children] : by_path_length) {
        for (const Index index : children) {
            Entry& entry = entries_[index];
            const std::string_view path = entry.parent_reference.value_or("");
            entry.parent = at_parent_of(index, [&] { return resolve_path(path, index); });
            index_child(index);
        }
    }
}

void Outline::sort_into_pre_order() {
    std::vector<Index> first_child(size(), none);
    std::vector<Index> next_sibling(size(), none);
    for (auto index = static_cast<Index>(size() - 1); index > root; --index) {
        next_sibling[index] = std::exchange(first_child[entries_[index].parent], index);
    }
    std::vector<bool> reached(size());
    for (std::vector<Index> waiting{first_child[root]}; !waiting.empty();) {
        const Index index = waiting.back();
        waiting.pop_back();
        if (index == none) continue;
        reached[index] = true;
        pre_order_.push_back(index);
        waiting.insert(waiting.end(), {next_sibling[index], first_child[index]});
    }
    for (Index index = 1; index < size(); ++index) {
        if (!reached[index]) refuse_cycle(index);
    }
}

void Outline::refuse_cycle(Index start) const {
    constexpr std::size_t most_listed = 8;
    std::vector<bool> seen(size());
    for (; !seen[start]; start = entries_[start].parent) seen[start] = true;
    while (!entries_[start].parent_reference) start = entries_[start].parent;

    std::vector<std::string> members{describe(start)};
    for (Index index = entries_[start].parent; index != start; index = entries_[index].parent) {
        members.push_back(members.size() < most_listed ? describe(index) : "...");
        if (members.size() > most_listed) break;
    }
    members.push_back(describe(start));
    throw Fault{start, "parent", "the parents form a cycle: " + join(members, " is under ")};
}

std::vector<Node> Outline::create_nodes(SubtreeBuilder& builder, Node top) const {
    std::vector<Node> nodes(size(), top);
    for (const Index index : pre_order_) {
        const Entry& entry = entries_[index];
        nodes[index] = builder.create(nodes[entry.parent], entry.name, entry.id.value_or(""));
    }
    return nodes;
}

Outline::Index Outline::resolve(std::string_view reference) {
    return reference.starts_with('/') ? resolve_path(reference, none) : resolve_id_or_name(reference, none);
}

Outline::Index Outline::resolve_path(std::string_view reference, Index child) {
    if (!std::exchange(children_indexed_, true)) {
        for (Index index = 1; index < size(); ++index) {
            if (entries_[index].parent != none) index_child(index);
        }
    }
    Index index = root;
    for (const PathStep& step : steps_of(reference)) {
        const auto namesakes = children_.find({index, step.name});
        if (namesakes == children_.end() || step.rank >= namesakes->second.size())
            refuse_unknown(reference, step.name, child);
        index = namesakes->second[step.rank];
    }
    return index;
}

Outline::Index Outline::resolve_id_or_name(std::string_view reference, Index child) {
    if (const auto found = by_id_.find(reference); found != by_id_.end()) return found->second;
    if (by_name_.empty()) {
        for (Index index = 0; index < size(); ++index) {
            const auto [place, is_new] = by_name_.emplace(entries_[index].name, index);
            if (!is_new) place->second = none;
        }
    }
    const auto found = by_name_.find(reference);
    if (found == by_name_.end() || reference.empty()) refuse_unknown(reference, reference, child);
    if (found->second == none) {
        throw Error(in_quotes(reference) +
                    " is ambiguous: more than one node has that name; use a path or an id");
    }
    return found->second;
}

void Outline::index_child(Index child) {
    Namesakes& namesakes = children_[{entries_[child].parent, entries_[child].name}];
    namesakes.insert(std::ranges::upper_bound(namesakes, child), child);
}

void Outline::refuse_unknown(std::string_view reference, std::string_view name, Index child) const {
    if (child != none && entries_[child].name == name)
        throw Error("no node at " + in_quotes(reference) +
                    "; a path through the node itself would make a cycle");
    Suggestion suggestion{name};
    for (const Entry& entry : entries_) {
        suggestion.consider(entry.name);
        suggestion.consider(entry.id.value_or(""));
    }
    throw Error((reference.starts_with('/') ? "no node at " : "no node has the id or name ") +
                in_quotes(reference) + suggestion.hint());
}

std::string Outline::describe(Index index) const {
    const Entry& entry = entries_[index];
    if (index == root) return "the root";
    const std::string_view label = entry.name.empty() ? entry.id.value_or("") : entry.name;
    return label.empty() ? "node number " + std::to_string(index) : "node " + in_quotes(label);
}

}  // namespace bough::detail::scene_file
