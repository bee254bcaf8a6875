#pragma once

#include <bough/scenegraph/trace.hpp>

namespace bough::detail {

/// The library's way to write to a Trace.
struct TraceAccess {
    /// Returns the traversal's number.
    static std::size_t begin_traversal(Trace& trace) { return ++trace.traversals_; }

    static void add(Trace& trace, const TraceStep& step) {
        trace.listener_ ? trace.listener_(step) : trace.steps_.push_back(step);
    }
};

}  // namespace bough::detail
