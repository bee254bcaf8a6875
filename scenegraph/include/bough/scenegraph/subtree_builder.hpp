#pragma once

#include <bough/scenegraph/node.hpp>

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace bough {

/// Builds new subtrees under a node, all or nothing. An ID that is already taken is replaced by an automatic
/// one.
class SubtreeBuilder {
public:
    /// Runs `work` with the scene frozen, so that observers hear of the result only once it is whole. If
    /// it throws, what it made is taken away again, even in mid-traversal. Returns the children of `under`
    /// that `create` made.
    static std::vector<Node> build(Node under, const std::function<void(SubtreeBuilder&)>& work);

    SubtreeBuilder(const SubtreeBuilder&) = delete;
    SubtreeBuilder& operator=(const SubtreeBuilder&) = delete;
    ~SubtreeBuilder();

    /// Throws unless the text is fit to be an ID. Call it for every ID before creating any node, so that
    /// the automatic IDs of the others come after them.
    void reserve_id(std::string_view id);

    /// `parent` must be `under`, or have been made since the build began. An empty `id` asks for an automatic
    /// one.
    Node create(Node parent, std::string_view name, std::string_view id);

    /// Unnamed nodes in consecutive rows; for one call only. `parents` has the index of an earlier one for
    /// each, or `no_row` for `under`; if it is empty, all go there.
    std::vector<Node> create_many(std::size_t count, std::span<const columnar::Row> parents);

    /// Gives a copy of `value` to each of the nodes that `create_many` has made, none of which may have had
    /// one. Returns the copies, which lie in one array; or null if there are no nodes.
    void* add_to_many(std::span<const Node> nodes, const reflection::TypeInfo& type, void* value);

    /// Whether `under` has no children, components or relations.
    bool under_is_empty() const;

    /// A node to stand for the root of a file that has components there: `under` itself if that is
    /// empty, else a new child of it, so that neither side's components affect or replace the other's.
    Node stand_in_for_root(std::string_view name, std::string_view id);

    /// Gives the node's component of that type a name, and an ID if that is free. Either may be empty.
    static void label(Node node, const reflection::TypeInfo& type, std::string_view name,
                      std::string_view id);

private:
    explicit SubtreeBuilder(Node under);
    std::vector<Node> commit();
    bool ids_may_have_been_seen() const;

    Node under_;
    std::vector<Node> tops_;
    columnar::Run many_;
    columnar::Row first_new_row_;
    std::uint64_t next_serial_;
    std::size_t labels_;
    std::size_t known_types_;
    bool stands_in_ = false;
    std::string root_name_;
    std::string root_id_;
    bool committed_ = false;
};

}  // namespace bough
