// The definitions of Node's templates.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/editing/edits.hpp>
#include <bough/scenegraph/ref.hpp>

#include <memory>
#include <type_traits>
#include <utility>

namespace bough {
namespace detail {

template <class T, class... Args>
concept BraceConstructible = requires(Args&&... args) { T{std::forward<Args>(args)...}; };

template <class T, class... Args>
consteval bool check_construction() {
    constexpr bool possible = std::is_constructible_v<T, Args...> || BraceConstructible<T, Args...>;
    constexpr bool has_vptr = std::is_base_of_v<Component, T>;
    static_assert(possible || !has_vptr,
                  "bough: this component derives from Component, so it is no aggregate and needs a "
                  "constructor that takes these arguments.");
    static_assert(possible || has_vptr, "bough: this component cannot be constructed from these arguments.");
    return possible;
}

// Leaving out an aggregate's last members is no mistake.
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#endif
template <class T, class... Args>
T construct(Args&&... args) {
    if constexpr (std::is_constructible_v<T, Args...>) {
        return T(std::forward<Args>(args)...);
    } else {
        return T{std::forward<Args>(args)...};
    }
}
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

template <class T, class... Args>
Ref<T> construct_in(Node node, Args&&... args) {
    using Stored = std::remove_const_t<T>;
    if constexpr (check_component<Stored>()) {
        if constexpr (check_construction<Stored, Args...>()) {
            // Built first: its constructor may throw or edit the scene, and `args` may refer to the old one.
            auto value = construct<Stored>(std::forward<Args>(args)...);
            return Ref<T>{put_component(node, type_of<Stored>(), std::addressof(value))};
        }
    }
    return {};
}

}  // namespace detail

template <class T, class... Args>
Ref<T> Node::add(Args&&... args) const {
    return detail::construct_in<T>(*this, std::forward<Args>(args)...);
}

template <class T>
Ref<std::remove_cvref_t<T>> Node::add(T&& value) const {
    return detail::construct_in<std::remove_cvref_t<T>>(*this, std::forward<T>(value));
}

template <class T>
[[BOUGH_ALWAYS_INLINE]] inline Ref<T> Node::try_get() const {
    using Stored = std::remove_const_t<T>;
    const detail::Storage& storage = detail::NodeAccess::storage(*this);
    detail::Column* column = storage.columns.find(detail::type_key<Stored>());
    const detail::Row row = storage.tree.row(slot_);
    if (column == nullptr || !column->contains(row)) return {};
    return Ref<T>{detail::ComponentHandle{*this, *column, column->at(row, slot_, detail::stride_of<Stored>)}};
}

template <class T>
[[BOUGH_ALWAYS_INLINE]] inline Ref<T> Node::get() const {
    using Stored = std::remove_const_t<T>;
    const auto found = detail::ComponentHandle::find<Stored>(*this);
    if (found.empty()) [[unlikely]] {
        detail::refuse_missing_component(*this, reflection::type_of<Stored>);
    }
    return Ref<T>{found};
}

template <class T>
[[BOUGH_ALWAYS_INLINE]] inline bool Node::has() const {
    const detail::Storage& storage = detail::NodeAccess::storage(*this);
    const detail::Column* column = storage.columns.find(detail::type_key<std::remove_const_t<T>>());
    return column != nullptr && column->contains(storage.tree.row(slot_));
}

template <class T>
bool Node::remove() const {
    return detail::remove_component(*this, reflection::type_of<std::remove_const_t<T>>());
}

}  // namespace bough
