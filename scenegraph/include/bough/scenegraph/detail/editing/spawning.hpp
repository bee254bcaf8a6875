// The work behind entity_class.hpp.
#pragma once

#include <bough/scenegraph/detail/editing/node_components.hpp>
#include <bough/scenegraph/detail/storage/array_slice.hpp>
#include <bough/scenegraph/detail/storage/type_list.hpp>
#include <bough/scenegraph/subtree_builder.hpp>

#include <memory>
#include <tuple>

namespace bough::detail {

template <class T, class... Ts>
constexpr int count_of = (int{std::is_same_v<T, Ts>} + ... + 0);

template <class T>
constexpr bool is_name = std::is_convertible_v<T, std::string_view>;

template <class T, class... Args>
consteval bool check_given() {
    static_assert(count_of<T, Args...> < 2, "bough: spawn was given two values of one component type.");
    static_assert(
        count_of<T, Args...> > 0 || std::is_default_constructible_v<T>,
        "bough: a component of this entity class has no default constructor, so spawn needs a value for it.");
    return check_component<T>() && (count_of<T, Args...> == 1 || std::is_default_constructible_v<T>);
}

template <class Class, class... Ts, class... Args>
Node spawn_one(Node parent, boost::mp11::mp_list<Ts...> /*components*/, Args&... args) {
    static_assert(((count_of<Args, Ts...> > 0 || is_name<Args>) && ...),
                  "bough: spawn takes a name and values of the components that the entity class lists; add "
                  "others afterwards.");
    Node node;
    if constexpr (check_type_list<Ts...>() && (check_given<Ts, Args...>() && ...)) {
        std::string_view name;
        [[maybe_unused]] const auto take_name = [&]<class Arg>([[maybe_unused]] const Arg& arg) {
            if constexpr (count_of<Arg, Ts...> == 0 && is_name<Arg>) name = arg;
        };
        const auto add = [&]<class T>(std::type_identity<T>) {
            if constexpr (count_of<T, Args...> == 0) {
                node.add<T>();
            } else {
                node.add(std::move(std::get<T&>(std::tie(args...))));
            }
        };
        (take_name(args), ...);
        SubtreeBuilder::build(parent, [&](SubtreeBuilder& builder) {
            node = builder.create(parent, name, "");
            add(std::type_identity<Class>{});
            (add(std::type_identity<Ts>{}), ...);
        });
    }
    return node;
}

/// Gives each of the nodes that `create_many` has just made a T, and returns them.
template <class T, class... Args>
ArraySlice<T> add_to_many(std::span<const Node> nodes, [[maybe_unused]] Args&... args) {
    return ArraySlice<T>{put_many(nodes, type_of<T>(), [&](void* places) {
        const std::size_t count = stride_of<T> == 0 ? 1 : nodes.size();
        if constexpr (count_of<T, Args...> == 0) {
            std::uninitialized_value_construct_n(static_cast<T*>(places), count);
        } else {
            std::uninitialized_fill_n(static_cast<T*>(places), count, std::get<T&>(std::tie(args...)));
        }
    })};
}

template <class Class, class... Ts, class... Args>
std::vector<Node> spawn_in_bulk(Node parent, std::size_t count, boost::mp11::mp_list<Ts...> /*components*/,
                                Args&... args) {
    constexpr bool fit =
        ((count_of<Args, Ts...> > 0 || std::is_invocable_v<Args&, std::size_t, Ts&...>) && ...);
    static_assert(
        fit,
        "bough: spawn_many takes values of the components that the entity class lists, and a function "
        "of an index and a reference to each of those.");
    std::vector<Node> nodes;
    if constexpr (fit && check_type_list<Ts...>() && (check_given<Ts, Args...>() && ...)) {
        SubtreeBuilder::build(parent, [&](SubtreeBuilder& builder) {
            nodes = builder.create_many(count, {});
            if (nodes.empty()) return;
            add_to_many<Class>(nodes);
            [[maybe_unused]] const std::tuple<ArraySlice<Ts>...> arrays{add_to_many<Ts>(nodes, args...)...};
            [[maybe_unused]] const auto call = [&]<class Arg>([[maybe_unused]] Arg& arg) {
                if constexpr (count_of<Arg, Ts...> == 0) {
                    for (std::size_t i = 0; i < count; ++i)
                        arg(i, std::get<ArraySlice<Ts>>(arrays).nth(i)...);
                }
            };
            (call(args), ...);
        });
    }
    return nodes;
}

}  // namespace bough::detail
