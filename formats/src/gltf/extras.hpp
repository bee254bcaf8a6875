#pragma once

#include "../scene/contents_reader.hpp"
#include "hierarchy.hpp"
#include "table.hpp"

#include <unordered_map>

namespace bough::detail::gltf {

/// `extras.bough` of a node or of the file.
std::optional<json::Value> own_extras(json::Value owner);

/// Whether a node is to get the component of that name from what glTF says of it.
using Wanted = std::function<bool(std::string_view component)>;

/// Reads what bough left in a file that it wrote. For any other file it does nothing.
class Extras {
public:
    /// To be made before any node but `holder` is. That may be false; if not, it stands for the file's root.
    Extras(json::Value file, const Table& nodes, const std::vector<Hierarchy::Index>& order, Node under,
           Node holder, SubtreeBuilder& builder, const LoadOptions& options);

    /// The parent of the file's top nodes.
    Node top() const { return root_ ? root_ : under_; }

    std::string id_of(Hierarchy::Index index) const;
    bool has_transform(Hierarchy::Index index) const;
    /// Not if it is there only for other programs' sake.
    bool wants(Hierarchy::Index index, std::string_view component) const;
    /// Whether bough has added the node only to keep a rule of glTF's. Its parent is meant.
    bool is_stand_in(Hierarchy::Index index) const { return part(index, "stand_in").has_value(); }
    /// See Carrier.
    std::optional<json::Value> keys() const { return file_ ? file_->find("keys") : std::nullopt; }
    /// Whether the clips are here. Then the file's own are only a copy for other programs.
    bool has_animations() const { return file_ && file_->find("animations"); }

    void read_into(const std::vector<Node>& built);

private:
    std::optional<json::Value> part(Hierarchy::Index index, std::string_view key) const;
    Node resolve(json::Value reference);

    std::optional<json::Value> file_;
    std::vector<std::optional<json::Value>> own_;  ///< Of each node, by its number.
    const Table& nodes_;
    const std::vector<Hierarchy::Index>& order_;
    Node under_;
    Node root_;
    std::optional<scene_file::ContentsReader> contents_;
    const std::vector<Node>* built_ = nullptr;
    std::unordered_map<std::string, Node> by_id_;  ///< Filled when a reference first needs it.
};

}  // namespace bough::detail::gltf
