#pragma once

#include <any>
#include <string>

namespace bough {

/// A message that travels with a visit. Handlers read it from `Visit::event()`.
struct Event {
    std::string name{};
    std::any value{};
};

}  // namespace bough
