#pragma once

#include <pthread.h>

#include <cstddef>
#include <future>
#include <stdexcept>
#include <utility>

namespace support {

/// Runs `action` on a thread with a 256 KiB stack, where recursion over a large tree crashes.
/// Waits for it, and passes on what it throws. std::thread cannot choose a stack size.
template <class Action>
void on_small_stack(Action&& action) {
    constexpr std::size_t stack_bytes = std::size_t{256} * 1024;
    using Task = std::packaged_task<void()>;
    Task task{std::forward<Action>(action)};
    std::future<void> outcome = task.get_future();
    const auto run = [](void* erased) -> void* {
        (*static_cast<Task*>(erased))();
        return nullptr;
    };

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_t thread{};
    const bool started = pthread_attr_setstacksize(&attributes, stack_bytes) == 0 &&
                         pthread_create(&thread, &attributes, run, &task) == 0;
    pthread_attr_destroy(&attributes);
    if (!started) throw std::runtime_error("cannot start a thread with a small stack");

    pthread_join(thread, nullptr);
    outcome.get();
}

}  // namespace support
