#pragma once

#include <bough/framework/reflection/shape.hpp>

namespace bough::detail {

/// A hash that changes when anything described in the value does. Shared data counts by its address.
std::uint64_t value_digest(const Shape& shape, void* value);

}  // namespace bough::detail
