#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/options.hpp>
#include <bough/scenegraph/scene.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace bough {

/// When a system runs. `after` and `before` hold names, types or IDs, and overrule the priority.
struct Schedule {
    int priority = 0;  ///< Higher goes first; equals go in the order in which they were added.
    std::vector<std::string> after{};
    std::vector<std::string> before{};
};

/// How long one system's `on_update` and traversal have taken.
struct SystemTiming {
    std::string name;
    std::uint64_t frames = 0;
    double total_seconds = 0;
    double worst_seconds = 0;
};

/// Is told how each frame of a SystemManager goes along.
class FrameObserver {
public:
    virtual ~FrameObserver() = default;

    /// It may change the options for this frame: to trace it, say.
    virtual void before_frame(Options& /*options*/) {}
    /// `function` is "on_start", "on_update" or "run".
    virtual void after_call(const System& /*system*/, std::string_view /*function*/) {}
    /// In place of that, if the call throws. The frame ends there, without `after_frame`.
    virtual void after_failure(const System& /*system*/, std::string_view /*function*/) {}
    // Between these two, the manager itself may edit the scene, for the sake of event entities.
    virtual void before_sweep() {}
    virtual void after_sweep() {}
    virtual void after_frame(std::uint64_t /*frames_ended*/) {}
};

/// Owns some systems, and runs them on one scene: `start`, then `update` for each frame, then `stop`.
class SystemManager {
public:
    explicit SystemManager(const Scene& scene) : SystemManager{scene.root()} {}
    /// The traversals start at that node, for as long as it lives.
    explicit SystemManager(Node from);
    SystemManager(const SystemManager&) = delete;
    SystemManager& operator=(const SystemManager&) = delete;
    /// Stops the systems if they are running and their scene is still there.
    ~SystemManager();

    /// Throws if another system has that name. Between frames, this also starts it.
    System& add(std::unique_ptr<System> system, Schedule schedule = {});
    /// One that has other owners too.
    System& add_shared(std::shared_ptr<System> system, Schedule schedule = {});
    /// One that the scene's registry makes.
    System& add(std::string_view name_or_type, Schedule schedule = {});
    template <std::derived_from<System> S>
    S& add(S system, Schedule schedule = {}) {
        return static_cast<S&>(add(std::make_unique<S>(std::move(system)), std::move(schedule)));
    }
    template <std::derived_from<System> S>
    S& add(Schedule schedule = {}) {
        return static_cast<S&>(add(std::make_unique<S>(), std::move(schedule)));
    }

    /// By name, else by ID or type. Null if there is none; throws if there are two.
    System* find(std::string_view text) const;
    /// The same, but throws if there is none.
    System& at(std::string_view text) const;
    /// The first S, or null.
    template <std::derived_from<System> S>
    S* find() const {
        for (System* system : systems()) {
            if (auto* found = dynamic_cast<S*>(system)) return found;
        }
        return nullptr;
    }

    /// In the order in which they run, once started; until then, as added.
    std::vector<System*> systems() const;
    std::vector<SystemTiming> timings() const;

    /// A system that is off misses frames and events, but is still started and stopped.
    void set_enabled(std::string_view text, bool on);
    bool enabled(std::string_view text) const;

    /// Settles the order, and calls each `on_start`. If one throws, those before it are stopped.
    void start();
    /// One frame: each system's `on_update`, then its traversal.
    void update(float dt) { update(Options{.dt = dt}); }
    void update(const Options& options);
    /// Calls each `on_stop`, last started first, even if one throws. Does nothing unless running.
    void stop();

    /// `bough::send`, with each system in turn: to the whole scene, wherever the traversals start.
    void send(const Event& event);

    /// For as long as the observer lives. A frame that has begun keeps it alive to its end.
    void observe(std::weak_ptr<FrameObserver> observer);

    /// Where the traversals start. False once that node has been destroyed.
    Node from() const;
    void set_from(Node from);

    Scene& scene() const;
    bool running() const;
    /// Whether the systems are taking their turns. That is between `before_frame` and `after_frame`.
    bool in_frame() const;
    /// How many updates have ended.
    std::uint64_t frame() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace bough
