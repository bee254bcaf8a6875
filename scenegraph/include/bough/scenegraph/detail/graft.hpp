#pragma once

#include <bough/scenegraph/detail/component_handle.hpp>

#include <string_view>
#include <vector>

namespace bough::detail {

/// Builds new subtrees under a node, all or nothing: without `commit`, the destructor takes them away
/// again, even in mid-traversal. An ID that is already taken is replaced by an automatic one.
class Graft {
public:
    explicit Graft(Node under);
    Graft(const Graft&) = delete;
    Graft& operator=(const Graft&) = delete;
    ~Graft();

    /// Throws unless the text is fit to be an ID. Call it for every ID before creating any node, so that
    /// the automatic IDs of the others come after them.
    void announce_id(std::string_view id);

    /// An empty `id` asks for an automatic one.
    Node create(Node parent, std::string_view name, std::string_view id);

    /// Whether `under` has neither children nor components.
    bool under_is_empty() const;

    /// A node to stand for the root of a file that has components there: `under` itself if that is
    /// empty, else a new child of it, so that neither side's components affect or replace the other's.
    Node stand_in_for_root(std::string_view name, std::string_view id);

    static void label(const ComponentHandle& component, std::string_view name, std::string_view id);

    /// Returns the new children of `under`.
    std::vector<Node> commit();

private:
    Node under_;
    std::vector<Node> tops_;
    std::uint64_t next_serial_;
    bool stands_in_ = false;
    std::string root_name_;
    std::string root_id_;
    bool committed_ = false;
};

}  // namespace bough::detail
