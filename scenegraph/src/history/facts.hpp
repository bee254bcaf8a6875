// A scene's state as tables of small facts, and a change as the facts that differ.
//
// A node that is destroyed and brought back gets a new handle, so its facts are kept under a key: its first.
#pragma once

#include "kept_value.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <optional>

namespace bough::detail {

/// Which fact: one about a node itself, or about its component or its links of some type.
struct FactKey {
    Node node;
    std::uint32_t type = 0;  ///< An index into the types, or the relations, that the history has met.

    bool operator==(const FactKey&) const = default;
    friend std::size_t hash_value(const FactKey& key) {
        return boost::hash_value(std::pair{NodeAccess::key(key.node), key.type});
    }
};

using FactKeys = boost::unordered_flat_set<FactKey>;

struct LabelFact {
    std::string name;
    std::string id;

    bool operator==(const LabelFact&) const = default;
};

struct PlaceFact {
    Node parent;
    Node previous;
    Node next;
    LabelFact label;
    std::uint64_t birth = 0;

    bool operator==(const PlaceFact&) const = default;
};

/// The keys of a node's targets, of which there is at least one.
using LinksFact = std::vector<Node>;

/// One fact as it is on the other side of a step. Exchanging it with the table's undoes the step, or redoes
/// it.
template <class Fact>
struct FactChange {
    FactKey key;
    std::optional<Fact> other;
};

template <class Fact>
class FactTable {
public:
    const Fact* find(const FactKey& key) const {
        const auto found = facts_.find(key);
        return found != facts_.end() ? &found->second : nullptr;
    }

    void exchange(const FactKey& key, std::optional<Fact>& other) {
        const auto found = facts_.find(key);
        if (found != facts_.end()) forget_targets(key, found->second);
        if (other) for_each_target(*other, [&](Node target) { pointing_to_[target].insert(key); });

        if (found != facts_.end() && other) {
            std::swap(found->second, *other);
        } else if (found != facts_.end()) {
            other = std::move(found->second);
            facts_.erase(found);
        } else if (other) {
            facts_.emplace(key, std::move(*other));
            other.reset();
        }
    }

    /// The keys of the facts that point to a node. They change when it goes, and the feed does not say so.
    const FactKeys* pointing_to(Node key) const {
        const auto found = pointing_to_.find(key);
        return found != pointing_to_.end() ? &found->second : nullptr;
    }

    /// Of all of them, for when the feed cannot be relied on.
    template <class Use>
    void for_each_key(Use use) const {
        for (const auto& [key, fact] : facts_) use(key);
    }

    /// With room for a quarter more, so that an early step need not pay for growing.
    void reserve(std::size_t count) { facts_.reserve(count + count / 4); }

private:
    template <class Use>
    static void for_each_target([[maybe_unused]] const Fact& fact, [[maybe_unused]] Use use) {
        if constexpr (std::is_same_v<Fact, KeptValue>) {
            for (const KeptValue::Target& target : fact.targets()) use(target.key);
        } else if constexpr (std::is_same_v<Fact, LinksFact>) {
            for (const Node target : fact) use(target);
        }
    }

    void forget_targets(const FactKey& key, const Fact& fact) {
        for_each_target(fact, [&](Node target) {
            const auto pointers = pointing_to_.find(target);
            if (pointers != pointing_to_.end() && pointers->second.erase(key) > 0 && pointers->second.empty())
                pointing_to_.erase(pointers);
        });
    }

    boost::unordered_flat_map<FactKey, Fact> facts_;
    boost::unordered_flat_map<Node, FactKeys, std::hash<Node>> pointing_to_;
};

/// Each list is in the order in which the changes were noticed, and may have a key more than once.
struct SceneDelta {
    std::vector<FactChange<PlaceFact>> places;
    std::vector<FactChange<KeptValue>> values;
    std::vector<FactChange<LabelFact>> labels;  ///< Of components.
    std::vector<FactChange<LinksFact>> links;

    /// The nodes that were put somewhere. The others kept their order, although their neighbours may have
    /// changed.
    std::vector<Node> moved;

    bool empty() const { return places.empty() && values.empty() && labels.empty() && links.empty(); }
    void clear();
    std::size_t bytes() const;
    void shrink_to_fit();
};

}  // namespace bough::detail
