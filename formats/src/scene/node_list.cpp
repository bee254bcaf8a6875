#include "node_list.hpp"

#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include <algorithm>
#include <array>
#include <ranges>

namespace bough::detail::scene_file {
namespace {

constexpr std::array<std::string_view, 5> file_keys{"bough", "root", "nodes", "shared", "types"};
constexpr std::array<std::string_view, 4> root_keys{"id", "name", "components", "relations"};
constexpr std::array<std::string_view, 6> node_keys{"id",         "name",     "parent",
                                                    "components", "children", "relations"};

/// A key whose value is null counts as absent.
std::optional<json::Value> given(json::Value object, std::string_view key) {
    const std::optional<json::Value> value = object.find(key);
    return value && !value->is(json::Kind::null) ? value : std::nullopt;
}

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

}  // namespace

void NodeList::read(json::Value file, const Limits& limits) {
    require_known_keys(file, file_keys);
    if (const auto root = given(file, "root")) {
        add(*root, Outline::none);
    } else {
        outline.add();
        values.push_back(file.first());  // A key: it contains nothing.
    }

    std::vector<std::pair<json::Value, Outline::Index>> waiting;
    const auto add_waiting = [&](std::optional<json::Value> list, Outline::Index nested_in) {
        if (!list) return;
        if (values.size() - 1 + waiting.size() + list->size() > limits.nodes)
            list->fail("there are " + limits.exceeded(&Limits::nodes, "nodes"));
        const std::vector<json::Value> nodes = list->elements();
        for (const json::Value node : nodes | std::views::reverse) waiting.emplace_back(node, nested_in);
    };
    add_waiting(given(file, "nodes"), Outline::none);
    while (!waiting.empty()) {
        const auto [node, nested_in] = waiting.back();
        waiting.pop_back();
        add(node, nested_in);
        add_waiting(given(node, "children"), static_cast<Outline::Index>(values.size() - 1));
    }

    try {
        outline.link([&](Outline::Index index) { return values[index].place(); });
    } catch (const Outline::Fault& fault) {
        values[fault.index].at(fault.key).fail(fault.what());
    }
}

void NodeList::add(json::Value node, Outline::Index nested_in) {
    const bool is_root = values.empty();
    values.push_back(node);
    Outline::Entry& entry = outline.add();
    entry.parent = nested_in;
    if (const auto name = given(node, "name")) entry.name = name->string();
    if (const auto id = given(node, "id")) entry.id = id->string();
    require_known_keys(node, is_root ? std::span<const std::string_view>{root_keys} : node_keys);
    if (const auto parent = given(node, "parent")) {
        if (nested_in != Outline::none) parent->fail(R"(a node in "children" cannot also have a "parent")");
        entry.parent_reference = parent->string();
    }
}

std::string NodeList::context_of(json::Value value, json::Value file) const {
    const auto innermost = std::ranges::find_if(values | std::views::reverse, [&](json::Value node) {
        return node.is(json::Kind::object) && node.contains(value);
    });
    const bool is_in_node = innermost != values.rend();
    std::string path = (is_in_node ? *innermost : file).path_to(value);
    for (const std::string_view prefix : {"components.", "relations."}) {
        if (path.starts_with(prefix)) path.erase(0, prefix.size());
    }
    if (!path.empty()) path += ": ";
    if (!is_in_node) return path;
    return outline.describe(static_cast<Outline::Index>(values.rend() - innermost - 1)) + ": " + path;
}

}  // namespace bough::detail::scene_file
