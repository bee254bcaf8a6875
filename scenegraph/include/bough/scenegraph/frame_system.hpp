#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/detail/traversal/hooks.hpp>

#include <string>
#include <utility>

namespace bough {

/// A system that visits nothing, and does its work in `on_start`, `on_update` and `on_stop`.
template <class Self>
class FrameSystem : public System {
public:
    FrameSystem() : FrameSystem{""} {}
    explicit FrameSystem(std::string name, std::string type = "", std::string id = "")
        : System{system_class(), std::move(name), std::move(type), std::move(id)} {}

    void run(Node /*from*/, const Options& /*options*/) override {}

private:
    static const detail::SystemClass& system_class() {
        static const auto* const made = new detail::SystemClass{.name = reflection::short_name(typeid(Self))};
        return *made;
    }
};

}  // namespace bough
