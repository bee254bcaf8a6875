#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/error.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

namespace bough {

class NodeRange;
template <class T>
class Ref;
namespace detail {
struct NodeAccess;
}

/// A handle to one node of a Scene; copy it freely. Once the node or its scene is gone it is false, for
/// ever, and using it throws.
///
/// During a traversal, the edits marked "waits" take effect when the outermost one ends.
/// Include scene.hpp to call its members; this header is enough to hold one.
class Node {
public:
    Node() = default;

    [[BOUGH_ALWAYS_INLINE]] bool alive() const {
        return anchor_ != nullptr && !anchor_->has_revoked(generation_) &&
               anchor_->storage->tree.generation(slot_) == generation_;
    }
    explicit operator bool() const { return alive(); }
    bool operator==(const Node&) const = default;

    /// Whether it is alive only until the edits that are waiting take effect.
    bool doomed() const;

    Scene& scene() const;

    /// Any UTF-8; it need not be unique. The reference is good until the node is renamed or destroyed.
    const std::string& name() const;
    void set_name(std::string_view name) const;

    /// Unique in the scene; `#<serial>` unless set. `set_id` throws on a duplicate.
    std::string id() const;
    void set_id(std::string_view id) const;

    /// Such as `/cart/wheel[1]`, for the second child of that name. `scene().find(path())` is this node.
    std::string path() const;

    /// The node at a path that starts here, or at the root if it begins with `/`. False if there is none.
    Node find(std::string_view path) const;

    /// The first node of that name below this one, in pre-order. False if there is none.
    Node find_descendant(std::string_view name) const;

    // False where there is none.
    Node parent() const;
    Node first_child() const;
    Node next_sibling() const;

    NodeRange children() const;
    NodeRange descendants() const;  ///< In pre-order, without this node.
    NodeRange ancestors() const;    ///< From the parent up to the root.

    Node create_child(std::string_view name = "") const;

    /// Makes this the last child of `parent`, keeping its local Transform. Waits.
    void set_parent(Node parent) const;

    /// The same, with a step that is taken just before the node moves. If that throws, the node stays.
    void set_parent_with(Node parent, std::function<void(Node node, Node parent)> before_move) const;

    /// Whether `set_parent` would accept that parent. Both must be alive.
    bool can_move_to(Node parent) const;

    // Reordering of siblings. These wait.
    void move_before(Node sibling) const;
    void move_after(Node sibling) const;
    void sort_children(std::function<bool(Node, Node)> less) const;  ///< Stable.

    /// Traversals skip a node that is switched off, and all below it. One that is running is not affected:
    /// switching on waits.
    void set_enabled(bool on) const;
    bool enabled() const;  ///< This node's own switch, whatever those above it say.

    /// Destroys the whole subtree, leaves first. Waits.
    void destroy() const { destroy_subtree(*this); }

    /// Builds a T with parentheses if it can, else braces. A T that was there is replaced in place.
    template <class T, class... Args>
    Ref<T> add(Args&&... args) const;
    template <class T>
    Ref<std::remove_cvref_t<T>> add(T&& value) const;

    /// These match the exact type. Ask for `const T` to read without marking a change.
    template <class T>
    Ref<T> get() const;  ///< Throws if there is none.
    template <class T>
    Ref<T> try_get() const;
    template <class T>
    bool has() const;

    /// Returns whether there was one. Waits.
    template <class T>
    bool remove() const;

    /// Lets the system visit this node's own components, and no other node's.
    void accept(System& system) const;
    void accept(System& system, const Event& event) const;

private:
    friend struct detail::NodeAccess;

    Node(const detail::Anchor& anchor, detail::Slot slot, detail::Generation generation)
        : anchor_{&anchor}, slot_{slot}, generation_{generation} {}

    /// With no `this` to point to, a loop need not make a Node until it calls this.
    static void destroy_subtree(Node top);

    const detail::Anchor* anchor_ = nullptr;
    detail::Slot slot_ = 0;
    detail::Generation generation_ = 0;
};

/// The path for people to read: that of a deep node starts with `...`, and a false node is `null`.
std::string to_string(Node node);

}  // namespace bough

/// @cond
template <>
struct std::hash<bough::Node> {
    std::size_t operator()(const bough::Node& node) const noexcept;
};
/// @endcond
