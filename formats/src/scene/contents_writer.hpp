#pragma once

#include <bough/scenegraph/any_ref.hpp>

#include "field_writer.hpp"

#include <unordered_set>

namespace bough::detail::scene_file {

/// Writes what the nodes of a subtree hold, as a scene file spells it. Throws rather than leave anything out.
class ContentsWriter {
public:
    explicit ContentsWriter(Node top);

    // These write members of an object that is open.

    /// `id` and `name`.
    static void write_label(json::Writer& json, Node node);

    /// `components`, and `relations` if it has any. `leave_out` is for components that are written elsewhere.
    void write_contents(json::Writer& json, Node node,
                        const std::function<bool(const AnyRef&)>& leave_out = nullptr);

    /// The format's version; then `types` and `root`, if they have anything to say.
    void write_preamble(json::Writer& json);

    /// `shared`, if there is any. It must come after all the nodes.
    void write_shared(json::Writer& json) const;

    /// Whether it has components or relations.
    bool has_contents(Node node);

    std::vector<std::string> references_to_targets(Node node, const std::string& relation);

    const std::vector<std::string>& relations() const { return relations_; }
    FieldWriter& fields() { return fields_; }

private:
    std::vector<AnyRef> components_to_write(Node node) const;
    void write_component(json::Writer& json, Node node, const AnyRef& component);
    void write_with_unrecognized(json::Writer& json, Node node,
                                 const std::function<bool(const AnyRef&)>& leave_out);
    void drop_id_if_taken(SavedValue& component);
    std::string refer_to(Node node);

    Node top_;
    std::vector<std::string> relations_;  ///< Those that have links, by name.
    FieldWriter fields_;
    std::unordered_set<TypeKey> checked_;
    std::unordered_set<Node> saved_;
    std::unordered_set<std::string> unrecognized_ids_;
};

/// All but the transient ones.
std::vector<AnyRef> saved_components_of(Node node);

/// Whether it is an engine's note on other nodes, which a table or a saved subtree leaves out.
bool needs_whole_scene(const AnyRef& component);

/// The nodes that saving `top` lists, in pre-order: the root is not among them.
void for_each_saved_node(Node top, const std::function<void(Node)>& use);

}  // namespace bough::detail::scene_file
