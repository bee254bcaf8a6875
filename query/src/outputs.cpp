#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/field_value.hpp>

#include "comparing.hpp"
#include "resolver.hpp"

#include <algorithm>
#include <array>

namespace bough::detail::query {
namespace {

/// A struct or a vector stands for its fields; a flag, for whether it is there.
std::vector<Expression> expanded(const Expression& whole) {
    if (whole.kind != Expression::Kind::field) return {whole};
    std::vector<Expression> parts;
    for (const FieldPath& leaf : whole.field.leaves()) {
        Expression& part = parts.emplace_back(whole);
        part.field = leaf;
        part.type = value_type_of(leaf).value_or(ValueType::string);
        if (leaf.name != whole.field.name)
            part.label += (whole.field.name.empty() ? "." : "") + leaf.name.substr(whole.field.name.size());
    }
    if (parts.empty()) parts.emplace_back(whole).type = ValueType::boolean;
    return parts;
}

TableColumn column_for(const Output& output) {
    constexpr std::array names{"", "count", "sum", "min", "max", "mean"};
    const Expression& of = output.expression;
    if (output.aggregate == Aggregate::none) return {of.label, of.type};
    std::string name =
        names.at(static_cast<std::size_t>(output.aggregate)) + (of.label.empty() ? "" : '_' + of.label);
    std::ranges::replace(name, '.', '_');
    const bool is_whole = of.type == ValueType::i32 || of.type == ValueType::i64;
    switch (output.aggregate) {
        case Aggregate::count: return {name, ValueType::i64};
        case Aggregate::sum: return {name, is_whole ? ValueType::i64 : ValueType::f64};
        case Aggregate::mean: return {name, ValueType::f64};
        default: return {name, of.type};
    }
}

std::vector<Output> outputs_of(const syntax::Item& item, Resolver& resolver) {
    if (item.aggregate == Aggregate::count && item.operand.kind == syntax::Operand::Kind::wildcard)
        return {{{}, Aggregate::count}};
    std::vector<Output> outputs;
    for (Expression& part : expanded(resolver.of_known_variable(item.operand))) {
        const bool adds = item.aggregate == Aggregate::sum || item.aggregate == Aggregate::mean;
        if (adds && kind_name(part.type) != kind_name(ValueType::f64))
            throw Mistake{item.span, "only numbers can be added up, and this is " + kind_name(part.type)};
        outputs.push_back({std::move(part), item.aggregate});
    }
    return outputs;
}

/// The place of the output, which is added if it is not there yet.
std::size_t place_of(const Output& output, Program& program) {
    const auto found = std::ranges::find_if(program.outputs, [&](const Output& other) {
        return other.aggregate == output.aggregate && other.expression.label == output.expression.label;
    });
    if (found != program.outputs.end()) return static_cast<std::size_t>(found - program.outputs.begin());
    program.outputs.push_back(output);
    return program.outputs.size() - 1;
}

void select(const syntax::Item& item, Resolver& resolver, Program& program) {
    const std::vector<Output> outputs = outputs_of(item, resolver);
    for (const Output& output : outputs) {
        TableColumn column = column_for(output);
        if (!item.alias.empty())
            column.name =
                item.alias + output.expression.label.substr(
                                 outputs.size() == 1 ? output.expression.label.size()
                                                     : resolver.of_known_variable(item.operand).label.size());
        if (std::ranges::count(program.columns, column.name, &TableColumn::name) > 0)
            throw Mistake{item.span,
                          "two columns would be called " + in_quotes(column.name) + "; rename one with as"};
        program.outputs.push_back(output);
        program.columns.push_back(std::move(column));
    }
}

void order_by(const syntax::Item& item, Resolver& resolver, Program& program) {
    if (item.aggregate != Aggregate::none || item.operand.kind == syntax::Operand::Kind::variable) {
        for (const Output& output : outputs_of(item, resolver))
            program.order.push_back({place_of(output, program), item.descending});
        return;
    }
    Suggestion suggestion{item.operand.word.text};
    for (std::size_t index = 0; index < program.columns.size(); ++index) {
        if (program.columns[index].name == item.operand.word.text)
            return program.order.push_back({index, item.descending});
        suggestion.consider(program.columns[index].name);
    }
    throw Mistake{item.span,
                  "the result has no column " + in_quotes(item.operand.word.text) + suggestion.hint()};
}

}  // namespace

void resolve_outputs(const syntax::Query& written, Resolver& resolver, Program& program) {
    for (const syntax::Item& item : written.select.empty() ? written.group_by : written.select)
        select(item, resolver, program);
    VarSet unselected = 0;
    for (Var var = 0; var < static_cast<Var>(program.variables.size()); ++var) {
        const Word& variable = program.variables[var];
        if (variable.text.empty()) continue;
        unselected |= set_of(var);
        if (written.select.empty() && written.group_by.empty())
            select({.operand = {syntax::Operand::Kind::variable, variable}}, resolver, program);
    }
    for (const Output& output : program.outputs) {
        if (output.expression.kind == Expression::Kind::variable)
            unselected &= ~set_of(output.expression.var);
    }

    for (const syntax::Item& item : written.group_by) {
        if (item.aggregate != Aggregate::none)
            throw Mistake{item.span, "cannot group by what is worked out for each group"};
        for (const Output& output : outputs_of(item, resolver)) place_of(output, program);
    }
    const std::size_t before_sorting = program.outputs.size();
    for (const syntax::Item& item : written.order_by) order_by(item, resolver, program);

    const auto is_key = [](const Output& output) { return output.aggregate == Aggregate::none; };
    program.grouped = !written.group_by.empty() || !std::ranges::all_of(program.outputs, is_key);
    for (const Output& hidden : std::span{program.outputs}.subspan(before_sorting)) {
        if (program.grouped && is_key(hidden) && (unselected & set_of(hidden.expression.var)) != 0)
            throw Mistake{written.order_by[0].span,
                          "cannot order groups by $" + hidden.expression.label +
                              ", which differs within one; select it, or its min or max"};
    }
    program.may_repeat = !program.grouped && unselected != 0;
    program.limit = written.limit;
}

}  // namespace bough::detail::query
