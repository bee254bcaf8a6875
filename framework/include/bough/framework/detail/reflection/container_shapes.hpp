// The shapes of what holds other values: lists, optionals and pointers, sets and maps, and variants.
// All are recognized by their members, so that a program pays only for the headers that it uses.
#pragma once

#include <bough/framework/detail/reflection/record_shapes.hpp>

#include <iterator>
#include <optional>

namespace bough::detail {

template <class T>
using ElementOf = std::remove_reference_t<decltype(*std::begin(std::declval<T&>()))>;

template <class T>
concept ResizableList = requires(T list) {
    list.clear();
    list.resize(1);
    { *list.begin() } -> std::same_as<typename T::value_type&>;
} && std::is_default_constructible_v<typename T::value_type>;

template <class T>
concept FixedList = std::is_bounded_array_v<T> || requires(T list) { list.fill(*list.data()); };

template <class T>
Shape& list_shape() {
    Shape& shape = new_shape(Shape::Kind::list, typeid(T), "list");
    shape.element = &shape_of<ElementOf<T>>;
    shape.size = [](const void* list) -> std::size_t {
        if constexpr (requires { std::size(as<T>(list)); }) {
            return std::size(as<T>(list));
        } else {
            return std::distance(as<T>(list).begin(), as<T>(list).end());
        }
    };
    shape.each = [](void* list, const Shape::Use& use) {
        for (auto& element : as<T>(list)) use(std::addressof(element));
    };
    if constexpr (ResizableList<T>)
        shape.reset = [](void* list, std::size_t size) {
            as<T>(list).clear();
            as<T>(list).resize(size);
        };
    return shape;
}

template <class T>
concept BitList = std::same_as<T, std::vector<bool, typename T::allocator_type>>;

template <class T>
Shape& bit_list_shape() {
    Shape& shape = new_shape(Shape::Kind::list, typeid(T), "list");
    shape.element = &shape_of<bool>;
    shape.size = [](const void* list) { return as<T>(list).size(); };
    shape.each = [](void* list, const Shape::Use& use) {
        for (auto&& bit : as<T>(list)) {
            bool truth = bit;
            use(&truth);
            if (truth != bit) bit = truth;  // Those who only read must not write.
        }
    };
    shape.reset = [](void* list, std::size_t size) { as<T>(list).assign(size, false); };
    return shape;
}

template <class T>
concept GlmMatrix = GlmLanes<typename T::col_type> && std::is_same_v<typename T::type, T>;

/// A flat list, column by column, as a matrix of floats is.
template <class T>
Shape& matrix_shape() {
    using Number = typename T::value_type;
    constexpr int columns = T::length();
    constexpr int rows = T::col_type::length();
    const std::string name =
        shape_of<Number>().name + "mat" + std::to_string(columns) + 'x' + std::to_string(rows);
    Shape& shape = new_shape(Shape::Kind::list, typeid(T), name);
    shape.element = &shape_of<Number>;
    shape.size = [](const void* /*matrix*/) { return std::size_t{columns} * rows; };
    shape.each = [](void* matrix, const Shape::Use& use) {
        for (int i = 0; i < columns * rows; ++i) use(&as<T>(matrix)[i / rows][i % rows]);
    };
    return shape;
}

template <class T>
concept StdOptional = std::same_as<T, std::optional<typename T::value_type>> &&
                      std::is_default_constructible_v<typename T::value_type>;

template <class T>
concept SharedConst = std::same_as<T, std::shared_ptr<const typename T::element_type>> &&
                      std::is_default_constructible_v<typename T::element_type>;

/// Not what may be a base class, of whose object only a slice would be saved.
template <class T>
concept OwnableWhole = !std::is_const_v<T> && Complete<T> && std::is_default_constructible_v<T> &&
                       (!std::is_polymorphic_v<T> || std::is_final_v<T>);

template <class T>
concept UniquePointer =
    std::same_as<T, std::unique_ptr<typename T::element_type>> && OwnableWhole<typename T::element_type>;

template <class T>
Shape& nullable_shape(Shape::Kind kind, std::string_view name) {
    using Element = std::remove_cvref_t<decltype(*std::declval<T&>())>;
    Shape& shape = new_shape(kind, typeid(T), name);
    shape.element = &shape_of<Element>;
    shape.size = [](const void* holder) -> std::size_t { return as<T>(holder) ? 1 : 0; };
    shape.each = [](void* holder, const Shape::Use& use) {
        if (const T& held = as<T>(holder)) use(const_cast<Element*>(std::addressof(*held)));
    };
    shape.reset = [](void* holder, std::size_t size) {
        as<T>(holder).reset();
        if (size == 0) return;
        if constexpr (StdOptional<T>) {
            as<T>(holder).emplace();
        } else if constexpr (UniquePointer<T>) {
            as<T>(holder) = std::make_unique<Element>();
        } else {
            as<T>(holder) = std::make_shared<Element>();
        }
    };
    if constexpr (SharedConst<T>) {
        shape.get_shared = [](const void* pointer) -> std::shared_ptr<const void> { return as<T>(pointer); };
        shape.set_shared = [](void* pointer, const std::shared_ptr<const void>& target) {
            as<T>(pointer) = std::static_pointer_cast<const Element>(target);
        };
    }
    return shape;
}

/// Not a class that derives from a container, since it may hold more than its entries.
template <class T>
concept KeyedTemplate = !std::is_const_v<typename T::key_type> && boost::mp11::mp_is_list<T>::value &&
                        std::is_default_constructible_v<typename T::key_type> &&
                        std::is_move_constructible_v<typename T::key_type> && requires(T& container) {
                            container.size();
                            container.clear();
                        };

template <class T>
concept SetLike = KeyedTemplate<T> && requires(T& set, typename T::key_type& key) {
    { *set.cbegin() } -> std::same_as<const typename T::key_type&>;
    set.insert(std::move(key));
};

template <class T>
concept TriesKeys = requires(T& map, typename T::key_type& key) { map.try_emplace(std::move(key)).second; };

template <class T>
concept HasNodes = requires(T& container) { container.insert(container.extract(container.begin())); };

template <class T>
concept MapLike = KeyedTemplate<T> && !std::is_const_v<typename T::mapped_type> &&
                  std::is_default_constructible_v<typename T::mapped_type> && (TriesKeys<T> || HasNodes<T>) &&
                  requires(T& map) {
                      { map.begin()->second } -> std::same_as<typename T::mapped_type&>;
                  };

/// The functions behind the shape of a set or a map.
template <class T>
struct Keyed {
    using Key = typename T::key_type;

