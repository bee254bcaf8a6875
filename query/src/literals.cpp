#include "literals.hpp"

#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include "comparing.hpp"

#include <cmath>

namespace bough::detail::query {
namespace {

Node referred_to(const Scene& scene, const std::string& text) {
    if (text.starts_with('/')) return scene.at(text);
    if (const Node by_id = scene.find_id(text)) return by_id;

    const NodeRange nodes = scene.root().descendants();
    Node named;
    for (const Node node : nodes) {
        if (text.empty() || node.name() != text) continue;
        if (named)
            throw Error(in_quotes(text) +
                        " is ambiguous: more than one node has that name; use a path or an id");
        named = node;
    }
    if (named) return named;
    Suggestion suggestion{text};
    for (const Node node : nodes) suggestion.consider(node.name());
    throw Error("no node is called " + in_quotes(text) +
                (suggestion.hint().empty() ? "; a variable starts with $" : suggestion.hint()));
}

template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    return parse_number<Number>(text);
}

}  // namespace

Value read_literal(const Scene& scene, const std::string& text, ValueType type) {
    if (type == ValueType::string || type == ValueType::node) return as_comparable(scene, text, type);
    if (type == ValueType::boolean && (text == "true" || text == "false")) return text == "true";
    if (type != ValueType::boolean) {
        if (const auto whole = whole_text_as<std::int64_t>(text)) return as_comparable(scene, *whole, type);
        if (const auto real = whole_text_as<double>(text)) return as_comparable(scene, *real, type);
    }
    throw Error("expected " + kind_name(type) + ", found " + in_quotes(text));
}

Value as_comparable(const Scene& scene, Value value, ValueType type) {
    if (const auto number = number_in(value); number && kind_name(type) == kind_name(ValueType::f64)) {
        const bool rounds = type == ValueType::f32 && std::abs(*number) <= std::numeric_limits<float>::max();
        return rounds ? Value{static_cast<float>(*number)} : value;
    }
    const auto* text = std::get_if<std::string>(&value);
    const auto* node = std::get_if<Node>(&value);
    if (type == ValueType::node && text != nullptr) return referred_to(scene, *text);
    if (type == ValueType::node && node != nullptr) {
        if (&node->scene() != &scene) throw Error("that node is in another scene");
        return value;
    }
    if ((type == ValueType::string && text != nullptr) ||
        (type == ValueType::boolean && std::holds_alternative<bool>(value)))
        return value;
    throw Error("expected " + kind_name(type) + ", found " +
                (is_null(value) ? "null" : in_quotes(to_text(value))));
}

}  // namespace bough::detail::query
