#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/scenegraph/detail/changes/feed.hpp>
#include <bough/scenegraph/detail/tracing/coverage.hpp>
#include <bough/scenegraph/detail/traversal/call_observer.hpp>
#include <bough/scenegraph/detail/traversal/cursor.hpp>
#include <bough/scenegraph/trace.hpp>

#include "field_watch.hpp"

#include <optional>

namespace bough::detail {

/// Turns the real calls of one traversal into steps. The traverser reports hop one to it, and the
/// system's own table reports hop two.
class Recorder final : public CallObserver, public HopObserver {
public:
    /// Either of `trace` and `coverage` may be null. A cursor without storage stands for a lone accept,
    /// by the component `lone`.
    Recorder(const System& system, Cursor& cursor, Trace* trace, Coverage* coverage,
             const void* lone = nullptr);

    void enter(const Call& call) override { hook(TraceStep::Kind::enter, call); }
    void leave(const Call& call) override { hook(TraceStep::Kind::leave, call); }
    void hop_one(const TypeInfo& type, void* component, const Call& call) override;
    void hop_two(const TypeInfo& type, void* component, const Route& route, const Call& call) override;
    void entity(bool passes, const Call& call) override;

    /// For after the traversal, once its edits have taken effect.
    void edits_applied();

private:
    /// A step that has not returned yet.
    struct Open {
        std::size_t index = 0;  ///< Into `steps_`.
        const TypeInfo* type = nullptr;
        const void* component = nullptr;
        bool awaits_hop_two = false;
        bool in_handler = false;
        const void* whole = nullptr;  ///< The component whose `accept` it is part of.
    };

    void hook(TraceStep::Kind kind, const Call& call);
    TraceStep new_step(TraceStep::Kind kind, bool on_node) const;
    void record(TraceStep step, Open open, const std::vector<TracedComponent>& subjects, const Call& call);
    void note_edits(TraceStep& step);
    void publish();

    const System& system_;
    const SystemClass& class_;
    Cursor& cursor_;
    Trace* trace_;
    Coverage* coverage_;
    const void* lone_;
    std::size_t traversal_;
    std::vector<TraceStep> steps_;  ///< The outermost open step, and those within it.
    std::vector<Open> open_;
    std::vector<std::string> edits_;
    std::size_t edits_seen_ = 0;
    std::optional<FeedReader> creations_;
};

}  // namespace bough::detail
