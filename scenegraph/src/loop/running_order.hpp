#pragma once

#include <bough/scenegraph/system_manager.hpp>

#include <span>

namespace bough::detail {

struct Scheduled {
    const System* system;
    const Schedule* schedule;
};

/// The indices of the systems of that name, else of those with that ID or type.
std::vector<std::size_t> systems_called(std::span<const Scheduled> systems, std::string_view text);

/// `no system "x"`, with the nearest name.
std::string no_such_system(std::span<const Scheduled> systems, std::string_view text);

/// Their indices in the order in which they run. Throws if a constraint names no system, or some form a loop.
std::vector<std::size_t> running_order(std::span<const Scheduled> systems);

}  // namespace bough::detail
