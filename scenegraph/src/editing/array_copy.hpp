#pragma once

#include <bough/framework/reflection/type_info.hpp>

namespace bough::detail {

/// Fills an uninitialized array with copies of `source(0)`, `source(1)` and so on; all of it, or none.
template <class Source>
void copy_into_array(const TypeInfo& type, std::size_t count, std::byte* places, const Source& source) {
    std::size_t made = 0;
    try {
        for (; made < count; ++made) type.copy_construct(places + made * type.stride, source(made), type);
    } catch (...) {
        while (made > 0 && type.destroy != nullptr) type.destroy(places + --made * type.stride, type);
        throw;
    }
}

}  // namespace bough::detail
