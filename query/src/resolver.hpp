#pragma once

#include <bough/scenegraph/scene.hpp>

#include "program.hpp"

namespace bough::detail::query {

/// Looks up a query's names in a scene, and builds its Program. Throws a Mistake.
class Resolver {
public:
    Resolver(const Scene& scene, Program& program) : scene_{scene}, program_{program} {}

    Term term(const syntax::Term& written, std::string_view text);

    /// A variable that a term has used, or something of its node.
    Expression of_known_variable(const syntax::Operand& operand);

private:
    Atom call(const syntax::Atom& written);
    Atom comparison(const syntax::Atom& written);
    Var argument(const syntax::Operand& operand);
    Expression of_variable(const syntax::Operand& operand);
    std::size_t given(const syntax::Operand& operand, ValueType type);
    Var new_variable(const Word& word);

    const Scene& scene_;
    Program& program_;
};

/// Puts the terms into their phases. Throws unless something binds every variable.
void settle_phases(Program& program);

/// Sets the outputs, from the clauses after the terms.
void resolve_outputs(const syntax::Query& written, Resolver& resolver, Program& program);

}  // namespace bough::detail::query
