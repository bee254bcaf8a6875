#pragma once

#include "../json/value.hpp"

#include <bough/scenegraph/detail/path.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bough::detail::scene_file {

/// A scene file's nodes, with their parents and references worked out before any is built.
class Outline {
public:
    using Index = std::uint32_t;  ///< The root, then the nodes in the order of the file.
    static constexpr Index root = 0;
    static constexpr Index none = ~Index{0};

    struct Entry {
        json::Value value;
        std::string_view name{};
        std::string_view id{};
        Index parent = none;
    };

    /// Adds the file's nodes, then ties them together. These two throw a Fault.
    void read(json::Value file, const Limits& limits);
    Index resolve(json::Value reference);

    const Entry& operator[](Index index) const { return entries_[index]; }
    std::size_t size() const { return entries_.size(); }
    bool has_id(std::string_view id) const { return by_id_.contains(id); }

    /// Without the root.
    const std::vector<Index>& pre_order() const { return pre_order_; }

    /// `node "box"`, for messages.
    std::string describe(Index index) const;

    /// The innermost node that the value is part of.
    Index node_around(json::Value value) const;

private:
    using Namesakes = std::vector<Index>;

    void add_entry(json::Value value, Index nested_in);
    void link_parents();
    void sort_into_pre_order();
    [[noreturn]] void refuse_cycle(Index start) const;

    Index resolve_path(json::Value reference);
    Index resolve_id_or_name(json::Value reference);
    void index_child(Index child);
    [[noreturn]] void refuse_unknown(json::Value reference, std::string_view name) const;

    std::vector<Entry> entries_;
    std::vector<Index> pre_order_;
    boost::unordered_flat_map<std::string_view, Index, std::hash<std::string_view>> by_id_;

    // Built when a reference first needs them.
    boost::unordered_flat_map<std::string_view, Index, std::hash<std::string_view>>
        by_name_;  ///< `none` if ambiguous.
    boost::unordered_flat_map<std::pair<Index, std::string_view>, Namesakes> children_;
    bool children_indexed_ = false;
};

/// Throws a Fault, with the nearest name, at the first key of the object that is not among these.
void require_known_keys(json::Value object, std::span<const std::string_view> known);

}  // namespace bough::detail::scene_file
