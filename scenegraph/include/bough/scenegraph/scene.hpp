#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/registry.hpp>
#include <bough/scenegraph/detail/editing/node_components.hpp>
#include <bough/scenegraph/detail/traversal/run_each.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/node_range.hpp>
#include <bough/scenegraph/ref.hpp>

#include <memory>
#include <string_view>

namespace bough {

/// A tree of nodes and their components. It belongs to one thread at a time, even for reading, and
/// shares nothing with any other scene. Handles follow it when it is moved.
class Scene {
public:
    Scene();

    /// Starts with a copy of the registry's types and systems.
    explicit Scene(const Registry& registry);

    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    Node root() const { return detail::NodeAccess::make(storage(), detail::root_slot); }

    /// Without the root.
    std::size_t size() const { return storage().tree.size() - 1; }

    // False if there is no such node.
    Node find(std::string_view path) const { return root().find(path); }
    Node find_id(std::string_view id) const;

    /// The node at a path. Throws if there is none, suggesting the one that may have been meant.
    Node at(std::string_view path) const;

    /// Calls `f(Ts&...)` or `f(Node, Ts&...)` for each node that has all of Ts, in no promised order.
    /// `f` may edit the scene as a handler may. Ts may hold `With`, `Without` and `Optional`.
    template <class... Ts, class Function>
    [[BOUGH_ALWAYS_INLINE]] void each(Function&& f) const {
        if constexpr (detail::check_each<Ts...>())
            detail::run_each<Ts...>(storage(), f, detail::ParametersOf<Ts...>{});
    }

    /// A resource is something of which the scene has one, such as the score. It is a component of the root.
    template <class T, class... Args>
    Ref<T> add_resource(Args&&... args) const {
        return root().add<T>(std::forward<Args>(args)...);
    }
    template <class T>
    Ref<T> try_resource() const {
        return root().try_get<T>();
    }
    /// Throws if there is none.
    template <class T>
    Ref<T> resource() const {
        if (!root().has<T>()) refuse_resource(reflection::type_of<std::remove_const_t<T>>());
        return root().get<T>();
    }

    /// A hint to sort the components of Ts by kind of node at the next traversal. A scene does that by itself
    /// for the types that its loops join, after a frame or two, and undoes it if tree order serves them
    /// better. A type can be in one such group.
    template <class... Ts>
    void pack() const {
        static_assert(sizeof...(Ts) > 1, "bough: pack needs at least two component types.");
        if constexpr (detail::check_type_list<Ts...>() &&
                      (detail::check_component<std::remove_const_t<Ts>>() && ...)) {
            storage().add_group(std::array{&reflection::type_of<std::remove_const_t<Ts>>()...});
        }
    }

    /// Calls `body` with the scene held as a traversal holds it: no component moves, and edits wait.
    void freeze(const std::function<void()>& body) const;
    bool frozen() const { return storage().frozen(); }

    /// What a feature keeps about this scene, such as an index: one T, made when it is first asked for, from
    /// the scene if it has such a constructor. Unlike a resource it is not visited, cloned or saved. It ends
    /// after the scene's nodes. To remember the scene, keep its root, since a Scene may be moved.
    template <class T>
    T& state() const {
        if constexpr (std::is_constructible_v<T, const Scene&>) {
            return storage().state<T>(*this);
        } else {
            return storage().state<T>();
        }
    }

    Registry& registry() { return storage().registry; }
    const Registry& registry() const { return storage().registry; }

private:
    friend detail::Storage& detail::storage_of(const Scene& scene);

    [[noreturn]] void refuse_resource(const reflection::TypeInfo& type) const;

    [[noreturn]] static void refuse_moved_from();

    [[BOUGH_ALWAYS_INLINE]] detail::Storage& storage() const {
        if (!storage_) refuse_moved_from();
        return *storage_;
    }

    std::unique_ptr<detail::Storage, detail::Storage::Abandon> storage_;
};

}  // namespace bough
