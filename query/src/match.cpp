#include <bough/query/match.hpp>

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "comparing.hpp"

#include <cmath>

namespace bough {

const Value& Match::operator[](std::string_view column) const {
    if (column.starts_with('$')) column.remove_prefix(1);
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (columns_[i].name == column) return values_[i];
    }
    std::vector<std::string> names;
    for (const TableColumn& known : columns_) names.push_back(known.name);
    throw Error("the result has no column " + in_quotes(column) + "; it has " + join(names, ", "));
}

Node Match::node(std::string_view column) const {
    const Value& value = (*this)[column];
    if (const Node* found = std::get_if<Node>(&value)) return *found;
    if (!detail::query::is_null(value)) throw Error("the column " + in_quotes(column) + " holds no nodes");
    return {};
}

double Match::number(std::string_view column) const {
    const Value& value = (*this)[column];
    if (const auto found = detail::query::number_in(value)) return *found;
    if (!detail::query::is_null(value)) throw Error("the column " + in_quotes(column) + " holds no numbers");
    return std::nan("");
}

}  // namespace bough
