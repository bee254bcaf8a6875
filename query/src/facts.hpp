#pragma once

#include <bough/scenegraph/columnar/relation_table.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>

#include "closure.hpp"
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

    Facts(const Scene& frozen, const Program& program);

    /// Null for the hierarchy.
    const RelationTable* table(const Atom& atom) const { return tables_[atom.relation].get(); }
    AnyColumnView column(const TypeInfo& type) const { return scene.any_column(type); }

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

    const SceneView scene;

private:
    bool is_visible(Slot slot) const { return slot != no_slot && scene.row(slot) < scene.visible_rows(); }
    bool linked(const Atom& atom, Bindings row);
    bool leads_to(const Atom& atom, Slot a, Slot b);
    bool has_neighbour(const Atom& atom, Slot from, bool forward) const;
    void each_neighbour(const Atom& atom, Slot from, bool forward,
                        const std::function<void(Slot)>& use) const;
    void each_target(const Atom& atom, Slot from, bool forward, const std::function<void(Slot)>& use);
    Closure& closure(const Atom& atom);
    const std::vector<Slot>& leading_to_themselves(const Atom& atom);

    const Program& program_;
    std::vector<std::shared_ptr<const RelationTable>> tables_;

    // Kept, since row after row asks for the same.
    std::map<const Atom*, Closure> closures_;
    std::map<const Atom*, std::vector<Slot>> leading_to_themselves_;
};

}  // namespace bough::detail::query
