#pragma once

#include <bough/scenegraph/detail/traversal/traversal.hpp>

#include <functional>

namespace bough::detail {

/// Into how many parts a traversal's rows are worth dividing: 1 unless it has threads, and enough rows.
std::size_t part_count(const Traversal& traversal);

/// Calls `work(0)` to `work(parts - 1)` on up to `threads` threads; 0 means one for each core.
void run_in_parallel(unsigned threads, std::size_t parts, const std::function<void(std::size_t part)>& work);

/// Divides the rows evenly, keeping their order. There must be a row for each part.
std::vector<Runs> split_in_order(const Runs& runs, std::size_t parts);

}  // namespace bough::detail
