// Small operations on JSON that is being taken apart or put together. A path is keys with slashes between.
#pragma once

#include <bough/framework/saved_value.hpp>

#include "../json/value.hpp"

#include <span>

namespace bough::detail::gltf {

/// What is left of an object without those paths, and without what that has emptied. A path goes through
/// arrays, and one that leads nowhere, such as `a/*`, takes only an empty `a` away.
SavedValue without(json::Value object, std::span<const std::string> paths);

/// Null if it is not there.
SavedValue* find_at(SavedValue& object, std::string_view path);
/// Makes the objects on the way, in place of whatever else is there.
SavedValue& make_at(SavedValue& object, std::string_view path);
/// Also erases the objects that this leaves empty.
void erase_at(SavedValue& object, std::string_view path);
/// Null if it was not there.
SavedValue take_at(SavedValue& object, std::string_view path);

/// So that equal entries are spelled alike. Other tools' extras keep their order.
void sort_keys(SavedValue& value);

inline bool is_record(const SavedValue& value) { return value.kind() == SavedValue::Kind::record; }
inline bool is_list(const SavedValue& value) { return value.kind() == SavedValue::Kind::list; }
inline bool is_null(const SavedValue& value) { return value.kind() == SavedValue::Kind::null; }

/// Stands for text that is JSON already: a number's digits are written as they are.
inline SavedValue verbatim(std::string json) { return SavedValue::number(std::move(json), 0); }

template <class Items>
SavedValue list_of(const Items& items) {
    return SavedValue::list({items.begin(), items.end()});
}

template <class Vector>
SavedValue lanes_of(const Vector& vector) {
    return list_of(std::span{&vector.x, static_cast<std::size_t>(Vector::length())});
}

inline std::string extension_path(std::string_view name, const std::string& inside = "") {
    return "extensions/" + std::string{name} + (inside.empty() ? "" : '/' + inside);
}

}  // namespace bough::detail::gltf
