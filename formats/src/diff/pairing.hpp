#pragma once

#include <bough/scenegraph/node.hpp>

#include <unordered_map>
#include <vector>

namespace bough::detail {

/// Which node of one subtree is which of another.
class Pairing {
public:
    Pairing(Node before, Node after);

    /// False if it has no counterpart.
    Node later(Node before) const;
    Node earlier(Node after) const;

    /// An ID that was handed out, by a scene or by a glTF file's order, and not chosen.
    static bool is_automatic(const std::string& id) { return id.starts_with('#') || id.starts_with("gltf:"); }

private:
    using Key = std::string (*)(Node);

    void pair(Node before, Node after);
    void pair_children();

    /// Pairs those that are left and have the same key, in turn; or with `only_unique`, if no other has it.
    void pair_by(Key key, const NodeRange& befores, const NodeRange& afters, bool only_unique);

    std::unordered_map<Node, Node> later_;
    std::unordered_map<Node, Node> earlier_;
    std::vector<Node> unopened_;  ///< Paired, but their children not yet.
};

}  // namespace bough::detail
