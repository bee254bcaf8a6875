#pragma once

#include <bough/scenegraph/detail/traversal/filter.hpp>
#include <bough/scenegraph/detail/traversal/visit_plan.hpp>

namespace bough::detail {

/// What a walk does at the node on which the cursor stands.
class Steps {
public:
    Steps(System& system, Cursor& cursor) : system_{system}, cursor_{cursor} {}
    virtual ~Steps() = default;

    void enter() const;
    virtual void accept() const = 0;
    void leave() const;

protected:
    System& system_;
    Cursor& cursor_;
};

/// Has each of the node's components accept a Visitor.
class VisitorSteps final : public Steps {
public:
    VisitorSteps(System& system, Cursor& cursor, std::span<const VisitPlan::Item> items,
                 bool visible_only = true)
        : Steps{system, cursor}, items_{items}, visible_only_{visible_only} {}

    void accept() const override;

private:
    std::span<const VisitPlan::Item> items_;
    bool visible_only_;
};

/// Has an EntitySystem process the node, if that passes its filter.
class EntitySteps final : public Steps {
public:
    EntitySteps(System& system, Cursor& cursor, const Filter& filter)
        : Steps{system, cursor}, filter_{filter} {}

    void accept() const override;

private:
    const Filter& filter_;
};

/// Takes the steps at each node, in the traversal's order, by the quickest walk that there is for it.
void walk_quickly(Traversal& traversal, const Steps& steps);

}  // namespace bough::detail
