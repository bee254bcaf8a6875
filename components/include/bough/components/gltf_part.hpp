// What a glTF file says that bough has no field for. It is kept beside the fields, to be written again.
#pragma once

#include <boost/describe/class.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bough {

struct GltfPart;

/// A number in a part's JSON that stands for an entry of one of the file's lists.
struct GltfLink {
    std::string list{};  ///< Such as `textures`.
    std::shared_ptr<const GltfPart>
        target{};  ///< The whole entry. It is written unless the scene has its key.
    std::uint64_t key = 0;
    std::optional<std::uint32_t> number{};  ///< What the file had, where that may have to be kept.
};

/// Copy it, or drop it. Only bough's glTF writer looks inside.
struct GltfPart {
    std::string json{};  ///< An object, in which `{"bough:link": 0}` stands for the first link.
    std::vector<GltfLink> links{};
    std::vector<std::byte> bytes{};       ///< Of an image, an accessor or a buffer view.
    std::vector<std::string> required{};  ///< The extensions without which it cannot be read.
    std::uint64_t key = 0;                ///< By which links know it; 0 if none does.
};

/// On a node of a glTF file, if there is something to keep.
struct GltfNode {
    std::shared_ptr<const GltfPart> part{};  ///< Its extras and extensions.
    std::shared_ptr<const GltfPart> file{};  ///< On a top node: the copyright, the other scenes, and so on.
    std::uint64_t key = 0;
    std::optional<std::uint32_t>
        number{};  ///< Its place among the nodes, if an unknown extension may rely on it.
};

BOOST_DESCRIBE_STRUCT(GltfLink, (), (list, target, key, number))
BOOST_DESCRIBE_STRUCT(GltfPart, (), (json, links, bytes, required, key))
BOOST_DESCRIBE_STRUCT(GltfNode, (), (part, file, key, number))

}  // namespace bough
