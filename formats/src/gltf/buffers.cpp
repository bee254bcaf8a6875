#include "buffers.hpp"

#include <bough/framework/error.hpp>

#include "uri.hpp"

namespace bough::detail::gltf {

Buffers::Buffers(const Tables& tables, Surroundings surroundings)
    : buffers_{tables["buffers"]}, views_{tables["bufferViews"]}, surroundings_{std::move(surroundings)} {
    for (const json::Value name : list_at(tables.file, "extensionsRequired"))
        is_meshopt_required_ =
            is_meshopt_required_ || std::ranges::count(meshopt_extensions, name.string()) > 0;
}

Buffers::View Buffers::view(json::Value reference) {
    constexpr std::size_t widest_stride = 252;
    const json::Value view = views_[reference];
    const std::string_view bytes = bytes_of(view);
    const std::optional<json::Value> stride = view.find("byteStride");
    return {bytes, stride ? static_cast<std::size_t>(stride->natural(widest_stride)) : 0};
}

std::string_view Buffers::bytes_of(json::Value slice) {
    const std::string_view bytes = buffer(slice.at("buffer"));
    const std::uint64_t offset = size_at(slice, "byteOffset", 0);
    const std::uint64_t length = size_from(slice.at("byteLength"));
    if (offset + length > bytes.size()) {
        slice.fail("the view ends at byte " + std::to_string(offset + length) +
                   ", past the end of its buffer of " + std::to_string(bytes.size()));
    }
    return bytes.substr(offset, length);
}

bool Buffers::is_compressed(json::Value view) const {
    const auto uses_meshopt = [](json::Value object) {
        return has_extension(object, meshopt_extensions[0]) || has_extension(object, meshopt_extensions[1]);
    };
    // Such a view's own buffer is a fallback, which need hold nothing.
    if (!uses_meshopt(view)) return false;
    const json::Value fallback = buffers_[view.at("buffer")];
    return (uses_meshopt(fallback) && is_meshopt_required_) || !fallback.find("uri");
}

std::string_view Buffers::buffer(json::Value reference) {
    const std::size_t index = buffers_.index_from(reference);
    const json::Value declared = buffers_[index].at("byteLength");
    const std::uint64_t length = size_from(declared);
    const std::string_view bytes = source_of(index, length);
    if (bytes.size() < length) {
        declared.fail("the buffer's data is truncated: it has " + std::to_string(bytes.size()) +
                      " bytes of " + std::to_string(length));
    }
    return bytes.substr(0, length);
}

std::string_view Buffers::source_of(std::size_t index, std::uint64_t length) {
    if (const auto known = loaded_.find(index); known != loaded_.end()) return known->second;
    const std::optional<json::Value> uri = buffers_[index].find("uri");
    if (!uri) {
        if (index == 0 && surroundings_.binary_chunk) return *surroundings_.binary_chunk;
        buffers_[index].fail(R"(the buffer has no "uri", and no binary chunk stands in for one)");
    }
    try {
        const Limits& limits = surroundings_.options.limits;
        loaded_bytes_ += length;  // Many buffers may name one file.
        if (loaded_bytes_ > limits.file_bytes)
            throw Error("the buffers have " + limits.exceeded(&Limits::file_bytes, "bytes"));
        return loaded_
            .emplace(index, read_uri(uri->string(), surroundings_.folder, surroundings_.options, length))
            .first->second;
    } catch (const Error& error) {
        uri->fail(error.what());
    }
}

}  // namespace bough::detail::gltf
