#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/row_set.hpp>

namespace bough::detail {

/// The rows of one column whose component has come, gone or been given out for writing. They are marked only
/// while somebody watches.
struct WriteMarks {
    int readers = 0;
    bool all = false;       ///< Every component counts as marked.
    int loops = 0;          ///< How many are writing now. A loop marks its rows afterwards.
    Slot latest = no_slot;  ///< Of the last to be given out by itself, which may still be in use.
    RowSet rows;            ///< While there are readers, prepared for all the column's blocks.

    bool any() const { return all || !rows.untouched(); }
    bool watched() const { return readers > 0; }

    [[BOUGH_ALWAYS_INLINE]] void mark(Row block_index, Mask marked) noexcept {
        if (watched()) rows.add_prepared(block_index, marked);
    }
};

/// Counts a loop as writing to all of a column for as long as it lives. Does nothing if `marks` is null.
class WritingLoop {
public:
    explicit WritingLoop(WriteMarks* marks) : marks_{marks} {
        if (marks != nullptr) ++marks->loops;
    }
    WritingLoop(const WritingLoop&) = delete;
    WritingLoop& operator=(const WritingLoop&) = delete;
    ~WritingLoop() {
        if (marks_ == nullptr) return;
        --marks_->loops;
        marks_->all = marks_->watched();
    }

private:
    WriteMarks* marks_;
};

/// Calls `mark` once `write` is over, even if that throws. A mark made only beforehand would be lost if
/// the writer had the feed read, say by asking the physics a question, and then wrote.
template <class Write, class Mark>
[[BOUGH_ALWAYS_INLINE]] inline void write_then_mark(const Write& write, const Mark& mark) {
    try {
        write();
    } catch (...) {
        mark();
        throw;
    }
    mark();
}

}  // namespace bough::detail
