#include "recorder.hpp"

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "../editing/editor.hpp"
#include "dispatch_words.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

using Kind = TraceStep::Kind;

std::string type_name(const Cursor& cursor, const TypeInfo& type) {
    return cursor.storage != nullptr ? cursor.storage->registry.name_of(type) : type.name;
}

void set_route(TraceStep& step, const SystemClass& system, const TypeInfo& type, const Route& route) {
    step.dispatch = dispatch_of(type, route);
    step.hop_two = route.handler != nullptr ? apply_signature(system, *route.handler) : "";
    step.reason = reason_for(system, type, route);
}

}  // namespace

Recorder::Recorder(const System& system, Cursor& cursor, Trace* trace, Coverage* coverage, const void* lone)
    : system_{system},
      class_{SystemAccess::handlers(system).system_class()},
      cursor_{cursor},
      trace_{trace},
      coverage_{coverage},
      lone_{lone},
      traversal_{trace != nullptr ? trace->begin_traversal() : 0} {
    if (cursor.storage == nullptr) return;
    edits_seen_ = Editor::of(*cursor.storage).waiting.size();
    creations_.emplace(*cursor.storage).watch_edits(bit_for(EditKind::created), nullptr);
    creations_->may_fall_behind = false;
}

ObservedCall Recorder::begin_hook(Kind kind) {
    const bool entering = kind == Kind::enter;
    TraceStep step = new_step(kind, true);
    step.hop_two = class_.name + (entering ? "::enter(Visit&)" : "::leave(Visit&)");
    return begin(std::move(step), {.in_handler = true}, {});
}

ObservedCall Recorder::begin_hop_one(const TypeInfo& type, void* component) {
    TraceStep step = new_step(Kind::visit, true);
    step.components = {type_name(cursor_, type)};
    step.hop_one = accept_signature(type);
    step.dispatch = Dispatch::skipped;
    step.reason = step.hop_one + " did not call visit(*this)";  // Until hop two says otherwise.
    const TracedComponent subject{&type, component, step.components.front()};
    return begin(std::move(step),
                 {.type = &type, .component = component, .awaits_hop_two = true, .whole = component},
                 {subject});
}

ObservedCall Recorder::begin_hop_two(const TypeInfo& type, void* component, const Route& route) {
    const std::size_t level = open_.size() - 1;
    if (!open_.empty() && open_[level].awaits_hop_two && open_[level].component == component &&
        open_[level].type->key == type.key) {
        set_route(steps_[open_[level].index], class_, type, route);
        open_[level].awaits_hop_two = false;
        open_[level].in_handler = true;
        return ObservedCall{*this};
    }

    // Either an accept is passing on one of its parts, or this is a lone accept.
    const bool is_part = !open_.empty() && !open_[level].in_handler;
    TraceStep step = new_step(Kind::visit, is_part);
    step.components = {type_name(cursor_, type)};
    step.hop_one = is_part ? steps_[open_[level].index].hop_one : accept_signature(type);
    set_route(step, class_, type, route);
    const TracedComponent subject{&type, component, step.components.front()};
    const void* whole = open_.empty() ? lone_ : is_part ? open_[level].whole : nullptr;
    return begin(std::move(step), {.in_handler = true, .whole = whole}, {subject});
}

ObservedCall Recorder::begin_entity(bool passes) {
    TraceStep step = new_step(Kind::entity, true);
    std::vector<TracedComponent> present;
    std::vector<std::string> faults;
    std::vector<std::string> watched;
    for (const Handler& term : class_.terms) {
        const Column* column = cursor_.storage->columns.find(*term.type);
        const bool has = column != nullptr && column->shows(cursor_.row);
        const std::string name = type_name(cursor_, *term.type);
        if (term.role == Role::changed) watched.push_back(name);
        if (has && term.role == Role::without) {
            faults.push_back(name);
        } else if (has) {
            step.components.push_back(name);
            present.push_back({term.type, column->at(cursor_.row), name});
        } else if (is_required(term.role)) {
            step.components.push_back(name);
            faults.push_back("no " + name);
        }
    }
    if (present.empty()) return {};

    if (passes) {
        step.hop_two = process_signature(class_);
    } else {
        step.dispatch = Dispatch::skipped;
        step.reason = faults.empty() ? "no change to " + join(watched, " or ") + " since it was last seen"
                                     : "the node has " + join(faults, " and ");
    }
    return begin(std::move(step), {.in_handler = true}, present);
}

void Recorder::edits_applied() {
    if (edits_.empty()) return;
    steps_.push_back(new_step(Kind::edits, false));
    steps_.back().edits = std::move(edits_);
    publish();
}

TraceStep Recorder::new_step(Kind kind, bool on_node) const {
    TraceStep step;
    step.kind = kind;
    step.traversal = traversal_;
    step.nesting = open_.size();
    step.system = system_.name();
    if (on_node && cursor_.storage != nullptr) {
        step.node = NodeAccess::at_row(*cursor_.storage, cursor_.row);
        step.path = to_string(step.node);
        step.depth = cursor_.depth();
    }
    return step;
}

ObservedCall Recorder::begin(TraceStep step, Open open, const std::vector<TracedComponent>& subjects) {
    open.index = steps_.size();
    if (trace_ == nullptr || trace_->reads_fields())
        open.watch = std::make_unique<FieldWatch>(step.node, subjects, open.whole);
    if (!open_.empty()) steps_[open_.back().index].has_inner_steps = true;
    open.before = cursor_;
    steps_.push_back(std::move(step));
    open_.push_back(std::move(open));
    return ObservedCall{*this};
}

void Recorder::end_call(bool threw) {
    // Hop two shares the step of its hop one, which goes on.
    if (open_.back().type != nullptr && std::exchange(open_.back().in_handler, false)) return;

    const Open ended = std::move(open_.back());
    open_.pop_back();
    TraceStep& done = steps_[ended.index];
    if (ended.watch) ended.watch->report(done);
    done.pruned = cursor_.pruned && !ended.before.pruned;
    done.stopped = cursor_.stopped && !ended.before.stopped;
    done.threw = threw;
    note_edits(done);
    if (open_.empty()) publish();
}

void Recorder::note_edits(TraceStep& step) {
    if (!creations_) return;
    for (const SceneEdit& edit : creations_->edits) {
        if (edit.node) step.created.push_back(to_string(edit.node));
    }
    creations_->mark_read();
    const WaitingEdits& waiting = Editor::of(*cursor_.storage).waiting;
    step.edits = waiting.describe_from(std::exchange(edits_seen_, waiting.size()));
    edits_.insert(edits_.end(), step.edits.begin(), step.edits.end());
}

void Recorder::publish() {
    for (const TraceStep& step : std::exchange(steps_, {})) {
        if (coverage_ != nullptr) coverage_->note(step);
        if (trace_ != nullptr) trace_->add(step);
    }
}

}  // namespace bough::detail
