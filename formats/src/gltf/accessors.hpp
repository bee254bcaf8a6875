#pragma once

#include <bough/components/box.hpp>

#include "buffers.hpp"

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

namespace bough::detail::gltf {

/// Decodes a file's accessors, be they interleaved, sparse or quantized. Throws a Fault.
class Accessors {
public:
    Accessors(const Tables& tables, Surroundings surroundings);

    std::vector<float> floats(json::Value reference);
    std::vector<glm::mat4> mat4s(json::Value reference);
    std::vector<glm::vec4> vec4s(json::Value reference);
    std::vector<glm::vec3> vec3s(json::Value reference);
    std::vector<glm::vec2> vec2s(json::Value reference);
    std::vector<std::uint32_t> indices(json::Value reference);

    /// A VEC4, or a VEC3 with that for its fourth part.
    std::vector<glm::vec4> widened(json::Value reference, float fourth);

    /// The elements of an entry of `accessors` as they are stored, but with no gaps between them and none
    /// sparse.
    std::vector<std::byte> packed(json::Value accessor);
    /// A copy, which counts against the limit.
    std::vector<std::byte> copy_of(std::string_view bytes, json::Value cause);
    Buffers& buffers() { return buffers_; }

    /// The bytes of an entry of `images`. Throws an Error if they are in a file that cannot be read.
    std::vector<std::byte> image_file(json::Value image);

    /// Counts memory against the file's limit, before it is allocated.
    void charge(json::Value cause, std::uint64_t bytes);

    /// From `min` and `max`, if the accessor has them. It reads no data.
    std::optional<Box> declared_box(json::Value reference) const;

    /// Whether its data is in a compressed view.
    bool is_compressed(json::Value reference) const { return has_compressed_data(accessors_[reference]); }
    bool has_compressed_data(json::Value accessor) const;
    json::Value entry(json::Value reference) const { return accessors_[reference]; }
    bool has_data(json::Value reference) const;

private:
    template <class Element>
    std::vector<Element> decode(json::Value accessor, std::string_view type);

    const Table& accessors_;
    const Table& views_;
    Buffers buffers_;
    std::size_t bytes_left_;
};

}  // namespace bough::detail::gltf
