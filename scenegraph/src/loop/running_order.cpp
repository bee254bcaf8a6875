#include "running_order.hpp"

#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include <algorithm>
#include <numeric>

namespace bough::detail {
namespace {

using Indices = std::vector<std::size_t>;

/// For each system, those that must run before it.
std::vector<Indices> predecessors(std::span<const Scheduled> systems) {
    std::vector<Indices> earlier(systems.size());
    for (std::size_t self = 0; self < systems.size(); ++self) {
        const auto named = [&](const std::string& text, const char* relation) {
            Indices found = systems_called(systems, text);
            if (found.empty()) {
                throw Error("cannot run " + in_quotes(systems[self].system->name()) + relation +
                            in_quotes(text) + ": there is " + no_such_system(systems, text));
            }
            if (found.size() > 1) std::erase(found, self);  // After the others of its own type, say.
            return found;
        };
        for (const std::string& text : systems[self].schedule->after) {
            for (const std::size_t other : named(text, " after ")) earlier[self].push_back(other);
        }
        for (const std::string& text : systems[self].schedule->before) {
            for (const std::size_t other : named(text, " before ")) earlier[other].push_back(self);
        }
    }
    return earlier;
}

/// Each system that is left waits for another that is left, so following those must come round.
[[noreturn]] void refuse_loop(std::span<const Scheduled> systems, const std::vector<Indices>& waits_for,
                              std::size_t start) {
    Indices path;
    for (; std::ranges::count(path, start) == 0; start = waits_for[start].front()) path.push_back(start);
    Indices loop(path.rbegin(), std::ranges::find(path.rbegin(), path.rend(), start) + 1);
    std::ranges::rotate(loop, std::ranges::min_element(loop));
    loop.push_back(loop.front());

    std::vector<std::string> names;
    for (const std::size_t index : loop) names.push_back(in_quotes(systems[index].system->name()));
    throw Error("cannot order the systems: their constraints form a loop: " + join(names, " before "));
}

}  // namespace

Indices systems_called(std::span<const Scheduled> systems, std::string_view text) {
    Indices found;
    for (std::size_t index = 0; index < systems.size(); ++index) {
        const System& system = *systems[index].system;
        if (system.name() == text) return {index};
        if (system.id() == text || system.type() == text) found.push_back(index);
    }
    return found;
}

std::string no_such_system(std::span<const Scheduled> systems, std::string_view text) {
    Suggestion suggestion{text};
    for (const Scheduled& entry : systems) {
        suggestion.consider(entry.system->name());
        suggestion.consider(entry.system->type());
    }
    return "no system " + in_quotes(text) + suggestion.hint();
}

Indices running_order(std::span<const Scheduled> systems) {
    std::vector<Indices> waits_for = predecessors(systems);
    Indices left(systems.size());
    std::iota(left.begin(), left.end(), 0);
    const auto claim = [&](std::size_t index) {
        return std::pair{waits_for[index].empty(), systems[index].schedule->priority};
    };

    Indices order;
    while (!left.empty()) {
        const std::size_t next = *std::ranges::max_element(left, {}, claim);
        if (!waits_for[next].empty()) refuse_loop(systems, waits_for, next);
        order.push_back(next);
        std::erase(left, next);
        for (Indices& others : waits_for) std::erase(others, next);
    }
    return order;
}

}  // namespace bough::detail
