// Edits that lead a scene to a state that is known to be sound, whatever is in their way now.
// The scene must be frozen.
#pragma once

#include <bough/framework/reflection/relation_type.hpp>
#include <bough/scenegraph/node.hpp>

#include <span>

namespace bough::detail {

/// Throws if the scene is frozen. `action` completes "cannot".
void require_no_traversal(const Scene& scene, const std::string& action);

// These two take the ID from whatever else has it.
void label_node(Node node, const std::string& name, const std::string& id);
/// Without an ID, the component has no name either.
void label_component(Node node, const TypeInfo& type, const std::string& name, const std::string& id);

struct Placement {
    Node node;
    Node parent;
    Node next;  ///< False for a last child.
};

/// The nodes that are not listed must be in the right order among themselves already. This waits.
void place_nodes(std::span<const Placement> placements);

struct WantedLinks {
    Node source;
    const RelationType* relation;
    std::vector<Node> targets;
};

/// A symmetric link that is to come or go must do so at both its ends.
void set_links(std::span<const WantedLinks> wanted);

/// Even of a relation that the registry does not know.
std::vector<Node> targets_of(Node source, const RelationType& relation);

}  // namespace bough::detail
