#pragma once

#include <bough/formats/load.hpp>

#include "table.hpp"

#include <filesystem>
#include <map>

namespace bough::detail::gltf {

/// Where a glTF file's binary data is to be found.
struct Surroundings {
    std::filesystem::path folder;
    std::optional<std::string_view> binary_chunk;
    const LoadOptions& options;
};

/// A file's buffers, each read when first needed, and the views into them.
class Buffers {
public:
    Buffers(const Tables& tables, Surroundings surroundings);

    struct View {
        std::string_view bytes;
        std::size_t stride;  ///< 0 if the elements are tightly packed.
    };
    View view(json::Value reference);
    /// Those that an object with a `buffer`, a `byteOffset` and a `byteLength` names.
    std::string_view bytes_of(json::Value slice);

    /// Whether the view's bytes exist only in compressed form.
    bool is_compressed(json::Value view) const;

    const Surroundings& surroundings() const { return surroundings_; }

private:
    std::string_view buffer(json::Value reference);
    std::string_view source_of(std::size_t index, std::uint64_t length);

    const Table& buffers_;
    const Table& views_;
    Surroundings surroundings_;
    std::map<std::size_t, std::string> loaded_;
    std::uint64_t loaded_bytes_ = 0;
    bool is_meshopt_required_ = false;
};

}  // namespace bough::detail::gltf
