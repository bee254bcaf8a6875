#pragma once

#include <bough/framework/reflection/shape.hpp>

#include <string>

namespace bough::reflection {

/// The shortest text that reads back as the same number, in any locale.
std::string number_text(float number);
std::string number_text(double number);

/// An enumerator's name, or null if the value has none.
const std::string* enumerator_name(const Shape& shape, const void* value);
std::string integer_text(const Shape& shape, const void* value);

enum class Digits : std::uint8_t { exact, rounded };

/// One line for people to read, such as `100` or `(4, 0, 0)`. A long list is given by its length.
std::string value_text(const Shape& shape, const void* value, Digits digits = Digits::exact);

}  // namespace bough::reflection
