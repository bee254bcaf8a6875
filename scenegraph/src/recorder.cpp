#include "recorder.hpp"

#include <bough/framework/detail/system_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/node_access.hpp>
#include <bough/scenegraph/detail/recording.hpp>
#include <bough/scenegraph/detail/trace_access.hpp>

#include "dispatch_words.hpp"
#include "ledgers.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

using Kind = TraceStep::Kind;

std::string type_name(const Cursor& cursor, const TypeInfo& type) {
    return cursor.storage != nullptr ? RegistryAccess::name_of(cursor.storage->registry, type) : type.name;
}

void set_route(TraceStep& step, const SystemClass& system, const TypeInfo& type, const Route& route) {
    step.dispatch = dispatch_of(type, route);
    step.hop_two = route.handler != nullptr ? apply_signature(system, *route.handler) : "";
    step.reason = reason_for(system, type, route);
}

}  // namespace

Recorder::Recorder(const System& system, Cursor& cursor, Trace* trace, Coverage* coverage)
    : system_{system},
      class_{SystemAccess::handlers(system).system_class()},
      cursor_{cursor},
      trace_{trace},
      coverage_{coverage},
      traversal_{trace != nullptr ? TraceAccess::begin_traversal(*trace) : 0} {
    if (cursor.storage == nullptr) return;
    edits_seen_ = cursor.storage->ledgers->waiting.size();
    rows_seen_ = cursor.storage->layout.row_count();
}

void Recorder::hook(Kind kind, const Call& call) {
    const bool entering = kind == Kind::enter;
    if (!(entering ? class_.has_enter : class_.has_leave)) return call();
    TraceStep step = new_step(kind, true);
    step.hop_two = class_.name + (entering ? "::enter(Visit&)" : "::leave(Visit&)");
    record(std::move(step), {.in_handler = true}, {}, call);
}

void Recorder::hop_one(const TypeInfo& type, void* component, const Call& call) {
    TraceStep step = new_step(Kind::visit, true);
    step.components = {type_name(cursor_, type)};
    step.hop_one = accept_signature(type);
    step.dispatch = Dispatch::skipped;
    step.reason = step.hop_one + " did not call visit(*this)";  // Until hop two says otherwise.
    const Subject subject{&type, component, step.components.front()};
    record(std::move(step), {.type = &type, .component = component, .awaits_hop_two = true}, {subject}, call);
}

void Recorder::hop_two(const TypeInfo& type, void* component, const Route& route, const Call& call) {
    const std::size_t level = open_.size() - 1;
    if (!open_.empty() && open_[level].awaits_hop_two && open_[level].component == component &&
        open_[level].type->key == type.key) {
        set_route(steps_[open_[level].index], class_, type, route);
        open_[level].awaits_hop_two = false;
        open_[level].in_handler = true;
        call();
        open_[level].in_handler = false;
        return;
    }

    // Either an accept is passing on one of its parts, or this is a lone accept.
    const bool is_part = !open_.empty() && !open_[level].in_handler;
    TraceStep step = new_step(Kind::visit, is_part);
    step.components = {type_name(cursor_, type)};
    step.hop_one = is_part ? steps_[open_[level].index].hop_one : accept_signature(type);
    set_route(step, class_, type, route);
    const Subject subject{&type, component, step.components.front()};
    record(std::move(step), {.in_handler = true}, {subject}, call);
}

void Recorder::entity(bool passes, const Call& call) {
    TraceStep step = new_step(Kind::entity, true);
    std::vector<Subject> present;
    std::vector<std::string> faults;
    std::vector<std::string> watched;
    for (const Handler& term : class_.terms) {
        const Column* column = cursor_.storage->find_column(*term.type);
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
    if (present.empty()) return call();

    if (passes) {
        step.hop_two = process_signature(class_);
    } else {
        step.dispatch = Dispatch::skipped;
        step.reason = faults.empty() ? "no change to " + join(watched, " or ") + " since it was last seen"
                                     : "the node has " + join(faults, " and ");
    }
    record(std::move(step), {.in_handler = true}, present, call);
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

void Recorder::record(TraceStep step, Open open, const std::vector<Subject>& subjects, const Call& call) {
    const FieldWatch watch{step.node, subjects};
    const Cursor before = cursor_;
    open.index = steps_.size();
    steps_.push_back(std::move(step));
    open_.push_back(open);

    std::exception_ptr failure;
    try {
        call();
    } catch (...) {
        failure = std::current_exception();
    }

    open_.pop_back();
    TraceStep& done = steps_[open.index];
    watch.report(done);
    done.pruned = cursor_.pruned && !before.pruned;
    done.stopped = cursor_.stopped && !before.stopped;
    done.threw = failure != nullptr;
    if (const Storage* storage = cursor_.storage; storage != nullptr) {
        for (; rows_seen_ < storage->layout.row_count(); ++rows_seen_) {
            const Slot slot = storage->layout.slot(rows_seen_);
            if (storage->tree.row(slot) == rows_seen_)
                done.created.push_back(to_string(NodeAccess::make(*storage, slot)));
        }
        done.edits = storage->ledgers->waiting.describe_from(
            std::exchange(edits_seen_, storage->ledgers->waiting.size()));
        edits_.insert(edits_.end(), done.edits.begin(), done.edits.end());
    }
    if (open_.empty()) publish();
    if (failure) std::rethrow_exception(failure);
}

void Recorder::publish() {
    for (const TraceStep& step : std::exchange(steps_, {})) {
        if (coverage_ != nullptr) coverage_->note(step);
        if (trace_ != nullptr) TraceAccess::add(*trace_, step);
    }
}

void record_enter(Cursor& cursor, const std::function<void()>& call) {
    cursor.recorder->hook(Kind::enter, call);
}

void record_leave(Cursor& cursor, const std::function<void()>& call) {
    cursor.recorder->hook(Kind::leave, call);
}

void record_accept(Cursor& cursor, const TypeInfo& type, void* component, const std::function<void()>& call) {
    cursor.recorder->hop_one(type, component, call);
}

void record_entity(Cursor& cursor, bool passes, const std::function<void()>& call) {
    cursor.recorder->entity(passes, call);
}

}  // namespace bough::detail
