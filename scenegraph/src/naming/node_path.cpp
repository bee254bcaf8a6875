#include <bough/scenegraph/node_path.hpp>

#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "naming.hpp"

#include <charconv>
#include <limits>
#include <ranges>

namespace bough {
namespace {

using namespace detail;

constexpr std::string_view escaped = "/[\\";

/// Reads one step off the front of `text`, up to its `/`.
std::optional<PathStep> take_step(std::string_view& text) {
    PathStep step;
    for (; !text.empty() && text[0] != '/' && text[0] != '['; text.remove_prefix(1)) {
        if (text[0] == '\\') {
            text.remove_prefix(1);
            if (text.empty() || escaped.find(text[0]) == escaped.npos) return std::nullopt;
        }
        step.name += text[0];
    }
    if (!text.starts_with('[')) return step.name.empty() ? std::nullopt : std::optional{step};

    const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), step.rank);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    if (error != std::errc{} || !text.starts_with(']')) return std::nullopt;
    text.remove_prefix(1);
    return step;
}

std::string path_of(Node node, std::size_t most_steps) {
    Storage& storage = NodeAccess::storage(node);
    auto& naming = storage.state<Naming>();
    std::vector<Slot> slots;
    Slot slot = NodeAccess::slot(node);
    for (; slot != root_slot && slots.size() < most_steps; slot = storage.tree.parent(slot))
        slots.push_back(slot);

    std::string path = slot == root_slot ? "" : "...";
    for (const Slot step : slots | std::views::reverse) {
        path += '/' + step_text(naming.names.of(step), naming.siblings.rank_of(step));
    }
    return path.empty() ? "/" : path;
}

}  // namespace

std::optional<std::vector<PathStep>> parse_path(std::string_view path) {
    std::vector<PathStep> steps;
    if (path == "/") return steps;
    if (path.starts_with('/')) path.remove_prefix(1);
    while (std::optional<PathStep> step = take_step(path)) {
        steps.push_back(std::move(*step));
        if (path.empty()) return steps;
        if (!path.starts_with('/')) break;
        path.remove_prefix(1);
    }
    return std::nullopt;
}

std::string step_text(std::string_view name, std::size_t rank) {
    std::string text;
    for (const char letter : name) {
        if (escaped.find(letter) != escaped.npos) text += '\\';
        text += letter;
    }
    if (rank > 0 || name.empty()) text += '[' + std::to_string(rank) + ']';
    return text;
}

std::string Node::path() const { return path_of(*this, std::numeric_limits<std::size_t>::max()); }

std::string to_string(Node node) {
    constexpr std::size_t most_steps = 24;
    return node ? path_of(node, most_steps) : "null";
}

Node Node::find(std::string_view path) const {
    Storage& storage = NodeAccess::storage(*this);
    const auto steps = parse_path(path);
    if (!steps) return {};
    Slot slot = path.starts_with('/') ? root_slot : slot_;
    for (const PathStep& step : *steps) {
        slot = storage.state<Naming>().siblings.find(slot, step.name, step.rank);
        if (slot == no_slot) break;
    }
    return NodeAccess::make(storage, slot);
}

}  // namespace bough
