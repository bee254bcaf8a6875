// std::thread cannot choose a stack size.
#include "small_stack.hpp"

#include <bough/framework/detail/platform.hpp>

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#endif

#include <future>
#include <stdexcept>

namespace {

using Task = std::packaged_task<void()>;
[[maybe_unused]] constexpr std::size_t stack_bytes = std::size_t{256} * 1024;

#if defined(BOUGH_NO_THREADS)

bool run_to_its_end(Task& task) {
    task();
    return true;
}

#elif defined(_WIN32)

bool run_to_its_end(Task& task) {
    const auto run = [](void* erased) -> DWORD {
        (*static_cast<Task*>(erased))();
        return 0;
    };
    const HANDLE thread =
        CreateThread(nullptr, stack_bytes, run, &task, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    return thread != nullptr && WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0 &&
           CloseHandle(thread) != 0;
}

#else

bool run_to_its_end(Task& task) {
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
    return started && pthread_join(thread, nullptr) == 0;
}

#endif

}  // namespace

void support::on_small_stack(const std::function<void()>& action) {
    Task task{action};
    std::future<void> outcome = task.get_future();
    if (!run_to_its_end(task)) throw std::runtime_error("cannot start a thread with a small stack");
    outcome.get();
}
