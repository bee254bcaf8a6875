#pragma once

#include <bough/framework/detail/platform.hpp>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <future>

namespace support {

/// Fails the test program if it uses that much processor time while this lives: for a test that would all but
/// hang if the code were quadratic. Waiting for a busy machine does not count. Allow for the sanitizers.
class Deadline {
public:
    explicit Deadline([[maybe_unused]] std::chrono::seconds allowed) {
#ifndef BOUGH_NO_THREADS
        watchdog_ = std::async(std::launch::async, watch, finished_.get_future(), std::clock(), allowed);
#endif
    }
    ~Deadline() { finished_.set_value(); }

private:
    static void watch(const std::future<void>& finished, std::clock_t start, std::chrono::seconds allowed) {
        while ((std::clock() - start) / CLOCKS_PER_SEC < allowed.count()) {
            if (finished.wait_for(std::chrono::seconds{1}) == std::future_status::ready) return;
        }
        std::fprintf(stderr, "The test missed its deadline of %lld seconds of processor time.\n",
                     static_cast<long long>(allowed.count()));
        std::_Exit(EXIT_FAILURE);
    }

    std::promise<void> finished_;
    std::future<void> watchdog_;
};

}  // namespace support
