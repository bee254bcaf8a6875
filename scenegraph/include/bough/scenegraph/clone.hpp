#pragma once

#include <bough/scenegraph/detail/editing/cloning.hpp>
#include <bough/scenegraph/scene.hpp>

#include <functional>
#include <string>

namespace bough {

/// Copies a subtree to be the last child of `parent`, which may be in another scene, or throws and copies
/// nothing (unless it was an observer that threw). A described `Node` or `Ref` field that points into the
/// subtree points into the copy. One that points elsewhere stays if its target is in `parent`'s scene, and is
/// otherwise emptied. The same goes for the relations that start in the subtree.
inline Node clone(Node original, Node parent) {
    return detail::clone_subtree(original, parent, false, nullptr);
}

/// For `instantiate`: a component for the node at a path below the top.
template <class T>
struct Override {
    std::string path;
    T component;
};

template <class T>
Override(std::string, T) -> Override<T>;

namespace detail {

template <class T>
void override_with(Node copy, T& value) {
    if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view> ||
                  std::is_convertible_v<T, const char*>) {
        copy.set_name(value);
    } else {
        copy.add(std::move(value));
    }
}

template <class T>
void override_with(Node copy, Override<T>& value) {
    override_with(node_to_override(copy, value.path), value.component);
}

}  // namespace detail

/// A clone that is switched on even if the prefab is not. Each further argument is its name, a component to
/// add or replace, or an Override: `instantiate(turret, root, "east", Override{"barrel", Health{5}})`.
template <class... Overrides>
Node instantiate(Node prefab, Node parent, Overrides... overrides) {
    return detail::clone_subtree(prefab, parent, true, [&]([[maybe_unused]] Node copy) {
        (detail::override_with(copy, overrides), ...);
    });
}

}  // namespace bough
