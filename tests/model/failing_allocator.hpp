#pragma once

#include <cstddef>

namespace model {

/// Makes the allocation of that number from now on throw std::bad_alloc; 0 for none.
void fail_allocation(std::size_t number);

/// How many of this thread's allocations have not been freed.
std::ptrdiff_t live_allocations();

/// How many bytes they take.
std::ptrdiff_t live_bytes();

}  // namespace model
