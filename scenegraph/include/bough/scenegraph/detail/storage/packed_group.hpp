#pragma once

#include <bough/scenegraph/detail/storage/column.hpp>

#include <span>
#include <vector>

namespace bough::detail {

/// Columns that give up scene order, and put first the components of the rows that have them all.
/// A loop over those then has nothing to skip. Any edit of a column ends that until the next `pack`.
class PackedGroup {
public:
    explicit PackedGroup(std::vector<Column*> columns) : columns_{std::move(columns)} {}

    bool contains(const Column& column) const;
    bool consists_of(std::span<Column* const> columns) const;
    bool current() const;

    /// Packs the columns if they are not, and have been left so for long enough to pay for it.
    void maintain();

    // While it is current.
    const std::vector<Row>& rows() const { return rows_; }
    void mark_written(Column& column) const;

private:
    static constexpr int traversals_between_packings = 16;

    void pack();

    std::vector<Column*> columns_;
    std::vector<Mask> members_;  ///< By block.
    std::vector<Row> rows_;
    int traversals_to_wait_ = 0;
};

}  // namespace bough::detail
