#include "threads.hpp"

#include <bough/framework/detail/platform.hpp>

// ThreadSanitizer cannot see oneTBB's synchronization, and reports races in a correct loop.
#if defined(__SANITIZE_THREAD__)
#undef BOUGH_HAS_TBB
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#undef BOUGH_HAS_TBB
#endif
#endif

#ifdef BOUGH_HAS_TBB
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <algorithm>
#include <future>
#include <map>
#include <thread>
#include <vector>

namespace bough::detail {

#if defined(BOUGH_HAS_TBB)

unsigned core_count() {
    static const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
    return cores;
}

void run_on_threads(unsigned threads, std::size_t parts, const std::function<void(std::size_t)>& work) {
    thread_local std::map<unsigned, tbb::task_arena> arenas;  // Making one takes longer than most traversals.
    arenas.try_emplace(threads, static_cast<int>(threads)).first->second.execute([&] {
        // Static, so that each part goes to the core whose cache had it last frame.
        tbb::parallel_for(std::size_t{0}, parts, work, tbb::static_partitioner{});
    });
}

#else

unsigned core_count() {
#ifdef BOUGH_NO_THREADS
    return 1;
#else
    static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    return cores;
#endif
}

void run_on_threads(unsigned threads, std::size_t parts, const std::function<void(std::size_t)>& work) {
    const auto take_share = [&](std::size_t first) {
        for (std::size_t part = first; part < parts; part += threads) work(part);
    };
    std::vector<std::future<void>> helpers;  // Each waits for its thread, also if this one throws.
    for (std::size_t first = 1; first < std::min<std::size_t>(threads, parts); ++first)
        helpers.push_back(std::async(std::launch::async, take_share, first));
    take_share(0);
    for (std::future<void>& helper : helpers) helper.get();
}

#endif

}  // namespace bough::detail
