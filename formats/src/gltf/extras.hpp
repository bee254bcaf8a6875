#pragma once

#include "../scene/contents_reader.hpp"
#include "hierarchy.hpp"
#include "table.hpp"

#include <unordered_map>

namespace bough::detail::gltf {

/// `extras.bough` of a node or of the file.
std::optional<json::Value> own_extras(json::Value owner);

/// Reads what bough left in a file that it wrote. For any other file it does nothing.
class Extras {
public:
    /// To be made before any node is.
    Extras(json::Value file, const Table& nodes, const std::vector<Hierarchy::Index>& order, Node under,
           SubtreeBuilder& builder, const LoadOptions& options);

    /// The parent of the file's top nodes.
    Node top() const { return root_ ? root_ : under_; }

    std::string id_of(Hierarchy::Index index) const;
    bool has_transform(Hierarchy::Index index) const;

    void read_into(const std::vector<Node>& built);

private:
    std::optional<json::Value> part(Hierarchy::Index index, std::string_view key) const;
    Node resolve(json::Value reference) const;

    std::optional<json::Value> file_;
    const Table& nodes_;
    const std::vector<Hierarchy::Index>& order_;
    Node under_;
    Node root_;
    std::optional<scene_file::ContentsReader> contents_;
    std::unordered_map<std::string, Node> by_id_;
};

}  // namespace bough::detail::gltf
