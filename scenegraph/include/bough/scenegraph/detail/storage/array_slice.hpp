#pragma once

#include <bough/framework/reflection/type_of.hpp>

namespace bough::detail {

/// Components that lie side by side. For a flag, they are all one object.
template <class T>
struct ArraySlice {
    std::byte* first;

    T& nth(std::size_t index) const {
        return *reinterpret_cast<T*>(first + index * stride_of<std::remove_const_t<T>>);
    }
};

}  // namespace bough::detail
