// A query as it was written, before any name in it has been looked up.
#pragma once

#include <bough/framework/limits.hpp>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace bough::detail::query {

constexpr std::size_t most_variables = 64;

/// Bytes of the query's text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// What is wrong, and where. `Query` adds the line with its caret.
struct Mistake : std::runtime_error {
    Mistake(Span where, const std::string& cause) : std::runtime_error{cause}, span{where} {}
    Span span;
};

struct Word {
    std::string text{};
    Span span{};
};

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, greater, at_least };
enum class Aggregate : std::uint8_t { none, count, sum, min, max, mean };

namespace syntax {

struct Operand {
    enum class Kind : std::uint8_t { variable, wildcard, parameter, bare, quoted };
    Kind kind = Kind::wildcard;
    Word word{};               ///< Without its `$`, `:` or quotes.
    std::vector<Word> path{};  ///< `.Type.field` after a variable.
};

struct Atom {
    Word name{};  ///< Empty in a comparison.
    bool transitive = false;
    bool negated = false;
    Comparison comparison = Comparison::equal;
    std::vector<Operand> operands{};
};

struct Term {
    std::vector<Atom> alternatives;
    bool optional = false;
    Span span;
};

/// Something to select, group by or order by.
struct Item {
    Aggregate aggregate = Aggregate::none;
    Operand operand{};
    std::string alias{};
    bool descending = false;
    Span span{};
};

struct Query {
    std::vector<Term> terms;
    std::vector<Item> select;
    std::vector<Item> group_by;
    std::vector<Item> order_by;
    std::optional<std::uint64_t> limit;
};

/// Throws a Mistake.
Query parse(std::string_view text, const Limits& limits);

}  // namespace syntax
}  // namespace bough::detail::query
