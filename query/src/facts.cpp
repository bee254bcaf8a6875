#include "facts.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/field_value.hpp>
#include <bough/scenegraph/type_definitions.hpp>

#include "comparing.hpp"

namespace bough::detail::query {

Facts::Facts(const Scene& frozen, const Program& program) : scene{frozen}, program_{program} {
    for (const std::string& name : program.relations)
        tables_.push_back(name == child_of ? nullptr : relation_snapshot(frozen, name));
}

Slot Facts::slot_of(const Given& given) {
    const Node node = std::get<Node>(given.value);
    return node ? columnar::slot_of(node) : no_slot;
}

bool Facts::holds(const Atom& atom, Bindings row) {
    if (atom.kind == Atom::Kind::comparison)
        return atom.negated != satisfies(value(atom.left, row), atom.comparison, value(atom.right, row));
    if (atom.kind == Atom::Kind::relation) return atom.negated != linked(atom, row);
    const AnyColumnView components = column(*atom.type);
    if (atom.a == no_var)
        return atom.negated != (components.next_shown(0, scene.visible_rows()) != scene.visible_rows());
    return atom.negated != (row[atom.a] != no_slot && components.shows(scene.row(row[atom.a])));
}

void Facts::extend(const Atom& atom, Bindings row, VarSet bound, const Found& found) {
    if (atom.kind == Atom::Kind::type) {
        const AnyColumnView components = column(*atom.type);
        const Row end = scene.visible_rows();
        for (Row at = 0; at < end && (at = components.next_shown(at, end)) < end; ++at)
            found(scene.slot(at), no_slot);
    } else if ((bound & set_of(atom.a)) != 0) {
        each_target(atom, row[atom.a], true, [&](Slot b) { found(row[atom.a], b); });
    } else if ((bound & set_of(atom.b)) != 0) {
        each_target(atom, row[atom.b], false, [&](Slot a) { found(a, row[atom.b]); });
    } else if (atom.a == atom.b) {
        for (const Slot slot : leading_to_themselves(atom)) found(slot, slot);
    } else {
        for (Slot slot = 0, end = scene.slot_count(); slot < end; ++slot) {
            if (!has_neighbour(atom, slot, atom.a != no_var)) continue;
            if (atom.a != no_var && atom.b != no_var) {
                each_target(atom, slot, true, [&](Slot b) { found(slot, b); });
            } else {
                found(slot, slot);
            }
        }
    }
}

Value Facts::value(const Expression& expression, Bindings row) const {
    if (expression.kind == Expression::Kind::given) return program_.givens[expression.given].value;
    const Slot slot = row[expression.var];
    if (slot == no_slot) return {};
    const Node node = scene.node(slot);
    if (expression.kind == Expression::Kind::variable) return node;
    if (expression.kind != Expression::Kind::field)
        return expression.kind == Expression::Kind::name ? node.name() : node.id();

    const AnyColumnView components = column(*expression.component);
    if (!components.shows(scene.row(slot))) return {};
    const bool is_flag = expression.field.shape->kind == Shape::Kind::record;
    return is_flag ? Value{true} : value_of(expression.field, components.data(scene.row(slot)));
}

bool Facts::linked(const Atom& atom, Bindings row) {
    if (atom.a != no_var && atom.b != no_var) return leads_to(atom, row[atom.a], row[atom.b]);
    if (atom.a != no_var || atom.b != no_var)
        return has_neighbour(atom, row[std::max(atom.a, atom.b)], atom.a != no_var);
    if (table(atom) != nullptr) return table(atom)->size() > 0;
    for (Slot slot = 0; slot < scene.slot_count(); ++slot) {
        if (has_neighbour(atom, slot, true)) return true;
    }
    return false;
}

bool Facts::leads_to(const Atom& atom, Slot a, Slot b) {
    if (!is_visible(a) || !is_visible(b)) return false;
    if (table(atom) == nullptr && !atom.transitive) return b != root_slot && scene.parent(a) == b;
    if (!atom.transitive) return table(atom)->forward().contains(a, b);
    if (table(atom) == nullptr && a == b) return false;
    return closure(atom).leads_to(a, b);
}

bool Facts::has_neighbour(const Atom& atom, Slot from, bool forward) const {
    if (const RelationTable* links = table(atom))
        return (forward ? links->forward() : links->backward()).head(from) != no_slot;
    if (from == root_slot || !is_visible(from)) return false;
    return forward ? scene.parent(from) != root_slot : is_visible(scene.first_child(from));
}

void Facts::each_neighbour(const Atom& atom, Slot from, bool forward,
                           const std::function<void(Slot)>& use) const {
    if (!has_neighbour(atom, from, forward)) return;
    if (const RelationTable* links = table(atom)) {
        for (const Slot slot : (forward ? links->forward() : links->backward()).neighbours(from)) {
            if (slot != no_slot) use(slot);
        }
    } else if (forward) {
        use(scene.parent(from));
    } else {
        for (Slot child = scene.first_child(from); is_visible(child); child = scene.next_sibling(child))
            use(child);
    }
}

void Facts::each_target(const Atom& atom, Slot from, bool forward, const std::function<void(Slot)>& use) {
    if (!atom.transitive) return each_neighbour(atom, from, forward, use);
    for (const Slot slot : closure(atom).reached_from(from, forward)) use(slot);
}

Closure& Facts::closure(const Atom& atom) {
    if (const auto known = closures_.find(&atom); known != closures_.end()) return known->second;
    const auto links = [this, &atom](Slot from, bool forward, const std::function<void(Slot)>& use) {
        each_neighbour(atom, from, forward, use);
    };
    return closures_.try_emplace(&atom, Graph{scene.slot_count(), links}).first->second;
}

const std::vector<Slot>& Facts::leading_to_themselves(const Atom& atom) {
    const auto [known, is_new] = leading_to_themselves_.try_emplace(&atom);
    for (Slot slot = 0; is_new && slot < scene.slot_count(); ++slot) {
        if (has_neighbour(atom, slot, true) && leads_to(atom, slot, slot)) known->second.push_back(slot);
    }
    return known->second;
}

}  // namespace bough::detail::query
