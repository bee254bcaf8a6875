#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/detail/reflection/accept_kind.hpp>
#include <bough/framework/reflection/shape_of.hpp>
#include <bough/framework/reflection/type_info.hpp>

#include <bit>
#include <memory>
#include <type_traits>
#include <utility>

namespace bough {
template <class... Ts>
struct EntityClass;
}

namespace bough::reflection {

/// Specialize it as false for a Component whose destructor is there only because it is virtual. A scene then
/// spares itself the calls.
template <class T>
constexpr bool needs_destructor = !std::is_trivially_destructible_v<T>;

}  // namespace bough::reflection

namespace bough::detail {

/// A flag has no state, so one object stands for its whole column.
template <class T>
constexpr std::size_t stride_of = std::is_empty_v<T> && std::is_trivially_copyable_v<T> ? 0 : sizeof(T);

/// Replacing in place must never leave a hole, which takes an assignment or a move that cannot throw.
template <class T>
concept Storable = std::is_nothrow_move_constructible_v<T> ||
                   (std::is_move_constructible_v<T> && std::is_move_assignable_v<T>);

/// The functions behind a TypeInfo.
template <class T>
struct Erased {
    static T& from(void* component) { return *static_cast<T*>(component); }

    /// Its type is known to be T itself, so a virtual destructor need not be looked up.
    static void end(T& component) {
        if constexpr (!std::is_trivially_destructible_v<T>) component.T::~T();
    }

    static void move_construct(void* place, void* source, const TypeInfo& /*type*/) {
        ::new (place) T(std::move(from(source)));
    }
    static void copy_construct(void* place, void* source, const TypeInfo& /*type*/) {
        ::new (place) T(std::as_const(from(source)));
    }
    static void destroy(void* component, const TypeInfo& /*type*/) { end(from(component)); }

    static void replace(void* component, void* source, [[maybe_unused]] const TypeInfo& type) {
        if constexpr (std::is_nothrow_move_constructible_v<T>) {
            destroy(component, type);
            move_construct(component, source, type);
        } else {
            from(component) = std::move(from(source));
        }
    }

    static void relocate(void* place, void* source) noexcept {
        ::new (place) T(std::move(from(source)));
        end(from(source));
    }

    static void gather(std::byte** places, std::uint64_t rows, std::byte* target, const TypeInfo& type) {
        for (; rows != 0; rows &= rows - 1, target += sizeof(T)) {
            std::byte*& place = places[std::countr_zero(rows)];
            move_construct(target, place, type);
            destroy(std::exchange(place, target), type);
        }
    }

    static void with_default(const std::function<void(void*)>& use, const TypeInfo& /*type*/) {
        T value = T();
        use(std::addressof(value));
    }

    static Component* as_component(void* component) { return static_cast<T*>(component); }
    static bool is_instance(const Component& component) {
        return dynamic_cast<const T*>(&component) != nullptr;
    }

#ifndef BOUGH_ITANIUM_ABI
    static void throw_pointer(void* object) { throw static_cast<T*>(object); }

    static bool catch_pointer(const TypeInfo& derived, void*& object) {
        try {
            derived.throw_pointer(object);
        } catch (T* base) {
            object = base;
            return true;
        } catch (void* /*unrelated*/) {  // NOLINT(bugprone-empty-catch)
        }
        return false;
    }
#endif
};

/// Hop one for a component whose type is known. A plain struct has no `accept` but this.
template <class T, class AnySystem>  // System is not complete yet.
void accept_as(void* component, AnySystem& system, const TypeInfo& /*type*/) {
    if constexpr (std::is_base_of_v<Component, T>) {
        Erased<T>::as_component(component)->accept(system);
    } else {
        system.visit(*static_cast<T*>(component));
    }
}

template <class... Ts>
    requires(Complete<Ts> && ...)
std::span<const TypeInfo& (*const)()> class_components_of(const EntityClass<Ts...>* /*entity_class*/) {
    static constexpr std::array<const TypeInfo& (*)(), sizeof...(Ts)> listed{
        &type_of<std::remove_const_t<Ts>>...};
    return listed;
}

template <class T>
[[BOUGH_COLD]] TypeInfo make_type_info() {
    TypeInfo info{.key = key_of(typeid(T)),
                  .cpp_type = &typeid(T),
                  .name = short_name(typeid(T)),
                  .stride = stride_of<T>,
                  .alignment = alignof(T),
                  .accept_kind = accept_kind<T>(),
                  .shape = &shape_of<T>(),
                  .accept = &accept_as<T, System>};
    if constexpr (std::is_base_of_v<Component, T>) info.as_component = &Erased<T>::as_component;
    if constexpr (accept_kind<T>() == Accept::generated) info.is_instance = &Erased<T>::is_instance;
    if constexpr (requires(T* entity_class) { detail::class_components_of(entity_class); })
        info.class_components = class_components_of(static_cast<T*>(nullptr));
#ifndef BOUGH_ITANIUM_ABI
    info.throw_pointer = &Erased<T>::throw_pointer;
    info.catch_pointer = &Erased<T>::catch_pointer;
#endif
    if constexpr (Storable<T>) {
        info.move_construct = &Erased<T>::move_construct;
        if constexpr (!any_part<UnsafeToCopy, T>()) info.copy_construct = &Erased<T>::copy_construct;
        info.replace = &Erased<T>::replace;
        if constexpr (std::is_nothrow_move_constructible_v<T>) info.relocate = &Erased<T>::relocate;
        info.gather = &Erased<T>::gather;
        if constexpr (needs_destructor<T>) info.destroy = &Erased<T>::destroy;
        if constexpr (std::is_default_constructible_v<T>) info.with_default = &Erased<T>::with_default;
    }
    return info;
}

template <class T>
[[BOUGH_NOINLINE]] const TypeInfo* new_type_info() {
    return new TypeInfo{make_type_info<T>()};  // Never freed: a static Scene may need it during exit.
}

/// Stops the build, with one sentence, if T cannot be kept in a scene.
template <class T>
consteval bool check_component() {
    constexpr bool own_accept = accept_kind<T>() != Accept::inherited;
    static_assert(!names_another_as_self<T>(),
                  "bough: the first argument of Visitable must be the class that derives from it, so write "
                  "Shield : Visitable<Shield>, or Shield : Visitable<Shield, Health> to extend Health.");
    static_assert(own_accept || std::is_abstract_v<T> || names_another_as_self<T>(),
                  "bough: this component inherits another type's accept and would be visited as that type, "
                  "so derive it from Visitable<T, Base> or write its own accept.");
    static_assert(!std::is_abstract_v<T>,
                  "bough: this component is abstract, so override accept(System&) or derive it from "
                  "Visitable<T>.");
    static_assert(std::is_abstract_v<T> || Storable<T>,
                  "bough: a component must be movable, so hold what cannot move in a std::unique_ptr.");
    return own_accept && Storable<T>;
}

}  // namespace bough::detail

namespace bough::reflection {

template <class T>
inline const TypeInfo& type_of() {
    static_assert(!std::is_const_v<T>,
                  "bough: a const component cannot be visited, since handlers may write.");
    static const TypeInfo* const info = detail::new_type_info<std::remove_const_t<T>>();
    return *info;
}

}  // namespace bough::reflection
