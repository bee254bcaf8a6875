#pragma once

#include <bough/scenegraph/node_path.hpp>
#include <bough/scenegraph/subtree_builder.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace bough::detail::scene_file {

/// The nodes of a scene file or a table, with their parents and references worked out before any is built.
class Outline {
public:
    using Index = std::uint32_t;  ///< The root, then the nodes in the order of the file.
    static constexpr Index root = 0;
    static constexpr Index none = ~Index{0};

    /// Its texts must outlive the outline. With neither kind of parent, a node goes under the root.
    struct Entry {
        std::string_view name{};
        std::optional<std::string_view> id{};
        std::optional<std::string_view> parent_reference{};
        Index parent = none;
    };

    /// What is wrong with an entry. The reader that catches it knows where that stands.
    struct Fault : std::runtime_error {
        Fault(Index at, std::string_view part, const std::string& cause)
            : std::runtime_error{cause}, index{at}, key{part} {}

        Index index;
        std::string_view key;  ///< `id` or `parent`.
    };

    /// A new entry to fill in. The first is the root's.
    Entry& add() { return entries_.emplace_back(); }

    /// Ties the entries together, once all are there. Throws a Fault, which may mention another's place.
    void link(const std::function<std::string(Index)>& place_of);

    /// Finds a node by its path, its ID or a name that only it has. Throws an Error.
    Index resolve(std::string_view reference);

    /// Returns the nodes by index, with `top` for the root.
    std::vector<Node> create_nodes(SubtreeBuilder& builder, Node top) const;

    const Entry& operator[](Index index) const { return entries_[index]; }
    std::size_t size() const { return entries_.size(); }
    bool has_id(std::string_view id) const { return by_id_.contains(id); }

    /// Without the root.
    const std::vector<Index>& pre_order() const { return pre_order_; }

    /// `node "box"`, for messages.
    std::string describe(Index index) const;

private:
    using Namesakes = std::vector<Index>;

    void index_ids(const std::function<std::string(Index)>& place_of);
    void link_parents();
    void sort_into_pre_order();
    [[noreturn]] void refuse_cycle(Index start) const;

    // `child` is the node whose parent is sought, or `none`.
    Index resolve_path(std::string_view reference, Index child);
    Index resolve_id_or_name(std::string_view reference, Index child);
    [[noreturn]] void refuse_unknown(std::string_view reference, std::string_view name, Index child) const;
    void index_child(Index child);

    std::vector<Entry> entries_;
    std::vector<Index> pre_order_;
    boost::unordered_flat_map<std::string_view, Index, std::hash<std::string_view>> by_id_;

    // Built when a reference first needs them.
    boost::unordered_flat_map<std::string_view, Index, std::hash<std::string_view>>
        by_name_;  ///< `none` if ambiguous.
    boost::unordered_flat_map<std::pair<Index, std::string_view>, Namesakes> children_;
    bool children_indexed_ = false;
};

}  // namespace bough::detail::scene_file
