#pragma once

#include <bough/scenegraph/detail/relation_table.hpp>
#include <bough/scenegraph/detail/storage.hpp>

#include "program.hpp"

#include <map>

namespace bough::detail::query {

/// The slot of each variable in one row; `no_slot` is null.
struct Bindings {
    const Slot* first;
    std::size_t stride;

    Slot operator[](Var var) const { return first[static_cast<std::size_t>(var) * stride]; }
};

/// What a program's atoms ask about, in a scene that is frozen for one run.
class Facts {
public:
    using Found = std::function<void(Slot a, Slot b)>;

    Facts(const Storage& scene, const Program& program);

    /// Null for the hierarchy.
    const RelationTable* table(const Atom& atom) const { return tables_[atom.relation].get(); }
    const Column* column(const TypeInfo& type) const { return storage.find_column(type); }

    /// After this only `value` works, and an edit of a relation need not copy it.
    void release_tables() { tables_.clear(); }

    /// `no_slot` if that node has been destroyed.
    static Slot slot_of(const Given& given);

    /// All its variables must be bound.
    bool holds(const Atom& atom, Bindings row);

    /// Finds, once each, the values of its arguments for which a positive atom holds. Some must not be
    /// `bound`.
    void extend(const Atom& atom, Bindings row, VarSet bound, const Found& found);

    Value value(const Expression& expression, Bindings row) const;

    const Storage& storage;

private:
    /// The nodes that one can reach from another; kept, since the same is often asked for again.
    struct Reach {
        Slot from = no_slot;
        bool forward = true;
        std::vector<Slot> nodes;
        std::vector<bool> marks;
    };

    bool is_visible(Slot slot) const {
        return slot != no_slot && storage.tree.row(slot) < storage.visible_rows();
    }
    bool linked(const Atom& atom, Bindings row);
    bool leads_to(const Atom& atom, Slot a, Slot b);
    bool has_neighbour(const Atom& atom, Slot from, bool forward) const;
    void each_neighbour(const Atom& atom, Slot from, bool forward,
                        const std::function<void(Slot)>& use) const;
    void each_target(const Atom& atom, Slot from, bool forward, const std::function<void(Slot)>& use);
    const Reach& reach(const Atom& atom, Slot from, bool forward);

    const Program& program_;
    std::vector<std::shared_ptr<const RelationTable>> tables_;
    std::map<const Atom*, Reach> reaches_;
};

}  // namespace bough::detail::query
