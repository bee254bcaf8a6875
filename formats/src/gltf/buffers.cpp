#include "buffers.hpp"

#include <bough/framework/error.hpp>

#include "uri.hpp"

namespace bough::detail::gltf {

Buffers::Buffers(json::Value file, Surroundings surroundings)
    : buffers_{file, "buffers"}, views_{file, "bufferViews"}, surroundings_{std::move(surroundings)} {}

Buffers::View Buffers::view(json::Value reference) {
    constexpr std::size_t widest_stride = 252;
    const json::Value view = views_[reference];
    const std::string_view bytes = buffer(view.at("buffer"));
    const std::uint64_t offset = size_at(view, "byteOffset", 0);
    const std::uint64_t length = size_from(view.at("byteLength"));
    if (offset + length > bytes.size()) {
        view.fail("the view ends at byte " + std::to_string(offset + length) +
                  ", past the end of its buffer of " + std::to_string(bytes.size()));
    }
    const std::optional<json::Value> stride = view.find("byteStride");
    return {bytes.substr(offset, length),
            stride ? static_cast<std::size_t>(stride->natural(widest_stride)) : 0};
}

bool Buffers::is_compressed(json::Value reference) const {
    const json::Value view = views_[reference];
    const auto uses_meshopt = [](json::Value object) {
        return has_extension(object, "EXT_meshopt_compression") ||
               has_extension(object, "KHR_meshopt_compression");
    };
    // Such a view's own buffer is a fallback, which need hold nothing.
    if (!uses_meshopt(view)) return false;
    const json::Value fallback = buffers_[view.at("buffer")];
    return uses_meshopt(fallback) || !fallback.find("uri");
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
