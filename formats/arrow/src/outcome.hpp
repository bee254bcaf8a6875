#pragma once

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include <arrow/result.h>

namespace bough::detail {

/// The key of a schema's metadata that holds a scene file's `types`.
constexpr const char* types_key = "bough.types";

inline void require_ok(const arrow::Status& status) {
    if (!status.ok()) throw Error(printable(status.message()));
}

template <class T>
T require_ok(arrow::Result<T> result) {
    require_ok(result.status());
    return std::move(result).ValueUnsafe();
}

}  // namespace bough::detail
