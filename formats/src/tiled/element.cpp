#include "element.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include "../properties/property_fields.hpp"

#include <algorithm>
#include <cmath>

namespace bough::detail::tiled {

std::string Element::text(std::string_view name, const std::string& fallback) const {
    const auto found = attributes.find(name);
    return found != attributes.end() ? found->second : fallback;
}

double Element::number(std::string_view name, double fallback) const {
    const auto found = attributes.find(name);
    if (found == attributes.end()) return fallback;
    const std::string& digits = found->second;
    const std::optional<double> value = parse_number<double>(digits);
    if (!value || !std::isfinite(static_cast<float>(*value)))
        fail(std::string{name} + " must be a number, and is " + in_quotes(digits));
    return *value;
}

std::int64_t Element::whole(std::string_view name, std::int64_t lowest, std::int64_t highest,
                            std::int64_t fallback) const {
    const double value = number(name, static_cast<double>(fallback));
    if (value == std::floor(value) && value >= static_cast<double>(lowest) &&
        value <= static_cast<double>(highest))
        return static_cast<std::int64_t>(value);
    fail(std::string{name} + " must be a whole number from " + std::to_string(lowest) + " to " +
         std::to_string(highest) + ", and is " + (has(name) ? text(name) : "missing"));
}

bool Element::flag(std::string_view name, bool fallback) const {
    const std::string word = text(name, fallback ? "1" : "0");
    if (word != "0" && word != "1" && word != "true" && word != "false")
        fail(std::string{name} + " must be true or false, and is " + in_quotes(word));
    return word == "1" || word == "true";
}

std::optional<glm::vec4> Element::colour(std::string_view name) const {
    const std::optional<glm::vec4> found = colour_in(text(name));
    if (!found && !text(name).empty()) fail(std::string{name} + " must be #RRGGBB or #AARRGGBB");
    return found;
}

const Element* Element::child(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &Element::tag);
    return found != children.end() ? &*found : nullptr;
}

void Element::fail(const std::string& cause) const {
    throw Error(place() + ": " + printable(tag) +
                (text("name").empty() ? "" : ' ' + in_quotes(text("name"))) + ": " + cause);
}

std::string_view take_word(std::string_view& list) {
    constexpr std::string_view separators = ", \t\r\n";
    list.remove_prefix(std::min(list.find_first_not_of(separators), list.size()));
    const std::string_view word = list.substr(0, list.find_first_of(separators));
    list.remove_prefix(word.size());
    return word;
}

Element parse(std::string utf8, const std::string& file_name, const Limits& limits) {
    const std::size_t start = utf8.find_first_not_of(" \t\r\n");
    const bool is_xml = start != std::string::npos && utf8[start] == '<';
    return is_xml ? parse_xml(std::move(utf8), file_name, limits)
                  : parse_json(std::move(utf8), file_name, limits);
}

}  // namespace bough::detail::tiled
