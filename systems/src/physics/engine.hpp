// What all four engines do around their traversal.
#pragma once

#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include "collision_log.hpp"
#include "contact_tracker.hpp"

#include <cmath>

namespace bough::detail::physics {

/// Runs `step` with the scene frozen, and reports the collisions that it returns.
inline void run_step(Node from, const Options& options, const std::function<std::vector<Collision>()>& step) {
    if (options.dt < 0 || !std::isfinite(options.dt))
        throw Error("cannot simulate: dt must be a number of seconds, 0 or more");
    with_subtree_rows(from, {}, [&](const SubtreeRows& /*rows*/) {
        begin_log_step(from.scene());
        const std::vector<Collision> collisions = step();
        if (!from) return;
        ContactTracker contacts{from.scene(), collisions};
        if (from) report(from.scene(), collisions, contacts.is_beginning_any() ? &contacts : nullptr);
    });
}

/// Lets an engine's handler reach the step, for as long as this lives.
template <class T>
class Lent {
public:
    Lent(T*& pointer, T& target) : pointer_{pointer}, outer_{std::exchange(pointer, &target)} {}
    Lent(const Lent&) = delete;
    Lent& operator=(const Lent&) = delete;
    ~Lent() { pointer_ = outer_; }

private:
    T*& pointer_;
    T* outer_;
};

}  // namespace bough::detail::physics
