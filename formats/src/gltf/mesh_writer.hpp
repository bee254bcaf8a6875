#pragma once

#include <bough/components/geometry.hpp>

#include "../json/writer.hpp"

#include <map>

namespace bough::detail::gltf {

/// Collects meshes, each with its accessors and its bytes.
class MeshWriter {
public:
    /// The number of its mesh; or none, if the geometry breaks one of glTF's rules.
    std::optional<std::size_t> add(const Geometry& geometry);

    /// Packs the bytes, and writes `meshes`, `accessors` and `bufferViews`. To be called once, at the end.
    void write(json::Writer& json);
    const std::string& bytes() const { return bytes_; }

private:
    /// Each has a buffer view of its own, with the same number.
    struct Accessor {
        std::size_t byte_offset = 0;
        std::size_t byte_length = 0;
        std::size_t count = 0;
        std::string_view type;
        std::optional<Box> limits{};

        bool holds_indices() const { return type == "SCALAR"; }
    };

    void write_primitive(json::Writer& json, const Primitive& primitive);
    static void write_accessor(json::Writer& json, const Accessor& accessor, std::size_t view);
    static void write_view(json::Writer& json, const Accessor& accessor);

    template <class Element>
    std::size_t add_accessor(const std::vector<Element>& elements, std::string_view type,
                             std::optional<Box> limits = {});

    std::map<const Geometry*, std::optional<std::size_t>> known_;
    std::vector<const Geometry*> meshes_;
    std::vector<Accessor> accessors_;
    std::string bytes_;
};

/// A member that lists `count` objects, one a line; or nothing, since glTF allows no empty list.
/// `write_members` is given the index of each.
template <class WriteMembers>
void write_objects(json::Writer& json, std::string_view name, std::size_t count, WriteMembers write_members) {
    if (count == 0) return;
    json.new_line().key(name).array([&] {
        for (std::size_t index = 0; index < count; ++index)
            json.new_line().object([&] { write_members(index); });
        json.new_line();
    });
}

}  // namespace bough::detail::gltf
