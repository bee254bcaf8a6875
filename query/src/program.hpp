// A query whose names have been looked up and whose sense has been checked.
#pragma once

#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/reflection/type_info.hpp>
#include <bough/scenegraph/table.hpp>

#include "syntax.hpp"

#include <chrono>

namespace bough::detail::query {

/// A variable's number. A node that the query names is a variable too, bound from the start.
using Var = int;
constexpr Var no_var = -1;

using VarSet = std::uint64_t;
constexpr VarSet set_of(Var var) { return var == no_var ? 0 : VarSet{1} << var; }

/// A literal, a named node or a parameter.
struct Given {
    std::string parameter;  ///< Empty unless it is one.
    ValueType type;
    Value value;  ///< Null while a parameter is not bound.
    Var var = no_var;
};

/// Something that has a value in each row.
struct Expression {
    enum class Kind : std::uint8_t { given, variable, field, name, id };
    Kind kind = Kind::variable;
    ValueType type = ValueType::node;
    Var var = no_var;
    std::size_t given = 0;
    std::shared_ptr<const TypeInfo> component{};
    FieldPath field{};
    std::string label{};
};

struct Atom {
    enum class Kind : std::uint8_t { type, relation, comparison };
    Kind kind = Kind::type;
    bool negated = false;

    std::shared_ptr<const TypeInfo> type{};
    std::size_t relation = 0;  ///< Among the program's.
    bool transitive = false;
    Var a = no_var;
    Var b = no_var;

    Comparison comparison = Comparison::equal;
    Expression left{};
    Expression right{};

    VarSet vars() const { return set_of(a) | set_of(b) | set_of(left.var) | set_of(right.var); }
    VarSet binds() const { return negated || kind == Kind::comparison ? 0 : vars(); }
};

struct Term {
    std::vector<Atom> alternatives;
    bool optional = false;
    std::string text;
    Span span;
    VarSet vars = 0;
    VarSet binds = 0;  ///< It can find values for these; the others must have theirs first.

    VarSet needs() const { return vars & ~binds; }
};

struct Output {
    Expression expression;
    Aggregate aggregate = Aggregate::none;
};

struct SortKey {
    std::size_t output;
    bool descending;
};

struct Program {
    std::vector<Word> variables;  ///< Where each is first met. A given node's has no text.
    std::vector<Given> givens;
    std::vector<std::string> relations;
    std::vector<std::shared_ptr<const TypeInfo>> file_types;  ///< Those that a later file may replace.
    VarSet given_vars = 0;

    /// First those that may go in any order; then the optional ones and what depends on them, in theirs.
    std::vector<Term> terms;
    std::size_t free_terms = 0;

    /// The columns of the result, then what is only grouped or sorted by.
    std::vector<Output> outputs;
    std::vector<TableColumn> columns;
    std::vector<SortKey> order;
    std::optional<std::uint64_t> limit;
    std::optional<std::chrono::milliseconds> time_limit;
    std::function<void()> checkpoint;
    bool grouped = false;
    bool may_repeat = false;  ///< Two matches can give the same row.
};

}  // namespace bough::detail::query
