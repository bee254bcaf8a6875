#include "planner.hpp"

#include <algorithm>
#include <cmath>

namespace bough::detail::query {
namespace {

struct Sizes {
    double rows;
    double sources;
    double targets;
};

Sizes sizes_of(const Atom& atom, const Facts& facts) {
    const auto nodes = static_cast<double>(facts.scene.node_count());
    if (atom.kind == Atom::Kind::type) {
        const auto count = static_cast<double>(facts.column(*atom.type).size());
        return {count, count, 0};
    }
    const RelationTable* table = facts.table(atom);
    if (table == nullptr) return {nodes, nodes, nodes / 4};
    return {static_cast<double>(table->size()), static_cast<double>(table->forward().size()),
            static_cast<double>(table->backward().size())};
}

/// How many links a named node has, where that is known exactly.
std::optional<double> degree_of(const Atom& atom, Var named, const Program& program, const Facts& facts) {
    if (atom.kind != Atom::Kind::relation || facts.table(atom) == nullptr) return std::nullopt;
    const Adjacency& way = named == atom.a ? facts.table(atom)->forward() : facts.table(atom)->backward();
    return static_cast<double>(
        way.count(Facts::slot_of(*std::ranges::find(program.givens, named, &Given::var))));
}

Statistics statistics_of(const Atom& atom, const Program& program, const Facts& facts) {
    const VarSet open = atom.binds() & ~program.given_vars;
    if (open == 0)
        return {atom.kind == Atom::Kind::comparison && atom.comparison == Comparison::equal && !atom.negated
                    ? 0.1
                    : 0.5,
                {}};

    const Sizes sizes = sizes_of(atom, facts);
    const double hops = atom.transitive ? std::max(1.0, std::log2(sizes.rows + 1)) : 1;
    if (open != (set_of(atom.a) | set_of(atom.b))) {
        const Var named = (open & set_of(atom.a)) != 0 ? atom.b : atom.a;
        const double mean = sizes.rows / std::max(1.0, named == atom.a ? sizes.sources : sizes.targets);
        const double rows = hops * degree_of(atom, named, program, facts).value_or(mean);
        return {rows, {{lowest_bit(open), rows}}};
    }
    if (atom.a == no_var) return {sizes.targets, {{atom.b, sizes.targets}}};
    if (atom.b == no_var || atom.b == atom.a) return {sizes.sources, {{atom.a, sizes.sources}}};
    return {hops * sizes.rows, {{atom.a, sizes.sources}, {atom.b, sizes.targets}}};
}

}  // namespace

std::vector<Statistics> gather_statistics(const Program& program, const Facts& facts) {
    std::vector<Statistics> all;
    all.reserve(program.terms.size());
    for (const Term& term : program.terms) {
        Statistics& sum = all.emplace_back(Statistics{0, {}});
        for (const Row var : Bits{term.binds & ~program.given_vars}) sum.distinct.emplace_back(var, 0);
        for (const Atom& atom : term.alternatives) {
            const Statistics part = statistics_of(atom, program, facts);
            sum.rows += sum.distinct.empty() && !part.distinct.empty() ? 0.5 : part.rows;
            for (auto& [var, count] : sum.distinct)
                count += std::ranges::find(part.distinct, var, &std::pair<Var, double>::first)->second;
        }
        if (sum.distinct.empty()) sum.rows = std::min(sum.rows, 1.0);
    }
    return all;
}

}  // namespace bough::detail::query
