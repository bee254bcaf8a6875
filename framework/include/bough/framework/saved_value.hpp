#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace bough {

/// Part of a save as plain data, spelled as in the file, for an `upgrade` to read and change. Asking for what
/// it is not throws an Error. A number that is left alone keeps all its digits.
class SavedValue {
public:
    enum class Kind : std::uint8_t { null, boolean, number, text, list, record };
    struct Field;

    SavedValue() = default;
    SavedValue(const SavedValue& other);
    SavedValue(SavedValue&& other) noexcept;
    SavedValue& operator=(SavedValue other) noexcept;  ///< `other` may have been a part of this one.
    ~SavedValue();

    // NOLINTBEGIN(google-explicit-constructor): so that `fields["health"] = 5` works.
    SavedValue(float number);
    SavedValue(double number);
    template <std::integral Whole>
    SavedValue(Whole whole)
        : SavedValue{std::same_as<Whole, bool> ? Kind::boolean : Kind::number, std::to_string(+whole),
                     static_cast<double>(whole)} {}
    template <std::convertible_to<std::string_view> Text>
    SavedValue(const Text& text) : SavedValue{Kind::text, std::string{std::string_view{text}}, 0} {}
    // NOLINTEND(google-explicit-constructor)

    static SavedValue list(std::vector<SavedValue> items = {});
    static SavedValue record();

    Kind kind() const { return kind_; }

    /// T is `bool`, `std::string`, or a type of number that can hold the value.
    template <class T>
    T as() const {
        if constexpr (std::same_as<T, bool>) {
            return checked(Kind::boolean).number_ != 0;
        } else if constexpr (std::integral<T>) {
            return static_cast<T>(whole(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
        } else if constexpr (std::floating_point<T>) {
            return static_cast<T>(real());
        } else {
            static_assert(std::same_as<T, std::string>,
                          "bough: ask a SavedValue for a bool, a number or a std::string.");
            return checked(Kind::text).text_;
        }
    }

    /// Of a list.
    std::vector<SavedValue>& items();
    const std::vector<SavedValue>& items() const { return checked(Kind::list).items_; }

    // Of a record. A reference to a field is good until that field is taken or erased.

    bool has(std::string_view name) const;

    /// Throws if there is no such field.
    SavedValue& at(std::string_view name);
    const SavedValue& at(std::string_view name) const;

    /// Adds the field, as null, if there is none. A null value becomes a record first.
    SavedValue& operator[](std::string_view name);

    /// Removes the field, and returns its value. Throws if there is none.
    SavedValue take(std::string_view name);

    /// Removes the field, if there is one.
    void erase(std::string_view name);

    std::list<Field>& fields();
    const std::list<Field>& fields() const;

    // For a file format: a number with the digits that JSON gives it.
    static SavedValue number(std::string digits, double value);
    const std::string& digits() const { return checked(Kind::number).text_; }

private:
    SavedValue(Kind kind, std::string text, double value);

    const SavedValue& checked(Kind wanted) const;
    [[noreturn]] void refuse(const std::string& expected) const;
    double real() const;
    std::uint64_t whole(std::int64_t lowest, std::uint64_t highest) const;  ///< In two's complement.

    Kind kind_ = Kind::null;
    std::string text_;
    double number_ = 0;
    std::vector<SavedValue> items_;
    std::list<Field> fields_;
};

struct SavedValue::Field {
    std::string name;
    SavedValue value;
};

}  // namespace bough
