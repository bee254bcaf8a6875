#pragma once

#include <bough/formats/load.hpp>
#include <bough/scenegraph/subtree_builder.hpp>

#include "unrecognized_parts.hpp"

#include <set>

namespace bough::detail::scene_file {

/// Reads what nodes hold, as a scene file spells it, wherever the nodes themselves come from. Throws a Fault.
class ContentsReader {
public:
    /// `file` has the format's version, and may have `types`, `shared` and `root`.
    ContentsReader(json::Value file, Node under, SubtreeBuilder& builder, const LoadOptions& options,
                   FieldReader::Resolve resolve);

    /// For every node, before any is created. `is_taken` says whether a node of the file has that ID.
    void reserve_ids(json::Value node, const std::function<bool(std::string_view)>& is_taken);

    /// The node that gets the `root`'s contents; false if those are left out.
    Node place_root();

    /// Its `components` and `relations`.
    void read(json::Value node, Node into);

    /// Checks that each Ref has its component, and lets the scene's registry know the file's types.
    void finish();

private:
    void read_component(const json::Member& component, Node into);
    void read_relation(const json::Member& relation, Node source);
    void note_unknown_field(const std::vector<std::string>& path, const json::Member& field,
                            const Shape& owner);

    json::Value file_;
    const LoadOptions& options_;
    Node under_;
    SubtreeBuilder& builder_;
    Registry registry_;  ///< The scene's, with the built-in types and the file's.
    FieldReader::Resolve resolve_;
    FieldReader fields_;
    std::set<std::string_view> component_ids_;
    std::vector<const TypeInfo*> types_on_node_;

    // For a lenient load.
    std::optional<UnrecognizedReader> unrecognized_;
    Unrecognized unknown_on_node_;
    std::set<std::string> warned_of_;
};

}  // namespace bough::detail::scene_file
