// Components and systems that let a test watch a traversal.
#pragma once

#include <bough/bough.hpp>

#include <functional>
#include <string>
#include <utility>

namespace support {

struct Count : bough::Visitable<Count> {
    int value = 0;

    Count() = default;
    explicit Count(int initial) : value{initial} {}
};

struct Weight {
    int grams = 0;
};

using Hook = std::function<void(bough::Visit&)>;

inline void append(std::string& log, const std::string& word) { log += log.empty() ? word : " " + word; }

/// The nodes' names, with spaces between them.
template <class Nodes>
std::string names_of(Nodes&& nodes) {
    std::string names;
    for (const bough::Node node : nodes) append(names, node.name());
    return names;
}

inline bough::Node counted_child(bough::Node parent, const std::string& name, int value = 0) {
    return parent.create_child(name).add<Count>(value).node();
}

/// Logs the name of each node that has a Count, and then calls the hook.
struct Probe : bough::Visitor<Probe, const Count> {
    std::string log;
    Hook hook;

    explicit Probe(Hook on_count = {}) : hook{std::move(on_count)} {}

    void apply(const Count& /*count*/, bough::Visit& at) {
        append(log, at.node() ? at.node().name() : "?");
        if (hook) hook(at);
    }
};

/// A Probe's log of one traversal.
inline std::string visited(bough::Node from, Hook hook = {}, const bough::Options& options = {}) {
    Probe probe{std::move(hook)};
    bough::traverse(from, probe, options);
    return probe.log;
}

/// A hook that acts at one node only.
inline Hook at_node(bough::Node node, Hook hook) {
    return [node, hook = std::move(hook)](bough::Visit& at) {
        if (at.node() == node) hook(at);
    };
}

/// Runs `action` in a traversal from `from`, which needs a Count, and returns the Probe's log.
inline std::string during_traversal(bough::Node from, const std::function<void()>& action) {
    return visited(from, at_node(from, [&](bough::Visit& /*at*/) { action(); }));
}

}  // namespace support
