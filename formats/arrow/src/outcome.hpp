#pragma once

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include <arrow/result.h>

namespace bough::detail {

inline void require_ok(const arrow::Status& status) {
    if (!status.ok()) throw Error(printable(status.message()));
}

template <class T>
T require_ok(arrow::Result<T> result) {
    require_ok(result.status());
    return std::move(result).ValueUnsafe();
}

}  // namespace bough::detail
