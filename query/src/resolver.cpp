#include "resolver.hpp"

#include <bough/framework/registry.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/field_value.hpp>
#include <bough/scenegraph/type_definitions.hpp>

#include "comparing.hpp"
#include "literals.hpp"

#include <algorithm>

namespace bough::detail::query {
namespace {

/// Shared, since a query may outlast a run-time type's place in the registry. Null if there is none.
std::shared_ptr<const TypeInfo> shared_type(const Registry& registry, std::string_view name,
                                            Program& program) {
    const TypeInfo* type = registry.find_type(name);
    if (type != nullptr && type->is_from_file) program.file_types.push_back(type->share());
    return type != nullptr ? type->share() : nullptr;
}

using Written = syntax::Operand::Kind;

/// Gives an Error a place in the query.
template <class Step>
auto at_span(Span span, Step step) {
    try {
        return step();
    } catch (const Error& error) {
        throw Mistake{span, error.what()};
    }
}

Span span_of(const syntax::Operand& operand) {
    return {operand.word.span.begin, (operand.path.empty() ? operand.word : operand.path.back()).span.end};
}

std::string unknown_name(const Registry& registry, const std::string& name) {
    Suggestion hierarchy{name};
    return hierarchy.consider(child_of) ? "unknown relation " + in_quotes(name) + hierarchy.hint()
                                        : registry.unknown_name("component or relation", name);
}

/// A misspelt enumerator would otherwise just match nothing.
void check_enumerator(const Expression& field, const syntax::Operand& written) {
    if (field.kind != Expression::Kind::field || written.kind == Written::parameter) return;
    std::vector<std::string> names;
    for (const Enumerator& enumerator : field.field.shape->enumerators) names.push_back(enumerator.name);
    if (!names.empty() && std::ranges::count(names, written.word.text) == 0)
        throw Mistake{written.word.span, in_quotes(written.word.text) + " is none of " + join(names, ", ")};
}

}  // namespace

Term Resolver::term(const syntax::Term& written, std::string_view text) {
    Term term{{},
              written.optional,
              printable(text.substr(written.span.begin, written.span.end - written.span.begin)),
              written.span};
    term.binds = ~VarSet{0};
    for (const syntax::Atom& atom : written.alternatives) {
        Atom& resolved =
            term.alternatives.emplace_back(atom.name.text.empty() ? comparison(atom) : call(atom));
        resolved.negated = atom.negated;
        term.vars |= resolved.vars();
        term.binds &= resolved.binds();
    }
    return term;
}

Atom Resolver::call(const syntax::Atom& written) {
    const Registry& registry = scene_.registry();
    const std::string& name = written.name.text;
    Atom atom;
    if (name == child_of || registry.find_relation(name) != nullptr) {
        if (written.operands.size() != 2)
            throw Mistake{written.name.span,
                          name + " is a relation, so it takes two arguments; use _ for any node"};
        atom.kind = Atom::Kind::relation;
        atom.relation = static_cast<std::size_t>(std::ranges::find(program_.relations, name) -
                                                 program_.relations.begin());
        if (atom.relation == program_.relations.size()) program_.relations.push_back(name);
    } else {
        atom.type = at_span(written.name.span, [&] { return shared_type(registry, name, program_); });
        if (atom.type == nullptr) throw Mistake{written.name.span, unknown_name(registry, name)};
        if (written.operands.size() != 1 || written.transitive)
            throw Mistake{written.name.span,
                          printable(name) + " is a component type, so it takes one argument and no +"};
    }
    atom.a = argument(written.operands[0]);
    if (atom.kind == Atom::Kind::relation) atom.b = argument(written.operands[1]);
    atom.transitive =
        written.transitive && atom.a != no_var && atom.b != no_var;  // To any node, one hop will do.
    return atom;
}

Atom Resolver::comparison(const syntax::Atom& written) {
    const bool swapped = written.operands[0].kind != Written::variable;
    const syntax::Operand& first = written.operands[swapped ? 1 : 0];
    const syntax::Operand& second = written.operands[swapped ? 0 : 1];
    if (first.kind != Written::variable || second.kind == Written::wildcard)
        throw Mistake{span_of(second),
                      "a comparison is of a variable or its field with another, or with a value"};
    const auto single_value = [&](const syntax::Operand& operand) {
        Expression expression = of_variable(operand);
        if (expression.kind != Expression::Kind::field || value_type_of(expression.field)) return expression;
        const std::vector<FieldPath> parts = expression.field.leaves();
        if (parts.size() == 1 && parts[0].name == "value" && value_type_of(parts[0])) {
            expression.field = parts[0];
            expression.type = value_type_of(parts[0]).value_or(expression.type);
            return expression;
        }
        const bool has_parts = !parts.empty() && parts[0].name != expression.field.name;
        throw Mistake{span_of(operand), "cannot compare a whole " + expression.field.type_name() +
                                            (has_parts ? "; pick a field, such as " + parts[0].name : "")};
    };

    Atom atom{.kind = Atom::Kind::comparison, .comparison = written.comparison, .left = single_value(first)};
    if (second.kind == Written::variable) {
        atom.right = single_value(second);
    } else {
        check_enumerator(atom.left, second);
        atom.right = {
            .kind = Expression::Kind::given, .type = atom.left.type, .given = given(second, atom.left.type)};
    }
    if (kind_name(atom.left.type) != kind_name(atom.right.type))
        throw Mistake{span_of(second),
                      "cannot compare " + kind_name(atom.left.type) + " with " + kind_name(atom.right.type)};
    if (atom.left.type == ValueType::node && atom.comparison > Comparison::unequal)
        throw Mistake{span_of(first), "nodes can be compared only with == and !="};
    if (swapped) std::swap(atom.left, atom.right);
    return atom;
}

Var Resolver::argument(const syntax::Operand& operand) {
    if (operand.kind == Written::wildcard) return no_var;
    if (!operand.path.empty())
        throw Mistake{span_of(operand),
                      "an argument is a node; compare a field in a term of its own, with =="};
    if (operand.kind == Written::variable) return of_variable(operand).var;

    Given& node = program_.givens[given(operand, ValueType::node)];
    if (node.var == no_var) node.var = new_variable({"", operand.word.span});
    program_.given_vars |= set_of(node.var);
    return node.var;
}

Expression Resolver::of_known_variable(const syntax::Operand& operand) {
    if (operand.kind != Written::variable)
        throw Mistake{operand.word.span, "expected a $variable, or a field such as $ship.Fuel.litres"};
    Suggestion suggestion{'$' + operand.word.text};
    for (const Word& variable : program_.variables) {
        if (variable.text == operand.word.text) return of_variable(operand);
        if (!variable.text.empty()) suggestion.consider('$' + variable.text);
    }
    throw Mistake{operand.word.span, "no term binds $" + printable(operand.word.text) + suggestion.hint()};
}

Expression Resolver::of_variable(const syntax::Operand& operand) {
    if (operand.word.text.empty()) throw Mistake{operand.word.span, "a variable needs a name"};
    const auto known = std::ranges::find(program_.variables, operand.word.text, &Word::text);
    Expression expression{.var = known != program_.variables.end()
                                     ? static_cast<Var>(known - program_.variables.begin())
                                     : new_variable(operand.word),
                          .label = operand.word.text};
    if (operand.path.empty()) return expression;

    const Word& type = operand.path[0];
    expression.label += '.' + type.text;
    expression.type = ValueType::string;
    expression.component =
        at_span(type.span, [&] { return shared_type(scene_.registry(), type.text, program_); });
    if (expression.component == nullptr) {
        if (operand.path.size() > 1 || (type.text != "name" && type.text != "id"))
            throw Mistake{type.span, scene_.registry().unknown_name("component", type.text)};
        expression.kind = type.text == "name" ? Expression::Kind::name : Expression::Kind::id;
        return expression;
    }

    expression.kind = Expression::Kind::field;
    expression.field = FieldPath::find(*expression.component->shape, "");
    for (const Word& step : std::span{operand.path}.subspan(1)) {
        const std::string dotted =
            expression.field.name + (expression.field.name.empty() ? "" : ".") + step.text;
        expression.field =
            at_span(step.span, [&] { return FieldPath::find(*expression.component->shape, dotted); });
        expression.label += '.' + step.text;
    }
    expression.type = value_type_of(expression.field).value_or(ValueType::string);
    return expression;
}

std::size_t Resolver::given(const syntax::Operand& operand, ValueType type) {
    const Word& word = operand.word;
    if (operand.kind == Written::quoted && type != ValueType::string && type != ValueType::node)
        throw Mistake{word.span, "cannot compare " + kind_name(type) + " with text"};
    if (operand.kind != Written::parameter) {
        program_.givens.push_back(
            {"", type, at_span(word.span, [&] { return read_literal(scene_, word.text, type); })});
        return program_.givens.size() - 1;
    }
    for (std::size_t index = 0; index < program_.givens.size(); ++index) {
        const Given& known = program_.givens[index];
        if (known.parameter != word.text) continue;
        if (known.type == type) return index;
        if (kind_name(known.type) != kind_name(type))
            throw Mistake{word.span, "this parameter is " + kind_name(known.type) + " elsewhere, and " +
                                         kind_name(type) + " here"};
    }
    program_.givens.push_back({word.text, type, {}});
    return program_.givens.size() - 1;
}

Var Resolver::new_variable(const Word& word) {
    if (program_.variables.size() == most_variables)
        throw Mistake{word.span, "a query may have " + std::to_string(most_variables) +
                                     " variables and named nodes at most"};
    program_.variables.push_back(word);
    return static_cast<Var>(program_.variables.size() - 1);
}

}  // namespace bough::detail::query
