#include "system_handle.hpp"

#include <bough/framework/text.hpp>

#include <unordered_map>

namespace bough::python {
namespace {

std::unordered_map<const System*, SharedSystem*>& shared_systems() {
    static auto* const systems = new std::unordered_map<const System*, SharedSystem*>;  // Needed during exit.
    return *systems;
}

}  // namespace

SharedSystem::SharedSystem(std::unique_ptr<System> system, nb::handle owner, bool is_python)
    : system_{std::move(system)}, owner_{owner}, is_python_{is_python} {
    shared_systems()[system_.get()] = this;
}

SharedSystem::~SharedSystem() { shared_systems().erase(system_.get()); }

SharedSystem* SharedSystem::find(const System& system) {
    const auto found = shared_systems().find(&system);
    return found != shared_systems().end() ? found->second : nullptr;
}

SystemUse::SystemUse(std::shared_ptr<SharedSystem> shared, For purpose)
    : shared_{std::move(shared)}, traverses_{purpose == For::traversal && !shared_->is_python()} {
    const auto refuse = [&](const std::string& reason) {
        throw Error("cannot run " + in_quotes(system().name()) + ": " + reason + "; make a second one");
    };
    if (shared_->uses_ > 0 && shared_->thread_ != &this_thread()) refuse("another thread is running it");
    if (traverses_ && std::exchange(shared_->is_traversing, true)) refuse("it is running already");
    shared_->thread_ = &this_thread();
    ++shared_->uses_;
}

SystemUse::~SystemUse() {
    if (traverses_) shared_->is_traversing = false;
    --shared_->uses_;
}

}  // namespace bough::python