    static void each_entry(void* container, const Shape::UseEntry& use) {
        for (auto&& entry : as<T>(container)) {
            if constexpr (MapLike<T>) {
                use(const_cast<Key*>(std::addressof(entry.first)), std::addressof(entry.second));
            } else {
                use(const_cast<Key*>(std::addressof(entry)), nullptr);
            }
        }
    }

    static bool insert(void* erased, const Shape::Use& fill_key,
                       [[maybe_unused]] const Shape::Use& fill_value) {
        T& container = as<T>(erased);
        const std::size_t size_before = container.size();
        Key key = Key();
        fill_key(std::addressof(key));
        if constexpr (!MapLike<T>) {
            container.insert(std::move(key));
        } else if constexpr (TriesKeys<T>) {
            const auto [entry, is_new] = container.try_emplace(std::move(key));
            if (is_new) fill_value(std::addressof(entry->second));
        } else {
            const auto entry = container.emplace(std::piecewise_construct,
                                                 std::forward_as_tuple(std::move(key)), std::tuple<>{});
            fill_value(std::addressof(entry->second));
        }
        return container.size() > size_before;
    }

    static void change_keys(void* erased, const Shape::Use& change) {
        T& container = as<T>(erased);
        std::vector<typename T::node_type> entries;
        while (container.size() > 0) entries.push_back(container.extract(container.begin()));
        for (auto& entry : entries) {
            if constexpr (MapLike<T>) {
                change(std::addressof(entry.key()));
            } else {
                change(std::addressof(entry.value()));
            }
            container.insert(std::move(entry));
        }
    }
};

template <class T>
Shape& keyed_shape() {
    using Key = typename T::key_type;
    Shape& shape = new_shape(Shape::Kind::keyed, typeid(T), MapLike<T> ? "map" : "set");
    shape.key = &shape_of<Key>;
    if constexpr (MapLike<T>) shape.element = &shape_of<typename T::mapped_type>;
    shape.is_sorted = requires { typename T::key_compare; };
    shape.has_unique_keys = TriesKeys<T> || requires(T& set, Key& key) { set.insert(std::move(key)).second; };
    shape.size = [](const void* container) -> std::size_t { return as<T>(container).size(); };
    shape.clear = [](void* container) { as<T>(container).clear(); };
    shape.each_entry = &Keyed<T>::each_entry;
    shape.insert = &Keyed<T>::insert;
    if constexpr (HasNodes<T> && std::is_class_v<Key> && !std::is_same_v<Key, std::string>)
        shape.change_keys = &Keyed<T>::change_keys;
    return shape;
}

template <class T>
concept VariantLike = boost::mp11::mp_is_list<T>::value && requires(T& variant) {
    variant.valueless_by_exception();
    variant.index();
} && boost::mp11::mp_all_of<T, std::is_default_constructible>::value;

template <class T>
Shape& variant_shape() {
    namespace mp11 = boost::mp11;
    using Count = mp11::mp_size<T>;
    Shape& shape = new_shape(Shape::Kind::variant, typeid(T), "variant");
    mp11::mp_for_each<mp11::mp_iota<Count>>(
        [&]<class Index>(Index) { add_alternative(shape, shape_of<mp11::mp_at<T, Index>>()); });
    shape.held = [](const Shape& own, const void* variant) {
        return as<T>(variant).valueless_by_exception() ? nullptr : &own.alternatives[as<T>(variant).index()];
    };
    shape.each = [](void* variant, const Shape::Use& use) {
        using std::get;
        if (as<T>(variant).valueless_by_exception()) return;
        mp11::mp_with_index<Count>(as<T>(variant).index(), [&]<class Index>(Index) {
            use(const_cast<std::remove_cv_t<mp11::mp_at<T, Index>>*>(
                std::addressof(get<Index::value>(as<T>(variant)))));
        });
    };
    shape.emplace = [](void* variant, std::size_t alternative) {
        mp11::mp_with_index<Count>(
            alternative, [&]<class Index>(Index) { as<T>(variant).template emplace<Index::value>(); });
    };
    return shape;
}

}  // namespace bough::detail
