#pragma once

#include "column_block.hpp"

namespace bough::python {

/// A scene's open blocks, and the last to have been closed.
///
/// That one is written back only when the scene is next used for something else. So a loop that opens the
/// same columns again and again works on the same packed arrays, and copies nothing.
///
/// A `depth` counts the calls into the library that are under way. A block ends only at the depth where it
/// began, and after those within it, whenever Python may ask for that.
class BlockStack {
public:
    struct Entry {
        std::unique_ptr<ColumnBlock> block;  ///< Null once it has ended.
        int depth = 0;
        bool is_closing = false;
    };

    bool has_work() const { return !open_.empty() || suspended_; }
    bool any_open() const { return !open_.empty(); }

    std::shared_ptr<Entry> open(Node from, std::vector<JoinTerm> terms, int depth);

    /// Ends the blocks that are closing, as far as it can at that depth.
    void settle(int depth);
    /// Ends those of that depth, closing or not: for when the handler that opened them returns.
    void end_at(int depth);

    /// For before the scene is used for anything but a block's arrays.
    void before_use(int depth);

    // These make the arrays and the components agree: all of them, or a node's.
    void reconcile() noexcept;
    void reconcile(Node node);

    /// A block may be suspended down to this depth. The calls under way there must touch no component, and
    /// edit nothing, without `before_use`.
    int idle_depth = 0;

private:
    void write_back_suspended() noexcept;

    std::vector<std::shared_ptr<Entry>> open_;
    std::unique_ptr<ColumnBlock> suspended_;
};

}  // namespace bough::python
