// The order in which a set or a map is saved, which depends on no hash and no address.
#pragma once

#include <bough/framework/reflection/shape.hpp>

namespace bough::detail::scene_file {

struct WrittenEntry {
    std::size_t position;  ///< In the container.
    const void* key;
    std::string key_json;
    std::string value_json;

    /// If the key is a string.
    const std::string& key_text() const { return *static_cast<const std::string*>(key); }
};

/// Of unique keys that differ only in dead handles, which are all saved
/// as null, one stays. Returns false if any others would be saved alike.
bool put_in_saved_order(const Shape& container, std::vector<WrittenEntry>& entries);

}  // namespace bough::detail::scene_file
