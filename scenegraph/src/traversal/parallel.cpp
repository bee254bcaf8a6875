#include <bough/scenegraph/detail/traversal/parallel.hpp>

#include "threads.hpp"

namespace bough::detail {
namespace {

/// Below this, waking another thread costs more than it saves.
constexpr std::size_t fewest_rows_in_a_part = 4096;

}  // namespace

std::size_t part_count(const Traversal& traversal) {
    if (traversal.options.threads == 1 || traversal.per_object) return 1;
    const std::size_t asked = traversal.options.threads == 0 ? core_count() : traversal.options.threads;
    return std::clamp<std::size_t>(count_rows(traversal.runs) / fewest_rows_in_a_part, 1, asked);
}

void run_in_parallel(unsigned threads, std::size_t parts, const std::function<void(std::size_t)>& work) {
    run_on_threads(threads == 0 ? core_count() : std::min(threads, core_count()), parts, work);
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
