// Which numbers in a glTF file are indices, and into what.
#pragma once

#include "vocabulary.hpp"

#include <optional>
#include <span>

namespace bough::detail::gltf {

struct Reference {
    std::string_view list;
    Usage usage = Usage::other;
    bool is_guess = false;  ///< It is in an unknown extension, and only its key says so.
};

/// The keys that lead to a value, starting with the name of its entry's list. Arrays add none.
using KeyPath = std::span<const std::string_view>;

/// None if a number there is not known to be an index.
std::optional<Reference> reference_at(KeyPath path);

/// Whether bough knows every index that the extension can have.
bool is_known_extension(std::string_view name);
bool is_in_unknown_extension(KeyPath path);

/// A JSON pointer such as `/nodes/3/translation`, as KHR_animation_pointer has them.
struct Pointer {
    std::string_view list;
    std::uint32_t index;
    std::string_view rest;
};

std::optional<Pointer> pointer_in(std::string_view text);

}  // namespace bough::detail::gltf
