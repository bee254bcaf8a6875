#include "pairing.hpp"

#include <bough/scenegraph/scene.hpp>

#include <set>

namespace bough::detail {
namespace {

// An empty key pairs with nothing.
std::string chosen_id_key(Node node) { return Pairing::is_automatic(node.id()) ? "" : node.id(); }
std::string id_and_name_key(Node node) { return node.id() + '/' + node.name(); }
std::string any_name_key(Node node) { return '/' + node.name(); }
std::string given_name_key(Node node) { return node.name(); }

bool have_other_ids(Node before, Node after) {
    return !chosen_id_key(before).empty() && !chosen_id_key(after).empty() && before.id() != after.id();
}

}  // namespace

Pairing::Pairing(Node before, Node after) {
    const NodeRange befores = before.descendants();
    const NodeRange afters = after.descendants();
    pair(before, after);
    pair_by(chosen_id_key, befores, afters, true);
    pair_children();

    for (const Key moved : {id_and_name_key, given_name_key}) {
        pair_by(moved, befores, afters, true);
        pair_children();
    }
    for (const Node old : befores) {
        const Node renamed = later(old) ? Node{} : after.scene().find_id(old.id());
        if (!renamed || earlier(renamed) || !renamed.parent() || renamed.parent() != later(old.parent()))
            continue;
        pair(old, renamed);
        pair_children();
    }
}

Node Pairing::later(Node before) const {
    const auto found = later_.find(before);
    return found != later_.end() ? found->second : Node{};
}

Node Pairing::earlier(Node after) const {
    const auto found = earlier_.find(after);
    return found != earlier_.end() ? found->second : Node{};
}

void Pairing::pair(Node before, Node after) {
    later_.emplace(before, after);
    earlier_.emplace(after, before);
    if (before.first_child() && after.first_child()) unopened_.push_back(before);
}

void Pairing::pair_children() {
    while (!unopened_.empty()) {
        const NodeRange befores = unopened_.back().children();
        const NodeRange afters = later(unopened_.back()).children();
        unopened_.pop_back();
        // In a typed file IDs are positions. They say who is who only if they have not all shifted.
        const auto ids_of = [](const NodeRange& nodes) {
            std::set<std::string> ids;
            for (const Node node : nodes) ids.insert(id_and_name_key(node));
            return ids;
        };
        if (befores.size() != afters.size() || ids_of(befores) == ids_of(afters))
            pair_by(id_and_name_key, befores, afters, true);
        pair_by(any_name_key, befores, afters, false);
    }
}

void Pairing::pair_by(Key key, const NodeRange& befores, const NodeRange& afters, bool only_unique) {
    struct Rivals {
        std::vector<Node> befores;
        std::vector<Node> afters;
    };
    std::unordered_map<std::string, std::size_t> places;
    std::vector<Rivals> groups;
    for (const Node node : befores) {
        if (later(node) || key(node).empty()) continue;
        const auto [place, is_new] = places.try_emplace(key(node), groups.size());
        (is_new ? groups.emplace_back() : groups[place->second]).befores.push_back(node);
    }
    for (const Node node : afters) {
        const auto place = groups.empty() || earlier(node) ? places.end() : places.find(key(node));
        if (place != places.end()) groups[place->second].afters.push_back(node);
    }
    for (const Rivals& group : groups) {
        if (only_unique && (group.befores.size() != 1 || group.afters.size() != 1)) continue;
        for (std::size_t i = 0; i < std::min(group.befores.size(), group.afters.size()); ++i) {
            if (!have_other_ids(group.befores[i], group.afters[i])) pair(group.befores[i], group.afters[i]);
        }
    }
}

}  // namespace bough::detail
