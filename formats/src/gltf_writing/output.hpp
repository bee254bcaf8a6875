#pragma once

#include "../gltf/json_edits.hpp"
#include "../gltf/vocabulary.hpp"
#include "../json/writer.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace bough::detail::gltf {

/// The lists of a glTF file, and its buffer, as they grow.
class Output {
public:
    /// An index that has been reserved; or none, for the end of the list.
    using Place = std::optional<std::size_t>;

    /// Keeps the indices up to that one for entries that ask for them. One that none takes repeats another
    /// entry.
    void reserve(std::string_view list, std::size_t index);
    /// Returns the entry's index. One that equals an earlier one of the same `scope` is that one.
    std::size_t add(std::string_view list, SavedValue entry, std::uint64_t scope = 0, Place place = {});
    /// `entry` has what the view is to say beside where its bytes are.
    std::size_t add_view(std::string_view bytes, SavedValue entry = SavedValue::record(), Place place = {});
    /// `entry` has all but its view, and `bytes` are its elements with no gaps.
    std::size_t add_accessor(std::string_view bytes, SavedValue entry, Usage usage, std::uint64_t scope,
                             Place place = {});
    /// Lists the extensions in it as used.
    void note_extensions(const SavedValue& json);

    /// Writes the lists but for those of extensions, and the names of the extensions, as members of the file.
    void write_lists(json::Writer& json, bool embeds_buffer);
    /// Puts the lists of extensions into the file's `extensions`.
    void put_extension_lists(SavedValue& file);
    const std::string& bytes() const { return bytes_; }

    void require_always(const std::string& extension) {
        used_.insert(extension);
        required.insert(extension);
    }

    std::vector<std::string> nodes;               ///< As JSON, by number.
    std::set<std::string, std::less<>> required;  ///< Those that are not used are left out.

private:
    struct List {
        std::vector<const std::string*> entries;
        std::map<std::pair<std::uint64_t, std::string>, std::size_t> indices;
    };

    std::size_t add_bytes(std::string_view bytes);
    void write_buffers(json::Writer& json, bool embeds_buffer) const;

    std::map<std::string, List, std::less<>> lists_;
    std::set<std::string, std::less<>> used_;
    std::string bytes_;
    std::unordered_multimap<std::size_t, std::size_t> offsets_by_hash_;
    std::uint64_t unpacked_size_ =
        0;  ///< Of the buffer, without data, that meshopt's views are decoded into.
    std::string_view meshopt_;
};

/// Floats, or vectors or matrices of them, as an accessor of that type.
std::size_t add_floats(Output& output, std::span<const float> numbers, std::string_view type, Usage usage,
                       std::uint64_t scope, bool has_limits = false);

/// A morph target's vectors. If most are 0, only the others are stored.
std::size_t add_moves(Output& output, std::span<const float> numbers, std::uint64_t scope, bool has_limits);

template <class Element>
std::span<const float> floats_in(const std::vector<Element>& elements) {
    return {reinterpret_cast<const float*>(elements.data()),
            elements.size() * (sizeof(Element) / alignof(float))};
}

bool all_finite(std::span<const float> numbers);

/// Whole numbers, each in two bytes if all fit, as an accessor of that type.
std::size_t add_wholes(Output& output, std::span<const std::uint32_t> numbers, std::string_view type,
                       Usage usage, std::uint64_t scope);

inline std::string_view text_of_bytes(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline std::uint64_t scope_of(const void* owner) { return reinterpret_cast<std::uintptr_t>(owner); }

}  // namespace bough::detail::gltf
