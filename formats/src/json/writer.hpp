#pragma once

#include <concepts>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace bough::detail::json {

/// Whether a space follows each comma and colon.
enum class Spacing : std::uint8_t { spaced, compact };

/// Writes JSON from start to end, and sees to its commas, quotes and brackets:
///
///     json.object([&] { json.key("size").values(sides); });
///
/// Boost.JSON's serializer will not do. It needs the whole document as a tree, writes `0.1F` as
/// `1.0000000149011612E-1`, and cannot break lines where saved files have always had them.
class Writer {
public:
    explicit Writer(Spacing spacing = Spacing::spaced) : spacing_{spacing} {}

    template <std::invocable Fill>
    void object(Fill write_members) {
        open('{');
        write_members();
        close('}');
    }

    template <std::invocable Fill>
    void array(Fill write_elements) {
        open('[');
        write_elements();
        close(']');
    }

    /// An array, with a call of `write` for each item.
    template <class Items, class Write>
    void array(const Items& items, Write write) {
        array([&] {
            for (const auto& item : items) write(item);
        });
    }

    /// An array of strings or numbers.
    template <class Items>
    void values(const Items& items) {
        array(items, [this](const auto& item) { this->value(item); });
    }

    /// Starts a member of an object. Its value is whatever is written next.
    Writer& key(std::string_view name);

    /// What could disturb a terminal is escaped too.
    void value(std::string_view utf8);

    /// The fewest digits that keep every bit; or a string, for what JSON has no number for.
    void value(float number);
    void value(double number);

    template <std::integral Whole>
    void value(Whole whole) {
        if constexpr (std::same_as<Whole, bool>) {
            verbatim(whole ? "true" : "false");
        } else {
            verbatim(std::to_string(whole));
        }
    }

    void null() { verbatim("null"); }

    /// A value that is JSON already.
    void verbatim(std::string_view json);

    /// The next key, element or closing bracket starts a line.
    Writer& new_line() {
        starts_line_ = true;
        return *this;
    }

    std::string take() { return std::exchange(text_, {}); }

    /// Hands over the text so far. Writing can go on, so a long document need never be whole in memory.
    std::ostream& flush(std::ostream& output) {
        output << text_;
        text_.clear();
        return output;
    }

private:
    void start_item();
    void open(char bracket);
    void close(char bracket);

    std::string text_;
    Spacing spacing_;
    bool needs_comma_ = false;
    bool starts_line_ = false;
};

}  // namespace bough::detail::json
