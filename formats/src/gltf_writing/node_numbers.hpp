#pragma once

#include <bough/components/gltf_part.hpp>
#include <bough/scenegraph/node.hpp>

#include "losses.hpp"

#include <unordered_map>

namespace bough::detail::gltf {

/// The list of a file's nodes: those of a subtree, and those that its glTF files had outside their default
/// scenes.
class NodeNumbers {
public:
    /// One with neither a node nor a part only holds a place.
    struct Entry {
        Node node{};
        const GltfPart* carried = nullptr;
        bool is_taken = false;
        bool is_stand_in = false;
        std::vector<std::size_t> stand_ins{};  ///< More children.
    };

    NodeNumbers(Node top, Losses& losses);

    const std::vector<Entry>& entries() const { return entries_; }
    const std::vector<Node>& in_pre_order() const { return nodes_; }
    /// What the default scene lists.
    const std::vector<std::size_t>& tops() const { return tops_; }
    /// Those that the nodes have come from.
    const std::vector<const GltfPart*>& files() const { return files_; }

    bool contains(Node node) const { return places_.contains(node); }
    std::size_t number_of(Node node) const { return places_.at(node).number; }
    /// The highest node of the file that it is at or below.
    Node top_of(Node node) const { return nodes_[places_.at(node).top]; }
    /// The lowest node that all are at or below. They must have the same top.
    Node common_ancestor(const std::vector<Node>& nodes) const;
    /// Whether it or a node above it is switched off.
    bool is_off(Node node) const { return places_.at(node).is_off; }

    /// Of several copies, the nearest in the tree to `near`, which may be false.
    std::optional<std::size_t> find(std::uint64_t key, Node near) const;
    std::vector<Node> copies_of(std::uint64_t key) const;
    /// An empty node in no scene, for links to one that is gone.
    std::size_t placeholder_for(std::uint64_t key);

    /// A node that only other programs see, where its parent is.
    std::size_t add_stand_in(Node parent);
    /// Puts one above all the tops.
    void add_common_root();

private:
    struct Place {
        std::size_t position;  ///< In pre-order, as are the next two.
        std::size_t end;       ///< Of its subtree.
        std::size_t top;
        bool is_off;
        std::size_t number = 0;
    };

    void list_nodes(Node top);
    /// Takes the numbers that an unknown extension may hold, and returns them by their nodes' keys.
    std::map<std::uint64_t, std::size_t> pin_numbers(Losses& losses);
    void number_nodes(Losses& losses);
    std::size_t take(std::optional<std::size_t> wanted, Entry entry);

    std::vector<Node> nodes_;
    std::unordered_map<Node, Place> places_;
    std::vector<Entry> entries_;
    std::size_t first_free_ = 0;
    std::vector<std::size_t> tops_;
    std::vector<const GltfPart*> files_;
    std::set<std::pair<std::uint64_t, std::size_t>> keyed_;  ///< With their positions.
    std::map<std::uint64_t, std::size_t> carried_;
    std::map<std::uint64_t, std::size_t> placeholders_;
};

}  // namespace bough::detail::gltf
