// Tiled's two syntaxes say the same things, so both are read into the elements of the XML one.
#pragma once

#include <bough/framework/limits.hpp>

#include <boost/container/flat_map.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace bough::detail::tiled {

/// Whatever is asked of it wrongly throws an Error with its place.
struct Element {
    std::string tag;
    std::function<std::string()> place;  ///< `file:line:column`
    boost::container::flat_map<std::string, std::string, std::less<>> attributes{};
    std::vector<Element> children{};
    std::string content{};

    bool has(std::string_view name) const { return attributes.contains(name); }
    std::string text(std::string_view name, const std::string& fallback = "") const;
    double number(std::string_view name, double fallback = 0) const;
    std::int64_t whole(std::string_view name, std::int64_t lowest, std::int64_t highest,
                       std::int64_t fallback = 0) const;
    int count(std::string_view name) const { return static_cast<int>(whole(name, 0, 1 << 28)); }
    bool flag(std::string_view name, bool fallback) const;

    /// None if it is missing or empty.
    std::optional<glm::vec4> colour(std::string_view name) const;
    /// `class`, which older files call `type`.
    std::string type() const { return text("class", text("type")); }

    /// Null if there is none.
    const Element* child(std::string_view name) const;

    [[noreturn]] void fail(const std::string& cause) const;
};

/// Takes the next word from a list that commas or white space divide. It is empty at the end.
std::string_view take_word(std::string_view& list);

/// XML or JSON, by its first character. A JSON file's top element has the tag that its `type` says.
Element parse(std::string utf8, const std::string& file_name, const Limits& limits);
Element parse_xml(std::string utf8, const std::string& file_name, const Limits& limits);
Element parse_json(std::string utf8, const std::string& file_name, const Limits& limits);

}  // namespace bough::detail::tiled
