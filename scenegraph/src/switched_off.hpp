// Which nodes lie at or below a Disabled flag.
#pragma once

#include <bough/scenegraph/detail/storage.hpp>

namespace bough::detail {

/// Null if no node has the flag.
const Column* disabled_flags(const Storage& storage);

/// The runs of `top`'s subtree without such nodes, going by the flags that a traversal sees.
Runs enabled_runs(Storage& storage, Slot top, const Runs& runs);

/// All such nodes, going by the flags that are there now.
RowSet switched_off_rows(const Storage& storage);

}  // namespace bough::detail
