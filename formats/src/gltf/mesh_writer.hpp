#pragma once

#include <bough/components/geometry.hpp>

#include <map>

namespace bough::detail::gltf {

/// Collects meshes, each with its accessors and its bytes.
class MeshWriter {
public:
    /// The number of its mesh; or none, if the geometry breaks one of glTF's rules.
    std::optional<std::size_t> add(const Geometry& geometry);

    /// `meshes`, `accessors` and `bufferViews`, each with a comma before it; or nothing.
    std::string members() const;
    const std::string& bytes() const { return bytes_; }

private:
    std::string primitive_json(const Primitive& primitive);

    template <class Element>
    std::string add_accessor(const std::vector<Element>& elements, const std::string& description,
                             int target);

    std::map<const Geometry*, std::optional<std::size_t>> known_;
    std::vector<std::string> meshes_;
    std::vector<std::string> accessors_;
    std::vector<std::string> views_;
    std::string bytes_;
};

/// Finite numbers as a JSON list.
std::string floats_json(std::initializer_list<float> numbers);

/// `,"name": [...]` with an item a line, or nothing: glTF allows no empty list.
std::string list_member(const std::string& name, const std::vector<std::string>& items);

}  // namespace bough::detail::gltf
