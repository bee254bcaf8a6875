#include "scanner.hpp"

#include <array>
#include <charconv>

namespace bough::detail::query::syntax {
namespace {

using Kind = Operand::Kind;

class Parser {
public:
    explicit Parser(std::string_view text) : in_{text} {}

    Query query(const Limits& limits) {
        Query query;
        do {
            query.terms.push_back(term());
            if (query.terms.size() > limits.query_terms)
                throw Mistake{query.terms.back().span,
                              "the query has " + limits.exceeded(&Limits::query_terms, "terms")};
        } while (in_.take(",") && !in_.at_end());
        while (!in_.at_end()) clause(query);
        return query;
    }

private:
    Term term() {
        Term term;
        term.span.begin = in_.next();
        term.optional = in_.take("?");
        do {
            term.alternatives.push_back(atom());
        } while (in_.take("||"));
        term.span.end = in_.done();
        return term;
    }

    Atom atom() {
        Atom atom;
        atom.negated = in_.take("!");
        if (in_.sees("$") || in_.sees(":")) {
            atom.operands.push_back(operand());
            atom.comparison = comparison();
            atom.operands.push_back(operand());
            return atom;
        }
        atom.name = in_.name("a term, such as Type($a) or Relation($a, $b)");
        if (atom.name.text.empty()) throw Mistake{atom.name.span, "a type's name cannot be empty"};
        atom.transitive = in_.take("+");
        in_.expect("(", "after the name of a type or relation");
        do {
            atom.operands.push_back(operand());
        } while (in_.take(","));
        in_.expect(")", "to end the arguments");
        return atom;
    }

    Operand operand() {
        if (in_.sees("\"")) return {Kind::quoted, in_.name("")};
        const std::size_t start = in_.next();
        if (in_.sees("'")) throw Mistake{{start, start + 1}, "text goes in double quotes"};
        const bool is_variable = in_.take("$");
        if (!is_variable && !in_.take(":")) {
            Word word = in_.bare("a $variable, _, a node or a value");
            return {word.text == "_" ? Kind::wildcard : Kind::bare, std::move(word)};
        }
        Operand operand{is_variable ? Kind::variable : Kind::parameter, in_.name("a name")};
        operand.word.span.begin = start;
        while (is_variable && in_.take_attached('.')) operand.path.push_back(in_.name("a type or a field"));
        return operand;
    }

    Comparison comparison() {
        constexpr std::array<std::pair<std::string_view, Comparison>, 6> signs{{{"==", Comparison::equal},
                                                                                {"!=", Comparison::unequal},
                                                                                {"<=", Comparison::at_most},
                                                                                {">=", Comparison::at_least},
                                                                                {"<", Comparison::less},
                                                                                {">", Comparison::greater}}};
        for (const auto& [sign, meaning] : signs) {
            if (in_.take(sign)) return meaning;
        }
        in_.fail_expecting("one of == != < <= > >=");
    }

    void clause(Query& query) {
        const Span start{in_.next(), in_.next() + 1};
        const auto once = [&](bool given) {
            if (given) throw Mistake{start, "this clause is given twice"};
        };
        const auto items = [&](std::vector<Item>& list) {
            once(!list.empty());
            if (&list != &query.select && !in_.take_keyword("by")) in_.fail_expecting("\"by\"");
            do {
                list.push_back(item(&list == &query.select, &list == &query.order_by));
            } while (in_.take(","));
        };
        if (in_.take_keyword("select")) return items(query.select);
        if (in_.take_keyword("group")) return items(query.group_by);
        if (in_.take_keyword("order")) return items(query.order_by);
        if (!in_.take_keyword("limit")) in_.fail_expecting("a comma, or select, group by, order by or limit");
        once(query.limit.has_value());
        const Word word = in_.bare("a number of rows");
        const char* end = word.text.data() + word.text.size();
        const auto [stop, error] = std::from_chars(word.text.data(), end, query.limit.emplace());
        if (stop != end || error != std::errc{})
            throw Mistake{word.span, "a limit is a whole number, 0 or more"};
    }

    Item item(bool selected, bool sorted) {
        constexpr std::array<std::pair<std::string_view, Aggregate>, 5> functions{
            {{"count", Aggregate::count},
             {"sum", Aggregate::sum},
             {"min", Aggregate::min},
             {"max", Aggregate::max},
             {"mean", Aggregate::mean}}};
        Item item;
        item.span.begin = in_.next();
        for (const auto& [name, meaning] : functions) {
            Scanner ahead = in_;
            if (!ahead.take_keyword(name) || !ahead.take("(")) continue;
            in_ = ahead;
            item.aggregate = meaning;
            break;
        }
        if (item.aggregate != Aggregate::count || !(in_.take("*") || in_.sees(")"))) item.operand = operand();
        if (item.aggregate != Aggregate::none) in_.expect(")", "to end the function's argument");
        item.span.end = in_.done();

        if (selected && in_.take_keyword("as")) item.alias = in_.name("a name for the column").text;
        if (sorted && !in_.take_keyword("asc")) item.descending = in_.take_keyword("desc");
        return item;
    }

    Scanner in_;
};

}  // namespace

Query parse(std::string_view text, const Limits& limits) { return Parser{text}.query(limits); }

}  // namespace bough::detail::query::syntax
