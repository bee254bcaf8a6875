#pragma once

#include <bough/framework/detail/handler_table.hpp>
#include <bough/scenegraph/detail/coverage.hpp>
#include <bough/scenegraph/detail/cursor.hpp>
#include <bough/scenegraph/trace.hpp>

#include "field_watch.hpp"

namespace bough::detail {

/// Turns the real calls of one traversal into steps. The traverser reports hop one to it, and the
/// system's own table reports hop two.
class Recorder final : public HopObserver {
public:
    using Call = std::function<void()>;

    /// Either of `trace` and `coverage` may be null. A cursor without storage stands for a lone accept.
    Recorder(const System& system, Cursor& cursor, Trace* trace, Coverage* coverage);

    void hook(TraceStep::Kind kind, const Call& call);
    void hop_one(const TypeInfo& type, void* component, const Call& call);
    void hop_two(const TypeInfo& type, void* component, const Route& route, const Call& call) override;
    void entity(bool passes, const Call& call);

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
    };

    TraceStep new_step(TraceStep::Kind kind, bool on_node) const;
    void record(TraceStep step, Open open, const std::vector<Subject>& subjects, const Call& call);
    void publish();

    const System& system_;
    const SystemClass& class_;
    Cursor& cursor_;
    Trace* trace_;
    Coverage* coverage_;
    std::size_t traversal_;
    std::vector<TraceStep> steps_;  ///< The outermost open step, and those within it.
    std::vector<Open> open_;
    std::vector<std::string> edits_;
    std::size_t edits_seen_ = 0;
    Row rows_seen_ = 0;
};

}  // namespace bough::detail
