#include "result.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace bough::detail::query {

bool ResultBuilder::take(const Batch& batch) {
    for (std::size_t index = 0; index < batch.size; ++index) {
        for (std::size_t i = 0; i < row_.size(); ++i) {
            const Expression& expression = program_.outputs[i].expression;
            if (expression.var == no_var) {
                row_[i] = true;  // For count().
            } else if (const Slot slot = batch.column(expression.var)[index];
                       expression.kind == Expression::Kind::variable && slot != no_slot) {
                row_[i] = facts_.scene.node(slot);
            } else {
                row_[i] = facts_.value(expression, batch.row(index));
            }
        }
        if (program_.grouped) {
            add_to_group();
        } else if (!program_.order.empty()) {
            keep(row_);
        } else if (!hand_over(row_)) {
            return false;
        }
    }
    return true;
}

void ResultBuilder::finish() {
    if (program_.grouped) close_groups();
    sort_kept();
    for (const Values& row : kept_) {
        if (!hand_over(row)) return;
    }
}

void ResultBuilder::add_to_group() {
    Values key(row_.size());
    for (std::size_t i = 0; i < row_.size(); ++i) {
        if (program_.outputs[i].aggregate == Aggregate::none) key[i] = row_[i];
    }
    const auto [group, is_new] = group_numbers_.try_emplace(std::move(key), groups_.size());
    if (is_new) groups_.emplace_back(&group->first, std::vector<Tally>(row_.size()));

    for (std::size_t i = 0; i < row_.size(); ++i) {
        const Aggregate aggregate = program_.outputs[i].aggregate;
        if (aggregate == Aggregate::none || is_null(row_[i])) continue;
        Tally& tally = groups_[group->second].second[i];
        if (const auto* whole = std::get_if<std::int64_t>(&row_[i])) {
            tally.sum += static_cast<long double>(*whole);
            tally.whole_sum += static_cast<std::uint64_t>(*whole);
        } else {
            tally.sum += number_in(row_[i]).value_or(0);
        }
        const bool is_best = (aggregate == Aggregate::min && std::is_lt(sort_order(row_[i], tally.best))) ||
                             (aggregate == Aggregate::max &&
                              (tally.count == 0 || std::is_gt(sort_order(row_[i], tally.best))));
        if (is_best) tally.best = row_[i];
        ++tally.count;
    }
}

void ResultBuilder::close_groups() {
    const Values nothing(row_.size());
    const bool has_keys = std::ranges::count(program_.outputs, Aggregate::none, &Output::aggregate) > 0;
    if (groups_.empty() && !has_keys) groups_.emplace_back(&nothing, std::vector<Tally>(row_.size()));

    for (const auto& [key, tallies] : groups_) {
        Values row = *key;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Tally& tally = tallies[i];
            const Output& output = program_.outputs[i];
            const bool is_whole =
                output.expression.type == ValueType::i32 || output.expression.type == ValueType::i64;
            const auto whole_sum = static_cast<std::int64_t>(tally.whole_sum);
            const bool is_exact =
                is_whole && std::abs(tally.sum - static_cast<long double>(whole_sum)) < 0x1p63;
            const long double sum = is_exact ? static_cast<long double>(whole_sum) : tally.sum;
            if (output.aggregate == Aggregate::count) {
                row[i] = tally.count;
            } else if (output.aggregate == Aggregate::sum && is_whole) {
                if (!is_exact)
                    throw Error("the sum of $" + output.expression.label + " is too large for an i64");
                row[i] = whole_sum;
            } else if (output.aggregate == Aggregate::sum) {
                row[i] = static_cast<double>(sum);
            } else if (output.aggregate == Aggregate::mean && tally.count > 0) {
                row[i] = static_cast<double>(sum / static_cast<long double>(tally.count));
            } else if (output.aggregate != Aggregate::none) {
                row[i] = tally.best;
            }
        }
        keep(std::move(row));
    }
}

void ResultBuilder::keep(Values row) {
    kept_.push_back(std::move(row));
    // With a limit, only that many of the best rows need be held.
    if (!program_.limit || program_.may_repeat ||
        kept_.size() / 2 <= std::max<std::uint64_t>(*program_.limit, Batch::capacity))
        return;
    sort_kept();
    kept_.resize(*program_.limit);
}

void ResultBuilder::sort_kept() {
    if (program_.order.empty()) return;
    std::ranges::sort(kept_, [&](const Values& a, const Values& b) {
        for (const auto [output, descending] : program_.order) {
            const std::weak_ordering order = sort_order(a[output], b[output]);
            const bool reversed = descending && !is_null(a[output]) && !is_null(b[output]);
            if (std::is_neq(order)) return std::is_lt(order) != reversed;
        }
        // Ties go by the other columns, so that the result does not depend on the plan.
        return std::is_lt(
            std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(), sort_order));
    });
}

bool ResultBuilder::hand_over(std::span<const Value> row) {
    const auto wants_more = [&] {
        return facts_.scene.alive() && (!program_.limit || handed_over_ < *program_.limit);
    };
    if (!wants_more()) return false;
    row = row.first(program_.columns.size());
    if (program_.may_repeat && !seen_.emplace(row.begin(), row.end()).second) return true;
    ++handed_over_;
    reader_(row);
    return wants_more();
}

}  // namespace bough::detail::query
