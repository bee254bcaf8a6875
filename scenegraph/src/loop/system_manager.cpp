#include <bough/scenegraph/system_manager.hpp>

#include <bough/framework/text.hpp>
#include <bough/scenegraph/named_events.hpp>
#include <bough/scenegraph/typed_events.hpp>

#include "../editing/first_failure.hpp"
#include "event_entities.hpp"
#include "running_order.hpp"

#include <chrono>
#include <cmath>

namespace bough {
namespace {

struct Entry {
    std::shared_ptr<System> system;
    Schedule schedule;
    SystemTiming timing;
    bool enabled = true;
};

/// Refuses a call to the manager from one of its own systems, for as long as it lives.
class Busy {
public:
    Busy(bool& busy, const char* action) : busy_{busy} {
        if (std::exchange(busy_, true))
            throw Error("cannot " + std::string{action} +
                        " from inside one of them: do it between two updates");
    }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy() { busy_ = false; }

private:
    bool& busy_;
};

/// One reading of the clock serves as the end of one span and the start of the next, since in a small scene a
/// reading takes as long as a system.
class Stopwatch {
public:
    /// The seconds since the last call.
    double lap() {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double>{now - std::exchange(last_, now)}.count();
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace

struct SystemManager::State {
    Node root;
    Node from;
    std::vector<Entry> entries{};      ///< As added.
    std::vector<std::size_t> order{};  ///< Of running.
    std::vector<System*> started{};
    detail::EventEntities event_entities{};
    std::vector<std::weak_ptr<FrameObserver>> observers{};
    std::uint64_t frame = 0;
    bool running = false;
    bool busy = false;
    bool in_frame = false;

    Scene& scene() const {
        if (!root) throw Error("cannot use this SystemManager: its scene has been destroyed");
        return root.scene();
    }

    std::vector<detail::Scheduled> scheduled() const {
        std::vector<detail::Scheduled> list;
        for (const Entry& entry : entries) list.push_back({entry.system.get(), &entry.schedule});
        return list;
    }

    Entry* find(std::string_view text) {
        const std::vector<std::size_t> found = detail::systems_called(scheduled(), text);
        if (found.size() < 2) return found.empty() ? nullptr : &entries[found[0]];
        throw Error(in_quotes(text) + " is ambiguous: it fits the systems " +
                    in_quotes(entries[found[0]].system->name()) + " and " +
                    in_quotes(entries[found[1]].system->name()) + "; use a name");
    }

    Entry& at(std::string_view text) {
        Entry* entry = find(text);
        if (entry == nullptr) throw Error("there is " + detail::no_such_system(scheduled(), text));
        return *entry;
    }

    void start(System& system) {
        detail::make_room(started);
        system.on_start(scene());
        started.push_back(&system);
    }

    detail::FirstFailure stop() noexcept {
        detail::FirstFailure failure;
        for (running = false; !started.empty(); started.pop_back()) {
            if (root) failure.attempt([&] { started.back()->on_stop(scene()); });
        }
        return failure;
    }

    template <class Tell>
    void tell_observers(Tell tell) const {
        for (std::size_t i = 0; i < observers.size(); ++i) {  // NOLINT(modernize-loop-convert): it may grow.
            if (const auto observer = observers[i].lock()) tell(*observer);
        }
    }

    std::vector<System*> systems() const {
        std::vector<System*> list;
        for (const std::size_t index : order) list.push_back(entries[index].system.get());
        return list;
    }

    /// Returns whether there are any event entities to do that for.
    template <class Work>
    bool sweep(Work work) {
        if (!event_entities.has_work(root)) return false;
        tell_observers([](FrameObserver& observer) { observer.before_sweep(); });
        work();
        tell_observers([](FrameObserver& observer) { observer.after_sweep(); });
        return true;
    }

    template <class Body>
    void call(const System& system, std::string_view function, Body body) const {
        try {
            body();
        } catch (...) {
            tell_observers([&](FrameObserver& observer) { observer.after_failure(system, function); });
            throw;
        }
    }

    void take_turn(Entry& entry, const Options& options, Stopwatch& stopwatch) {
        System& system = *entry.system;
        const bool takes_part = entry.enabled;
        double seconds = 0;
        // What observers and sweeps take is no system's time.
        const auto end_step = [&](bool traversed) {
            if (takes_part) {
                tell_observers([&](FrameObserver& observer) {
                    observer.after_call(system, traversed ? "run" : "on_update");
                });
            }
            const bool swept = sweep([&] { event_entities.end_step(scene(), {&system, traversed}); });
            if (swept || !observers.empty()) stopwatch.lap();
        };

        if (takes_part) call(system, "on_update", [&] { system.on_update(scene(), options.dt); });
        if (!observers.empty() || event_entities.has_work(root)) seconds += stopwatch.lap();
        end_step(false);
        if (takes_part) {
            if (from) call(system, "run", [&] { system.run(from, options); });
            seconds += stopwatch.lap();
            ++entry.timing.frames;
            entry.timing.total_seconds += seconds;
            entry.timing.worst_seconds = std::max(entry.timing.worst_seconds, seconds);
        }
        end_step(true);
    }

    void take_turns(const Options& options) {
        const Busy turns{in_frame, "update the systems"};
        sweep([&] { event_entities.begin_frame(scene(), systems()); });
        Stopwatch stopwatch;
        for (const std::size_t index : order) take_turn(entries[index], options, stopwatch);
        sweep([&] { event_entities.end_frame(scene()); });
        retire_events(scene());
    }
};

SystemManager::SystemManager(Node from) : state_{std::make_unique<State>(State{from.scene().root(), from})} {}

SystemManager::~SystemManager() {
    state_->busy = true;
    state_->stop();
}

System& SystemManager::add(std::unique_ptr<System> system, Schedule schedule) {
    return add_shared(std::move(system), std::move(schedule));
}

System& SystemManager::add_shared(std::shared_ptr<System> system, Schedule schedule) {
    if (!system) throw Error("cannot add a system: it is null");
    State& state = *state_;
    const Busy busy{state.busy, "add to the systems"};
    for (const Entry& entry : state.entries) {
        if (entry.system->name() != system->name()) continue;
        throw Error("cannot add the system " + in_quotes(system->name()) +
                    " twice: each needs a name of its own");
    }

    System& added = *system;
    detail::make_room(state.order);
    state.entries.push_back({std::move(system), std::move(schedule), {added.name()}});
    if (!state.running) {
        state.order.push_back(state.entries.size() - 1);
        return added;
    }
    try {
        std::vector<std::size_t> order = detail::running_order(state.scheduled());
        state.start(added);
        state.order = std::move(order);
    } catch (...) {
        state.entries.pop_back();
        throw;
    }
    return added;
}

System& SystemManager::add(std::string_view name_or_type, Schedule schedule) {
    return add(state_->scene().registry().make_system(name_or_type), std::move(schedule));
}

System* SystemManager::find(std::string_view text) const {
    const Entry* entry = state_->find(text);
    return entry != nullptr ? entry->system.get() : nullptr;
}

System& SystemManager::at(std::string_view text) const { return *state_->at(text).system; }

std::vector<System*> SystemManager::systems() const { return state_->systems(); }

std::vector<SystemTiming> SystemManager::timings() const {
    std::vector<SystemTiming> list;
    for (const std::size_t index : state_->order) list.push_back(state_->entries[index].timing);
    return list;
}

void SystemManager::set_enabled(std::string_view text, bool on) { state_->at(text).enabled = on; }

bool SystemManager::enabled(std::string_view text) const { return state_->at(text).enabled; }

void SystemManager::start() {
    State& state = *state_;
    const Busy busy{state.busy, "start the systems"};
    if (state.running) throw Error("cannot start the systems: they have been started already");
    state.order = detail::running_order(state.scheduled());
    try {
        for (System* system : systems()) {
            state.start(*system);
            state.tell_observers([&](FrameObserver& observer) { observer.after_call(*system, "on_start"); });
        }
    } catch (...) {
        state.stop();
        throw;
    }
    state.running = true;
}

void SystemManager::update(const Options& options) {
    State& state = *state_;
    const Busy busy{state.busy, "update the systems"};
    if (!state.running) throw Error("cannot update the systems before they are started: call start() first");
    if (!std::isfinite(options.dt) || options.dt < 0)
        throw Error("cannot update the systems: dt must be a number of seconds, 0 or more");

    state.scene();  // Throws if it is gone.
    std::erase_if(state.observers, [](const auto& observer) { return observer.expired(); });
    const std::vector<std::shared_ptr<FrameObserver>> kept_alive{state.observers.begin(),
                                                                 state.observers.end()};
    Options as_observed = options;
    state.tell_observers([&](FrameObserver& observer) { observer.before_frame(as_observed); });
    state.take_turns(as_observed);
    ++state.frame;
    state.tell_observers([&](FrameObserver& observer) { observer.after_frame(state.frame); });
}

void SystemManager::stop() {
    const Busy busy{state_->busy, "stop the systems"};
    state_->stop().rethrow();
}

void SystemManager::send(const Event& event) {
    for (System* system : systems()) {
        if (enabled(system->name())) bough::send(state_->scene(), *system, event);
    }
}

void SystemManager::observe(std::weak_ptr<FrameObserver> observer) {
    state_->observers.push_back(std::move(observer));
}

Node SystemManager::from() const { return state_->from; }

void SystemManager::set_from(Node from) {
    if (&from.scene() != &scene()) throw Error("cannot start the traversals at a node of another scene");
    state_->from = from;
}

Scene& SystemManager::scene() const { return state_->scene(); }

bool SystemManager::running() const { return state_->running; }

bool SystemManager::in_frame() const { return state_->in_frame; }

std::uint64_t SystemManager::frame() const { return state_->frame; }

}  // namespace bough
