#pragma once

#include "identities.hpp"
#include "names.hpp"
#include "sibling_index.hpp"

namespace bough::detail {

/// What a scene's nodes and components are called.
struct Naming {
    explicit Naming(const Storage& storage) : siblings{storage.tree, names} {}

    /// Throws if the node is gone.
    static Naming& of(Node node) { return NodeAccess::storage(node).state<Naming>(); }

    /// Sorts living nodes by the order of their creation.
    std::pair<Identities::Serial, Row> birth_order(Node node) const {
        return {identities.birth(NodeAccess::slot(node)), NodeAccess::row(node)};
    }

    /// Calls `use` for the nodes in pre-order, each followed by those of its components that have an ID.
    template <class Use>
    void for_each_holder(const Storage& storage, const Use& use) const {
        for (Slot slot = root_slot; slot != no_slot; slot = storage.tree.next_below(root_slot, slot)) {
            use(Holder{slot});
            if (!identities.labels_components()) continue;
            for (const Column* column : storage.columns.around(storage.tree.row(slot))) {
                if (!identities.id_of({slot, column}).empty()) use(Holder{slot, column});
            }
        }
    }

    Names names;
    Identities identities;
    SiblingIndex siblings;
};

/// Takes away the holder's ID, and a component's name with it.
void release_label(Storage& storage, Holder holder);

}  // namespace bough::detail
