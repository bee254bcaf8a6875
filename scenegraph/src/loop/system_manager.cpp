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
    std::unique_ptr<System> system;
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

    /// A system's turn is two steps, with a sweep after each.
    void take_turn(Entry& entry, const Options& options, std::size_t step, Stopwatch& stopwatch) {
        const bool takes_part = entry.enabled;
        double seconds = 0;
        const auto sweep = [&](std::size_t after) {
            if (!event_entities.has_work(root)) return;
            seconds += stopwatch.lap();
            event_entities.sweep(root, {frame, after}, {frame + 1, after});
            stopwatch.lap();  // That is no system's time.
        };
        if (takes_part) entry.system->on_update(scene(), options.dt);
        sweep(step);
        if (takes_part && from) entry.system->run(from, options);
        sweep(step + 1);
        if (!takes_part) return;

        seconds += stopwatch.lap();
        ++entry.timing.frames;
        entry.timing.total_seconds += seconds;
        entry.timing.worst_seconds = std::max(entry.timing.worst_seconds, seconds);
        tell_observers([&](FrameObserver& observer) {
            observer.after_turn(*entry.system);
            stopwatch.lap();
        });
    }
};

SystemManager::SystemManager(Node from) : state_{std::make_unique<State>(State{from.scene().root(), from})} {}

SystemManager::~SystemManager() {
    state_->busy = true;
    state_->stop();
}

System& SystemManager::add(std::unique_ptr<System> system, Schedule schedule) {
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
        state.event_entities.renumber_steps([&](std::size_t step) {
            if (step == 0) return step;
            const auto turn = std::ranges::find(order, state.order[(step - 1) / 2]) - order.begin();
            return 2 * static_cast<std::size_t>(turn) + 1 + (step - 1) % 2;
        });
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

std::vector<System*> SystemManager::systems() const {
    std::vector<System*> list;
    for (const std::size_t index : state_->order) list.push_back(state_->entries[index].system.get());
    return list;
}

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
        for (System* system : systems()) state.start(*system);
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

    // What was made between two frames lasts until the end of this one.
    state.event_entities.sweep(state.scene().root(), {state.frame, 0}, {state.frame, 2 * state.order.size()});
    std::erase_if(state.observers, [](const auto& observer) { return observer.expired(); });
    state.tell_observers([](FrameObserver& observer) { observer.before_frame(); });
    Stopwatch stopwatch;
    for (std::size_t turn = 0; turn < state.order.size(); ++turn)
        state.take_turn(state.entries[state.order[turn]], options, 2 * turn + 1, stopwatch);
    retire_events(state.scene());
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

Scene& SystemManager::scene() const { return state_->scene(); }

bool SystemManager::running() const { return state_->running; }

std::uint64_t SystemManager::frame() const { return state_->frame; }

}  // namespace bough
