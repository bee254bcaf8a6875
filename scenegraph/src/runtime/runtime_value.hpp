#pragma once

#include <bough/framework/reflection/shape.hpp>
#include <bough/framework/reflection/type_info.hpp>

#include <deque>
#include <vector>

namespace bough::detail {

/// A component of such a type is plain bytes, but for its strings.
struct RuntimeType : TypeInfo {
    std::vector<std::byte> defaults;
    std::vector<std::size_t> strings;  ///< Their offsets.
    std::deque<Shape> structs;         ///< Its own shape, and those nested in it.

    /// Sets the functions of the TypeInfo.
    RuntimeType();
};

}  // namespace bough::detail
