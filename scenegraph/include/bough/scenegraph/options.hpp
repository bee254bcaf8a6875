#pragma once

#include <bough/framework/event.hpp>

#include <cstdint>

namespace bough {

class Trace;

enum class Order : std::uint8_t {
    pre,      ///< `enter`, components, children, `leave`.
    post,     ///< `enter`, children, components, `leave`.
    breadth,  ///< `enter`, components, `leave`; the children after all nodes of this depth.
};

/// How to traverse: `traverse(node, system, {.order = Order::post, .dt = 0.02f})`.
struct Options {
    Order order = Order::pre;
    float dt = 0;                  ///< Seconds, for `Visit::dt`.
    const Event* event = nullptr;  ///< For `Visit::event`.
    Trace* trace = nullptr;        ///< Records every dispatch.

    /// Makes every component take both real hops, in tree order. A scene of under 256 nodes does so anyway in
    /// a program that was built without optimization.
    bool per_object = false;

    /// Once the traversal is over, throws if a handler never fired or a component type was not handled.
    bool strict = false;

    /// How many threads an `independent` system or TransformSystem may use; 0 for one on each core.
    /// The result is the same to the bit.
    unsigned threads = 1;

    /// The same, for a system that works in only one order.
    Options with_order(Order fixed) const {
        Options copy = *this;
        copy.order = fixed;
        return copy;
    }
};

}  // namespace bough
