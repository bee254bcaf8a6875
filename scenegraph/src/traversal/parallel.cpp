#include <bough/scenegraph/detail/traversal/parallel.hpp>

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <future>
#include <map>

// ThreadSanitizer cannot see oneTBB's synchronization, and reports races in a correct loop.
#if defined(__SANITIZE_THREAD__)
#define BOUGH_THREAD_SANITIZER true
#elif defined(__has_feature)
#define BOUGH_THREAD_SANITIZER __has_feature(thread_sanitizer)
#else
#define BOUGH_THREAD_SANITIZER false
#endif

namespace bough::detail {
namespace {

/// Below this, waking another thread costs more than it saves.
constexpr std::size_t fewest_rows_in_a_part = 4096;

unsigned threads_for(unsigned asked) {
    static const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
    return asked == 0 ? cores : std::min(asked, cores);
}

}  // namespace

std::size_t part_count(const Traversal& traversal) {
    if (traversal.options.threads == 1 || traversal.per_object) return 1;
    const std::size_t asked = traversal.options.threads == 0 ? threads_for(0) : traversal.options.threads;
    return std::clamp<std::size_t>(count_rows(traversal.runs) / fewest_rows_in_a_part, 1, asked);
}

void run_in_parallel(unsigned threads, std::size_t parts, const std::function<void(std::size_t)>& work) {
    if constexpr (BOUGH_THREAD_SANITIZER) {
        std::vector<std::future<void>> running;
        for (std::size_t part = 0; part < parts; ++part)
            running.push_back(std::async(std::launch::async, work, part));
        for (std::future<void>& part : running) part.get();
        return;
    }
    thread_local std::map<unsigned, tbb::task_arena> arenas;  // Making one takes longer than most traversals.
    const unsigned used = threads_for(threads);
    arenas.try_emplace(used, static_cast<int>(used)).first->second.execute([&] {
        // Static, so that each part goes to the core whose cache had it last frame.
        tbb::parallel_for(std::size_t{0}, parts, work, tbb::static_partitioner{});
    });
}

std::vector<Runs> split_in_order(const Runs& runs, std::size_t parts) {
    const std::size_t total = count_rows(runs);
    std::vector<Runs> split;
    Row room = 0;
    for (Run rest : runs) {
        while (rest.begin < rest.end) {
            if (room == 0) {
                room = static_cast<Row>(total / parts + (split.size() < total % parts ? 1 : 0));
                split.emplace_back();
            }
            const Row count = std::min(room, rest.end - rest.begin);
            split.back().push_back({rest.begin, rest.begin + count, rest.depth_shift});
            rest.begin += count;
            room -= count;
        }
    }
    return split;
}

}  // namespace bough::detail
