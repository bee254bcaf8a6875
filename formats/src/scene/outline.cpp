#include "outline.hpp"

#include <bough/framework/detail/suggestion.hpp>
#include <bough/framework/detail/text.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace bough::detail::scene_file {
namespace {

constexpr std::array<std::string_view, 4> root_keys{"id", "name", "components", "relations"};
constexpr std::array<std::string_view, 6> node_keys{"id",         "name",     "parent",
                                                    "components", "children", "relations"};

/// A key whose value is null counts as absent.
std::optional<json::Value> given(json::Value object, std::string_view key) {
    const std::optional<json::Value> value = object.find(key);
    return value && !value->is(json::Kind::null) ? value : std::nullopt;
}

std::vector<PathStep> steps_of(json::Value reference) {
    if (auto steps = parse_path(reference.string())) return std::move(*steps);
    reference.fail(in_quotes(reference.string()) +
                   R"( is not a path; one looks like /cart/wheel[1], with \ before any /, [ or \ in a name)");
}

}  // namespace

void require_known_keys(json::Value object, std::span<const std::string_view> known) {
    for (const json::Member& member : object.members()) {
        const std::string_view key = member.key.string();
        if (std::ranges::count(known, key) > 0) continue;
        Suggestion suggestion{key};
        for (const std::string_view name : known) suggestion.consider(name);
        const std::string choice = "; the keys here are " + join({known.begin(), known.end()}, ", ");
        member.key.fail("unknown key " + in_quotes(key) +
                        (suggestion.hint().empty() ? choice : suggestion.hint()));
    }
}

void Outline::read(json::Value file, const Limits& limits) {
    if (const auto described_root = given(file, "root")) {
        add_entry(*described_root, none);
    } else {
        entries_.push_back({file.first()});  // A key: it contains nothing.
    }

    std::vector<std::pair<json::Value, Index>> waiting;
    const auto add_waiting = [&](std::optional<json::Value> list, Index nested_in) {
        if (!list) return;
        if (size() - 1 + waiting.size() + list->size() > limits.nodes)
            list->fail("there are " + over_limit(limits, &Limits::nodes, "nodes"));
        const std::vector<json::Value> nodes = list->elements();
        for (const json::Value node : nodes | std::views::reverse) waiting.emplace_back(node, nested_in);
    };
    add_waiting(given(file, "nodes"), none);
    while (!waiting.empty()) {
        const auto [node, nested_in] = waiting.back();
        waiting.pop_back();
        add_entry(node, nested_in);
        add_waiting(given(node, "children"), static_cast<Index>(size() - 1));
    }
    link_parents();
    sort_into_pre_order();
}

void Outline::add_entry(json::Value value, Index nested_in) {
    const auto index = static_cast<Index>(size());
    Entry& entry = entries_.emplace_back(Entry{.value = value, .parent = nested_in});
    if (const auto name = given(value, "name")) entry.name = name->string();
    if (const auto id = given(value, "id")) {
        entry.id = id->string();
        const auto [first, is_new] = by_id_.emplace(entry.id, index);
        if (!is_new)
            id->fail("duplicate id " + in_quotes(entry.id) + ", first used at " +
                     entries_[first->second].value.place());
    }
    require_known_keys(value, index == root ? std::span<const std::string_view>{root_keys} : node_keys);
    if (const auto parent = given(value, "parent"); parent && nested_in != none) {
        parent->fail(R"(a node in "children" cannot also have a "parent")");
    }
}

void Outline::link_parents() {
    std::map<std::size_t, std::vector<Index>> by_path_length;
    for (Index index = 1; index < size(); ++index) {
        if (entries_[index].parent != none) continue;
        const std::optional<json::Value> parent = given(entries_[index].value, "parent");
        if (parent && parent->string().starts_with('/')) {
            by_path_length[steps_of(*parent).size()].push_back(index);
        } else {
            entries_[index].parent = parent ? resolve_id_or_name(*parent) : root;
        }
    }
    // A path of n steps passes only through nodes whose own parents have shorter paths.
    for (const auto& [length, nodes] : by_path_length) {
        for (const Index index : nodes) {
            entries_[index].parent = resolve_path(entries_[index].value.at("parent"));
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
    while (!given(entries_[start].value, "parent")) start = entries_[start].parent;

    std::vector<std::string> members{describe(start)};
    for (Index index = entries_[start].parent; index != start; index = entries_[index].parent) {
        members.push_back(members.size() < most_listed ? describe(index) : "...");
        if (members.size() > most_listed) break;
    }
    members.push_back(describe(start));
    entries_[start].value.at("parent").fail("the parents form a cycle: " + join(members, " is under "));
}

Outline::Index Outline::resolve(json::Value reference) {
    return reference.string().starts_with('/') ? resolve_path(reference) : resolve_id_or_name(reference);
}

Outline::Index Outline::resolve_path(json::Value reference) {
    if (!std::exchange(children_indexed_, true)) {
        for (Index index = 1; index < size(); ++index) {
            if (entries_[index].parent != none) index_child(index);
        }
    }
    Index index = root;
    for (const PathStep& step : steps_of(reference)) {
        const auto namesakes = children_.find({index, step.name});
        if (namesakes == children_.end() || step.rank >= namesakes->second.size())
            refuse_unknown(reference, step.name);
        index = namesakes->second[step.rank];
    }
    return index;
}

Outline::Index Outline::resolve_id_or_name(json::Value reference) {
    const std::string_view text = reference.string();
    if (const auto found = by_id_.find(text); found != by_id_.end()) return found->second;
    if (by_name_.empty()) {
        for (Index index = 0; index < size(); ++index) {
            const auto [place, is_new] = by_name_.emplace(entries_[index].name, index);
            if (!is_new) place->second = none;
        }
    }
    const auto found = by_name_.find(text);
    if (found == by_name_.end() || text.empty()) refuse_unknown(reference, text);
    if (found->second == none) {
        reference.fail(in_quotes(text) +
                       " is ambiguous: more than one node has that name; use a path or an id");
    }
    return found->second;
}

void Outline::index_child(Index child) {
    Namesakes& namesakes = children_[{entries_[child].parent, entries_[child].name}];
    namesakes.insert(std::ranges::upper_bound(namesakes, child), child);
}

void Outline::refuse_unknown(json::Value reference, std::string_view name) const {
    const bool is_path = reference.string().starts_with('/');
    Suggestion suggestion{name};
    for (const Entry& entry : entries_) {
        if (entry.value.contains(reference) && entry.name == name) {
            reference.fail("no node at " + in_quotes(reference.string()) +
                           "; a path through the node itself would make a cycle");
        }
        suggestion.consider(entry.name);
        suggestion.consider(entry.id);
    }
    reference.fail((is_path ? "no node at " : "no node has the id or name ") + in_quotes(reference.string()) +
                   suggestion.hint());
}

std::string Outline::describe(Index index) const {
    const Entry& entry = entries_[index];
    if (index == root) return "the root";
    if (entry.name.empty() && entry.id.empty()) return "node number " + std::to_string(index);
    return "node " + in_quotes(entry.name.empty() ? entry.id : entry.name);
}

Outline::Index Outline::node_around(json::Value value) const {
    for (auto index = static_cast<Index>(size()); index-- > 0;) {
        if (entries_[index].value.is(json::Kind::object) && entries_[index].value.contains(value))
            return index;
    }
    return none;
}

}  // namespace bough::detail::scene_file
