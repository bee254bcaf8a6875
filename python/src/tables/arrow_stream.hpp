// Hands a table to polars, pandas or pyarrow through Arrow's C stream interface, without a copy.
#pragma once

#include <bough/formats/packed_table.hpp>

#include "base/interpreter.hpp"

namespace bough::python {

/// What `__arrow_c_stream__` returns. Its reader may use it on any thread, and for as long as it likes.
nb::object make_stream_capsule(std::shared_ptr<const PackedTable> table);

}  // namespace bough::python
