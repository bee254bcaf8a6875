#pragma once

#include <bough/scenegraph/detail/inventory.hpp>

#include "field_writer.hpp"

#include <unordered_set>

namespace bough::detail::scene_file {

/// Writes what the nodes of a subtree hold, as a scene file spells it. Throws rather than leave anything out.
class ContentsWriter {
public:
    explicit ContentsWriter(Node top);

    /// `"id": ..., "name": ...`
    static void append_label(std::string& json, Node node);

    /// `"components": {...}`, and `"relations"` if it has any. `leave_out` is for components that are written
    /// elsewhere.
    void append_contents(std::string& json, Node node,
                         const std::function<bool(const Inventory::Item&)>& leave_out = nullptr);

    /// A list of references.
    std::string targets_json(Node node, const std::string& relation);

    /// Each is a member with a comma before it, or nothing. `shared` must come after all the nodes.
    std::string types_member() const;
    std::string root_member();
    std::string shared_member() const;

    const Inventory& inventory() const { return inventory_; }
    const std::vector<std::string>& relations() const { return relations_; }
    FieldWriter& fields() { return fields_; }

private:
    void append_component(std::string& json, Node node, const Inventory::Item& component);
    std::string refer_to(Node node);

    Node top_;
    Inventory inventory_;
    std::vector<std::string> relations_;  ///< Those that have links, by name.
    FieldWriter fields_;
    std::unordered_set<const Inventory::Type*> checked_;
    std::unordered_set<Node> saved_;
};

/// The nodes that saving `top` lists, in pre-order: the root is not among them.
void for_each_saved_node(Node top, const std::function<void(Node)>& use);

}  // namespace bough::detail::scene_file
