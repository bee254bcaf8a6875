#pragma once

#include "comparing.hpp"
#include "executor.hpp"

#include <unordered_map>
#include <unordered_set>

namespace bough::detail::query {

/// Turns matches into the rows of the result: it selects, groups, sorts, drops repeats and stops at the
/// limit.
class ResultBuilder {
public:
    ResultBuilder(const Program& program, const Facts& facts, const Table::RowReader& reader)
        : program_{program}, facts_{facts}, reader_{reader}, row_(program.outputs.size()) {}

    /// Returns whether it wants more.
    bool take(const Batch& batch);

    /// Hands over what had to wait for the last match.
    void finish();

private:
    using Values = std::vector<Value>;

    struct Tally {
        std::int64_t count = 0;
        long double sum = 0;
        std::uint64_t whole_sum = 0;  ///< It wraps round, and is exact where `sum` may not be.
        Value best;
    };

    void add_to_group();
    void close_groups();
    void keep(Values row);
    void sort_kept();
    bool hand_over(std::span<const Value> row);

    const Program& program_;
    const Facts& facts_;
    const Table::RowReader& reader_;
    Values row_;
    std::uint64_t handed_over_ = 0;

    std::vector<Values> kept_;
    std::unordered_set<Values, RowHash, SameRow> seen_;
    std::unordered_map<Values, std::size_t, RowHash, SameRow> group_numbers_;
    std::vector<std::pair<const Values*, std::vector<Tally>>>
        groups_;  ///< In the order in which they appeared.
};

}  // namespace bough::detail::query
