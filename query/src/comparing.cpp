#include "comparing.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>

#include <boost/container_hash/hash.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::query {
namespace {

bool is_nan(const Value& value) {
    const auto number = number_in(value);
    return number && std::isnan(*number);
}

/// The number, if it is a whole one that fits.
std::optional<std::int64_t> whole_in(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return *whole;
    const double real = number_in(value).value_or(0.5);
    if (real != std::trunc(real) || real < -0x1p63 || real >= 0x1p63) return std::nullopt;
    return static_cast<std::int64_t>(real);
}

/// Of two numbers that are equal as doubles, which is not enough for an i64.
std::partial_ordering exact_order(const Value& left, const Value& right) {
    const auto whole = whole_in(left);
    const auto other = whole_in(right);
    if (whole && other) return *whole <=> *other;
    return other.has_value() <=> whole.has_value();  // The largest i64s round up, to what is no i64.
}

/// Neither is null.
std::partial_ordering partial_order(const Value& left, const Value& right) {
    const auto number = number_in(left);
    const auto other = number_in(right);
    if (number && other) return *number == *other ? exact_order(left, right) : *number <=> *other;
    if (left.index() != right.index()) return std::partial_ordering::unordered;
    if (const auto* text = std::get_if<std::string>(&left)) return *text <=> std::get<std::string>(right);
    if (const auto* truth = std::get_if<bool>(&left)) return *truth <=> std::get<bool>(right);
    return left == right ? std::partial_ordering::equivalent : std::partial_ordering::unordered;
}

}  // namespace

std::optional<double> number_in(const Value& value) {
    if (const auto* number = std::get_if<float>(&value)) return *number;
    if (const auto* number = std::get_if<double>(&value)) return *number;
    if (const auto* number = std::get_if<std::int64_t>(&value)) return static_cast<double>(*number);
    return std::nullopt;
}

std::string kind_name(ValueType type) {
    switch (type) {
        case ValueType::boolean: return "true or false";
        case ValueType::string: return "text";
        case ValueType::node: return "a node";
        default: return "a number";
    }
}

bool satisfies(const Value& left, Comparison comparison, const Value& right) {
    if (is_null(left) || is_null(right)) return false;
    const std::partial_ordering order = partial_order(left, right);
    switch (comparison) {
        case Comparison::equal: return std::is_eq(order);
        case Comparison::unequal: return std::is_neq(order);
        case Comparison::less: return std::is_lt(order);
        case Comparison::at_most: return std::is_lteq(order);
        case Comparison::greater: return std::is_gt(order);
        default: return std::is_gteq(order);
    }
}

std::weak_ordering sort_order(const Value& left, const Value& right) {
    const auto rank = [](const Value& value) { return 2 * int{is_null(value)} + int{is_nan(value)}; };
    if (rank(left) != 0 || rank(right) != 0) return rank(left) <=> rank(right);
    if (const auto* node = std::get_if<Node>(&left)) {
        const Node other = std::get<Node>(right);
        if (const auto by_name = node->name() <=> other.name(); std::is_neq(by_name)) return by_name;
        const std::string id = node->id();
        const std::string other_id = other.id();
        return id.size() != other_id.size() ? id.size() <=> other_id.size() : id <=> other_id;
    }
    const std::partial_ordering order = partial_order(left, right);
    return int{std::is_gt(order)} <=> int{std::is_lt(order)};
}

std::size_t RowHash::operator()(const std::vector<Value>& row) const {
    std::size_t hash = 0;
    for (const Value& value : row) boost::hash_combine(hash, is_nan(value) ? 1 : std::hash<Value>{}(value));
    return hash;
}

bool SameRow::operator()(const std::vector<Value>& left, const std::vector<Value>& right) const {
    return std::ranges::equal(
        left, right, [](const Value& a, const Value& b) { return a == b || (is_nan(a) && is_nan(b)); });
}

}  // namespace bough::detail::query
