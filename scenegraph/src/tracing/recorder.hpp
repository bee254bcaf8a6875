#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/scenegraph/detail/changes/feed.hpp>
#include <bough/scenegraph/detail/tracing/coverage.hpp>
#include <bough/scenegraph/detail/traversal/call_observer.hpp>
#include <bough/scenegraph/detail/traversal/cursor.hpp>
#include <bough/scenegraph/trace.hpp>

#include "field_watch.hpp"

#include <memory>
#include <optional>

namespace bough::detail {

/// Turns the real calls of one traversal into steps. The traverser reports hop one to it, and the
/// system's own table reports hop two.
class Recorder final : public CallObserver {
public:
    /// Either of `trace` and `coverage` may be null. A cursor without storage stands for a lone accept,
    /// by the component `lone`.
    Recorder(const System& system, Cursor& cursor, Trace* trace, Coverage* coverage,
             const void* lone = nullptr);

    ObservedCall begin_enter() override { return begin_hook(TraceStep::Kind::enter); }
    ObservedCall begin_leave() override { return begin_hook(TraceStep::Kind::leave); }
    ObservedCall begin_hop_one(const TypeInfo& type, void* component) override;
    ObservedCall begin_hop_two(const TypeInfo& type, void* component, const Route& route) override;
    ObservedCall begin_entity(bool passes) override;
    void end_call(bool threw) override;

    /// For after the traversal, once its edits have taken effect.
    void edits_applied();

private:
    /// A step that has not returned yet.
    struct Open {
        const TypeInfo* type = nullptr;  ///< Null unless it began with hop one.
        const void* component = nullptr;
        bool awaits_hop_two = false;
        bool in_handler = false;
        const void* whole = nullptr;  ///< The component whose `accept` it is part of.

        std::size_t index = 0;  ///< Into `steps_`.
        std::unique_ptr<FieldWatch> watch{};
        Cursor before{};
    };

    ObservedCall begin_hook(TraceStep::Kind kind);
    TraceStep new_step(TraceStep::Kind kind, bool on_node) const;
    ObservedCall begin(TraceStep step, Open open, const std::vector<TracedComponent>& subjects);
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
