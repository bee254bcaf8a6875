#pragma once

#include <boost/describe/class.hpp>

namespace bough {

class System;
struct Event;

/// Data that systems can visit. A call to `accept` finds the right handler in two hops:
///
///     component.accept(system)      hop one picks the component's real type
///         system.visit(*this)       hop two picks that system's `apply` for the type
class Component {
public:
    virtual ~Component() = default;

    /// Hop one. Every override is the same line, `system.visit(*this);`, yet each one differs:
    /// only there does `*this` have the component's real type.
    virtual void accept(System& system) = 0;

    /// The same two hops, with an event for the handler to read.
    void accept(System& system, const Event& event);
};

BOOST_DESCRIBE_STRUCT(Component, (), ())

}  // namespace bough
