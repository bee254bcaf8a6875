// The threads that a traversal may use: oneTBB's, or else the standard library's.
#pragma once

#include <cstddef>
#include <functional>

namespace bough::detail {

unsigned core_count();

/// Calls `work(0)` to `work(parts - 1)`, and waits for them all. Passes on an exception.
void run_on_threads(unsigned threads, std::size_t parts, const std::function<void(std::size_t part)>& work);

}  // namespace bough::detail
