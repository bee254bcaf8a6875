#pragma once

#include <functional>

namespace support {

/// Runs `action` on a thread with a 256 KiB stack, where recursion over a large tree crashes.
/// Waits for it, and passes on what it throws. Where there are no threads, it only calls it.
void on_small_stack(const std::function<void()>& action);

}  // namespace support
