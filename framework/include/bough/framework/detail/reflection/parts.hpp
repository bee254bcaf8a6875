// Looks inside a type at compile time, to learn what cloning needs to know of it.
#pragma once

#include <bough/framework/detail/reflection/extended.hpp>

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>

#include <any>
#include <cstdint>
#include <exception>
#include <utility>

namespace bough {
class Node;
template <class T>
class Ref;
}  // namespace bough

namespace bough::detail {

enum class Verdict : std::uint8_t { yes, no, look_inside };

/// Whether `Test` holds for T or for any member, base or element of it. `Outer` ends the recursion.
template <class Test, class T, class... Outer>
consteval bool any_part();

template <class Test, class... Outer, template <class...> class List, class... Parts>
consteval bool any_listed(List<Parts...>* /*list*/) {
    return (any_part<Test, std::remove_cv_t<Parts>, Outer...>() || ...);
}

// An aggregate's members cannot be named, but each can be offered something to be initialized from.
// The conversions are never called, but clang wants them defined.
struct Anything {
    template <class Part>
    operator Part() const {  // NOLINT(google-explicit-constructor)
        std::terminate();
    }
};

template <class Test, class... Outer>
struct AnythingBut {
    template <class Part>
    operator Part() const {  // NOLINT(google-explicit-constructor)
        std::terminate();
    }
    template <class Part>
        requires(any_part<Test, Part, Outer...>())
    operator Part() && = delete;  // Binds as well as a converting constructor, which would otherwise win.
};

template <class T, class Offer, std::size_t... I>
consteval bool takes(std::index_sequence<I...> /*count*/) {
    return requires { T{std::declval<std::conditional_t<(I < 0xffff), Offer, void>>()...}; };
}

/// How many initializers an aggregate takes; 0 if that cannot be found out, as with a long array or a
/// reference.
template <class T, std::size_t Count = 1>
consteval std::size_t member_count() {
    constexpr std::size_t most_members = 48;
    if constexpr (Count == most_members) {
        return 0;
    } else if constexpr (takes<T, Anything>(std::make_index_sequence<Count>{}) &&
                         !takes<T, Anything>(std::make_index_sequence<Count + 1>{})) {
        return Count;
    } else {
        return member_count<T, Count + 1>();
    }
}

template <template <class...> class List, class... Parts>
consteval std::size_t total_size(List<Parts...>* /*list*/) {
    return (sizeof(std::conditional_t<std::is_void_v<Parts>, char, Parts>) + ...);
}

template <class Class, class Value>
Value* pointee_of(Value Class::*);

template <class Field>
using FieldType = std::remove_pointer_t<decltype(pointee_of(Field::pointer))>;

template <class Base>
using BaseType = typename Base::type;

template <class Test, class T, class... Outer>
consteval bool any_member() {
    constexpr std::size_t count = member_count<T>();
    return count == 0 ? Test::if_out_of_sight
                      : !takes<T, AnythingBut<Test, T, Outer...>>(std::make_index_sequence<count>{});
}

template <class T>
concept Complete = requires { sizeof(T); };

template <class T>
concept SaysIfCopyable = std::is_same_v<decltype(&T::copyable), const bool*>;

template <class Test, class T, class... Outer>
consteval bool any_inside() {
    namespace describe = boost::describe;
    namespace mp11 = boost::mp11;
    constexpr bool is_tuple = requires { std::tuple_size<T>::value; };
    if constexpr (describe::has_describe_members<T>::value) {
        using Parts = mp11::mp_append<
            mp11::mp_list<Extended<T>>,
            mp11::mp_transform<BaseType, describe::describe_bases<T, describe::mod_public>>,
            mp11::mp_transform<FieldType, describe::describe_members<T, describe::mod_any_access>>>;
        constexpr auto* parts = static_cast<Parts*>(nullptr);
        constexpr bool has_room_for_a_container = sizeof(T) >= total_size(parts) + 3 * sizeof(void*) - 1;
        if constexpr (!has_room_for_a_container || !std::is_aggregate_v<T>) {
            return any_listed<Test, T, Outer...>(parts) ||
                   (has_room_for_a_container && Test::if_out_of_sight);
        } else {
            return any_member<Test, T, Outer...>();
        }
    } else if constexpr (std::is_aggregate_v<T> && !is_tuple) {
        return any_member<Test, T, Outer...>();
    } else if constexpr (requires { typename T::value_type; }) {
        return any_part<Test, std::remove_cv_t<typename T::value_type>, T, Outer...>();
    } else if constexpr (mp11::mp_is_list<T>::value &&
                         (is_tuple || requires(T variant) { variant.valueless_by_exception(); })) {
        return any_listed<Test, T, Outer...>(static_cast<T*>(nullptr));

    } else if constexpr (adds_no_state<T>()) {
        return any_part<Test, Extended<T>, T, Outer...>();
    } else {
        return Test::if_out_of_sight;
    }
}

template <class Test, class T, class... Outer>
consteval bool any_part() {
    if constexpr (std::is_array_v<T>) {
        return any_part<Test, std::remove_cv_t<std::remove_extent_t<T>>, Outer...>();
    } else if constexpr (!std::is_class_v<T> || !Complete<T> || is_visitable<T> ||
                         (std::is_same_v<T, Outer> || ...)) {
        return false;
    } else if constexpr (Test::template on<T>() == Verdict::look_inside) {
        return any_inside<Test, T, Outer...>();
    } else {
        return Test::template on<T>() == Verdict::yes;
    }
}

/// `std::vector<std::unique_ptr<T>>` claims to be copyable, and so does a struct that holds one. Taking
/// their word would keep them from compiling as components at all.
struct UnsafeToCopy {
    static constexpr bool if_out_of_sight = true;

    template <class T>
    static consteval Verdict on() {
        if constexpr (SaysIfCopyable<T>) {
            return T::copyable ? Verdict::no : Verdict::yes;
        } else if constexpr (std::is_nothrow_copy_constructible_v<T> || std::is_same_v<T, std::any> ||
                             requires(T function) { function.target_type(); }) {
            return Verdict::no;
        } else {
            return std::is_copy_constructible_v<T> || std::is_abstract_v<T> ? Verdict::look_inside
                                                                            : Verdict::yes;
        }
    }
};

template <class T>
constexpr bool is_ref = false;
template <class T>
constexpr bool is_ref<Ref<T>> = true;

struct IsHandle {
    static constexpr bool if_out_of_sight = false;

    template <class T>
    static consteval Verdict on() {
        if (std::is_same_v<T, Node> || is_ref<T>) return Verdict::yes;
        return alignof(T) < alignof(void*) ? Verdict::no : Verdict::look_inside;
    }
};

}  // namespace bough::detail
