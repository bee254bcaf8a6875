#pragma once

#include <bough/framework/detail/type_info.hpp>

#include <vector>

namespace bough::detail {

/// A component of such a type is plain bytes, but for its strings.
struct RuntimeType : TypeInfo {
    std::vector<std::byte> defaults;
    std::vector<std::size_t> strings;  ///< Their offsets.

    /// Sets the functions of the TypeInfo.
    RuntimeType();
};

}  // namespace bough::detail
