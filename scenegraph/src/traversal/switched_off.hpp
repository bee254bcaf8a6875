// Which nodes lie at or below a Disabled flag.
#pragma once

#include <bough/scenegraph/detail/traversal/traversal.hpp>

namespace bough::detail {

/// The runs of `top`'s subtree without such nodes, going by the flags that a traversal sees.
Runs enabled_runs(Storage& storage, Slot top, const Runs& runs);

/// Goes by the flags that are there now. It climbs from each node, until that has cost as much as listing
/// all.
class SwitchedOff {
public:
    explicit SwitchedOff(const Storage& storage) : storage_{storage}, flags_{disabled_flags(storage)} {}

    bool contains(Row row);

private:
    void list_all();

    const Storage& storage_;
    const Column* flags_;
    std::size_t steps_climbed_ = 0;
    RowSet rows_;
};

}  // namespace bough::detail
