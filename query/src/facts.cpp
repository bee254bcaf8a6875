#include "facts.hpp"

#include <bough/scenegraph/detail/field_value.hpp>
#include <bough/scenegraph/detail/node_access.hpp>
#include <bough/scenegraph/detail/runtime_type.hpp>

#include "comparing.hpp"

namespace bough::detail::query {

Facts::Facts(const Storage& scene, const Program& program) : storage{scene}, program_{program} {
    for (const std::string& name : program.relations)
        tables_.push_back(name == child_of ? nullptr : relation_snapshot(scene, name));
}

Slot Facts::slot_of(const Given& given) {
    const Node node = std::get<Node>(given.value);
    return node ? NodeAccess::slot(node) : no_slot;
}

bool Facts::holds(const Atom& atom, Bindings row) {
    if (atom.kind == Atom::Kind::comparison)
        return atom.negated != satisfies(value(atom.left, row), atom.comparison, value(atom.right, row));
    if (atom.kind == Atom::Kind::relation) return atom.negated != linked(atom, row);
    const Column* components = column(*atom.type);
    if (components == nullptr) return atom.negated;
    if (atom.a == no_var)
        return atom.negated != (components->next_shown(0, storage.visible_rows()) != storage.visible_rows());
    return atom.negated != (row[atom.a] != no_slot && components->shows(storage.tree.row(row[atom.a])));
}

void Facts::extend(const Atom& atom, Bindings row, VarSet bound, const Found& found) {
    if (atom.kind == Atom::Kind::type) {
        const Column* components = column(*atom.type);
        const Row end = components != nullptr ? storage.visible_rows() : 0;
        for (Row at = 0; at < end && (at = components->next_shown(at, end)) < end; ++at)
            found(storage.layout.slot(at), no_slot);
    } else if ((bound & set_of(atom.a)) != 0) {
        each_target(atom, row[atom.a], true, [&](Slot b) { found(row[atom.a], b); });
    } else if ((bound & set_of(atom.b)) != 0) {
        each_target(atom, row[atom.b], false, [&](Slot a) { found(a, row[atom.b]); });
    } else if (atom.a == atom.b) {
        for (const Slot slot : leading_to_themselves(atom)) found(slot, slot);
    } else {
        for (Slot slot = 0, end = storage.tree.slot_count(); slot < end; ++slot) {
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
    const Node node = NodeAccess::make(storage, slot);
    if (expression.kind == Expression::Kind::variable) return node;
    if (expression.kind != Expression::Kind::field)
        return expression.kind == Expression::Kind::name ? node.name() : node.id();

    const Column* components = column(*expression.component);
    if (components == nullptr || !components->shows(storage.tree.row(slot))) return {};
    const bool is_flag = expression.field.shape->kind == Shape::Kind::record;
    return is_flag ? Value{true} : value_of(expression.field, components->at(storage.tree.row(slot)));
}

bool Facts::linked(const Atom& atom, Bindings row) {
    if (atom.a != no_var && atom.b != no_var) return leads_to(atom, row[atom.a], row[atom.b]);
    if (atom.a != no_var || atom.b != no_var)
        return has_neighbour(atom, row[std::max(atom.a, atom.b)], atom.a != no_var);
    if (table(atom) != nullptr) return table(atom)->size() > 0;
    for (Slot slot = 0; slot < storage.tree.slot_count(); ++slot) {
        if (has_neighbour(atom, slot, true)) return true;
    }
    return false;
}

bool Facts::leads_to(const Atom& atom, Slot a, Slot b) {
    if (!is_visible(a) || !is_visible(b)) return false;
    if (table(atom) == nullptr && !atom.transitive) return b != root_slot && storage.tree.parent(a) == b;
    if (!atom.transitive) return table(atom)->forward().contains(a, b);
    if (table(atom) == nullptr && a == b) return false;
    return closure(atom).leads_to(a, b);
}

bool Facts::has_neighbour(const Atom& atom, Slot from, bool forward) const {
    if (const RelationTable* links = table(atom))
        return (forward ? links->forward() : links->backward()).head(from) != no_slot;
    if (from == root_slot || !is_visible(from)) return false;
    return forward ? storage.tree.parent(from) != root_slot : is_visible(storage.tree.first_child(from));
}

void Facts::each_neighbour(const Atom& atom, Slot from, bool forward,
                           const std::function<void(Slot)>& use) const {
    if (!has_neighbour(atom, from, forward)) return;
    if (const RelationTable* links = table(atom)) {
        for (const Slot slot : (forward ? links->forward() : links->backward()).neighbours(from)) {
            if (slot != no_slot) use(slot);
        }
    } else if (forward) {
        use(storage.tree.parent(from));
    } else {
        for (Slot child = storage.tree.first_child(from); is_visible(child);
             child = storage.tree.next_sibling(child))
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
    return closures_.try_emplace(&atom, Graph{storage.tree.slot_count(), links}).first->second;
}

const std::vector<Slot>& Facts::leading_to_themselves(const Atom& atom) {
    const auto [known, is_new] = leading_to_themselves_.try_emplace(&atom);
    for (Slot slot = 0; is_new && slot < storage.tree.slot_count(); ++slot) {
        if (has_neighbour(atom, slot, true) && leads_to(atom, slot, slot)) known->second.push_back(slot);
    }
    return known->second;
}

}  // namespace bough::detail::query
