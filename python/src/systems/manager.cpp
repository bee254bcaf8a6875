#include "manager.hpp"

#include "base/scoped.hpp"

#include <list>

namespace bough::python {

/// Has each C++ system count as in use while it makes its traversal, and writes blocks back before a sweep.
class Manager::Guard final : public FrameObserver {
public:
    explicit Guard(SceneHost& host) : host_{host} {}

    void after_call(const System& system, std::string_view function) override {
        traversing.reset();
        if (function != "on_update") return;
        const auto is_it = [&](const auto& shared) { return &shared->system() == &system; };
        traversing.emplace(*std::ranges::find_if(systems, is_it));
    }

    void before_sweep() override { const Use catches_up{host_}; }

    std::vector<std::shared_ptr<SharedSystem>> systems;
    std::optional<SystemUse> traversing;

private:
    SceneHost& host_;
};

Manager::Manager(Node from)
    : systems{from}, host_{SceneHost::of(from)}, guard_{std::make_shared<Guard>(host_)} {
    systems.observe(guard_);
}

void Manager::add(const std::shared_ptr<SharedSystem>& shared, Schedule schedule) {
    guard_->systems.reserve(guard_->systems.size() + 1);
    systems.add_shared({shared, &shared->system()}, std::move(schedule));
    guard_->systems.push_back(shared);
    runs_only_python_ = runs_only_python_ && shared->is_python();
}

void Manager::note_follower() {
    runs_only_python_ = false;
    host_.blocks.idle_depth = 0;  // It may be in the middle of a frame.
}

void Manager::update(const Options& options) {
    if (is_updating_) return systems.update(options);  // It refuses.
    const Scoped updating{is_updating_, true};
    std::list<SystemUse> uses;
    for (const auto& shared : guard_->systems) uses.emplace_back(shared, SystemUse::For::anything_else);

    const bool stays_idle = runs_only_python_ && host_.depth() == 1 && !host_.blocks.any_open();
    const Scoped idle{host_.blocks.idle_depth, stays_idle ? 1 : host_.blocks.idle_depth};
    std::optional<Use> use;
    if (!stays_idle) use.emplace(host_, Use::Of::components);

    const auto end_traversal = [](Guard* guard) { guard->traversing.reset(); };
    const std::unique_ptr<Guard, decltype(end_traversal)> ending{guard_.get(), end_traversal};
    systems.update(options);
}

}  // namespace bough::python
