#pragma once

#include <bough/scenegraph/node.hpp>

#include <set>
#include <string>
#include <vector>

namespace bough {
struct TraceStep;
}

namespace bough::detail {

/// What `strict` checks: that every handler of a run fires, and that every type is handled.
class Coverage {
public:
    /// Expects the types that are in the subtree now: what the systems themselves add does not count.
    Coverage(Node from, const std::vector<const System*>& systems);

    void note(const TraceStep& step);

    /// Throws an Error that lists what is still missing, if anything is.
    void require_complete() const;

private:
    std::vector<std::string> unfired_;
    std::set<std::string> unhandled_;
};

}  // namespace bough::detail
