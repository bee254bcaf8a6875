#pragma once

#include <bough/framework/text.hpp>

#include "../json/value.hpp"
#include "vocabulary.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace bough::detail::gltf {

/// A list that a glTF object may leave out.
inline std::vector<json::Value> list_at(json::Value object, std::string_view key) {
    const std::optional<json::Value> list = object.find(key);
    return list ? list->elements() : std::vector<json::Value>{};
}

/// A size or an offset. The bound keeps sums and products of them from overflowing.
/// Wider than a size_t may be, so that sums and products of these cannot wrap round before they are checked.
inline std::uint64_t size_from(json::Value value) { return value.natural(std::uint64_t{1} << 48); }

inline std::uint64_t size_at(json::Value object, std::string_view key, std::uint64_t fallback) {
    const std::optional<json::Value> value = object.find(key);
    return value ? size_from(*value) : fallback;
}

inline float number_at(json::Value object, std::string_view key, float fallback) {
    const std::optional<json::Value> value = object.find(key);
    return value ? value->f32() : fallback;
}

template <class Vector>
Vector vector_at(json::Value object, std::string_view key, Vector fallback) {
    if (const auto value = object.find(key)) value->floats({&fallback[0], Vector::length()});
    return fallback;
}

inline std::string_view name_of(json::Value object) {
    const std::optional<json::Value> name = object.find("name");
    return name && !name->is(json::Kind::null) ? name->string() : "";
}

/// The enumerator whose place in the list that word has.
template <class Enum>
Enum word_from(json::Value word, const std::vector<std::string>& words) {
    const auto found = std::ranges::find(words, word.string());
    if (found == words.end()) word.fail_expecting("one of " + join(words, ", "));
    return static_cast<Enum>(found - words.begin());
}

inline std::optional<json::Value> extension_at(json::Value object, std::string_view name) {
    const std::optional<json::Value> extensions = object.find("extensions");
    return extensions ? extensions->find(name) : std::nullopt;
}

inline bool has_extension(json::Value object, std::string_view name) {
    return extension_at(object, name).has_value();
}

/// One of a glTF file's lists, which others refer to by index.
class Table {
public:
    Table(std::optional<json::Value> owner, std::string_view name)
        : name_{name},
          items_{owner ? list_at(*owner, name) : std::vector<json::Value>{}},
          is_used_(items_.size()) {}

    std::size_t size() const { return items_.size(); }
    json::Value operator[](std::size_t index) const { return items_[index]; }
    json::Value operator[](json::Value reference) const { return items_[index_from(reference)]; }

    std::size_t index_from(json::Value reference) const {
        const std::uint64_t index = size_from(reference);
        if (index >= size()) reference.fail(out_of_range(index));
        note_use(index);
        return index;
    }

    std::string out_of_range(std::uint64_t index) const {
        return "index " + std::to_string(index) + " is out of range: \"" + name_ + "\" has " +
               std::to_string(size()) + (size() == 1 ? " entry" : " entries");
    }

    /// Whether a reference to it has been followed.
    bool is_used(std::size_t index) const { return is_used_[index]; }
    void note_use(std::size_t index) const { is_used_[index] = true; }

private:
    std::string name_;
    std::vector<json::Value> items_;
    mutable std::vector<bool> is_used_;
};

/// A file's lists, by such names as `meshes`, or `KHR_lights_punctual/lights` for an extension's.
class Tables {
public:
    explicit Tables(json::Value top) : file{top} {}

    const Table& operator[](std::string_view name) const {
        if (const auto known = tables_.find(name); known != tables_.end()) return known->second;
        const std::size_t slash = name.find('/');
        const auto owner = slash == name.npos ? file : extension_at(file, name.substr(0, slash));
        return tables_.try_emplace(std::string{name}, owner, name.substr(slash + 1)).first->second;
    }

    json::Value file;

private:
    mutable std::map<std::string, Table, std::less<>> tables_;
};

}  // namespace bough::detail::gltf
