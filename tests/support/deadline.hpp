#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <mutex>
#include <thread>

namespace support {

/// Fails the test program if it uses that much processor time while this lives: for a test that would all but
/// hang if the code were quadratic. Waiting for a busy machine does not count. Allow for the sanitizers.
class Deadline {
public:
    explicit Deadline(std::chrono::seconds allowed) : watchdog_{watch, std::clock(), allowed} {}

private:
    static void watch(const std::stop_token& finished, std::clock_t start, std::chrono::seconds allowed) {
        std::mutex mutex;
        std::unique_lock lock{mutex};
        std::condition_variable_any alarm;
        while ((std::clock() - start) / CLOCKS_PER_SEC < allowed.count()) {
            alarm.wait_for(lock, finished, std::chrono::seconds{1}, [] { return false; });
            if (finished.stop_requested()) return;
        }
        std::fprintf(stderr, "The test missed its deadline of %lld seconds of processor time.\n",
                     static_cast<long long>(allowed.count()));
        std::_Exit(EXIT_FAILURE);
    }

    std::jthread watchdog_;
};

}  // namespace support
