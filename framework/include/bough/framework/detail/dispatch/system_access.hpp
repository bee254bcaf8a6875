#pragma once

#include <bough/framework/system.hpp>

#include <string>
#include <utility>

namespace bough::detail {

/// The library's way into a System's private parts.
struct SystemAccess {
    static HandlerTable& handlers(System& system) { return system.handlers_; }
    static const HandlerTable& handlers(const System& system) { return system.handlers_; }
    static void rename(System& system, std::string name) { system.name_ = std::move(name); }
};

}  // namespace bough::detail
