#pragma once

#include <bough/scenegraph/dispatch_matrix.hpp>
#include <bough/scenegraph/node.hpp>

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

namespace bough {

/// One field, on either side of a call.
struct TraceField {
    std::string component;
    std::string name;    ///< Empty for a component that the call added and that has no fields.
    std::string before;  ///< Empty if the call added the component.
    std::string after;
    bool changed = false;
    std::string type{};  ///< `f32`, `mat4`, ...
};

/// One call that a traversal made, or decided not to make.
struct TraceStep {
    enum class Kind : std::uint8_t {
        enter,
        visit,   ///< The two hops, for one component.
        entity,  ///< An EntitySystem's `process_entity`.
        leave,
        edits,  ///< The edits that waited for a traversal have taken effect; or a step of a SceneWatch.
    };

    Kind kind = Kind::visit;
    std::size_t traversal = 0;  ///< Counts the traversals of one trace, from 1.
    std::size_t nesting = 0;    ///< How many earlier steps had not returned yet.
    std::string system;         ///< Its name.

    Node node;
    std::string path;  ///< As `to_string(node)` gave it then; empty on a lone accept.
    std::size_t depth = 0;

    std::vector<std::string> components;  ///< The real type; for `entity`, those required.
    std::string hop_one;                  ///< `RigidBody::accept`. Only a `visit` has one.
    std::string hop_two;                  ///< `GravitySystem::apply(RigidBody&)`. Empty if skipped.
    Dispatch dispatch = Dispatch::handled;
    std::string reason;  ///< Why a base's handler was chosen, or none.

    /// Those of `components`, and any other of the same node that changed.
    std::vector<TraceField> fields;
    bool described = true;  ///< If not, the component has fields that the trace cannot see.

    bool pruned = false;
    bool stopped = false;
    bool threw = false;
    std::vector<std::string> created;  ///< The paths of new nodes.
    std::vector<std::string> edits;    ///< Those that it left waiting, such as `destroy /pond/3`.
    bool has_inner_steps = false;      ///< They come next, with a greater `nesting`.
};

/// Records the dispatch as it happens: `traverse(node, system, {.trace = &trace})`.
/// Every component then takes both real hops, in tree order.
class Trace {
public:
    /// Keeps the steps.
    Trace() = default;

    /// Prints each step, and keeps none.
    explicit Trace(std::ostream& output);

    /// Hands each step over, and keeps none. `listener` is called once the step has returned, with
    /// the scene as that left it, and must not edit the scene.
    explicit Trace(std::function<void(const TraceStep&)> listener) : listener_{std::move(listener)} {}

    /// The same, and calls `before_traversal` as each begins, with the same restriction.
    Trace(std::function<void(const TraceStep&)> listener, std::function<void()> before_traversal)
        : listener_{std::move(listener)}, before_traversal_{std::move(before_traversal)} {}

    const std::vector<TraceStep>& steps() const { return steps_; }

    /// Without `fields` in its steps, a trace is several times quicker.
    void set_reads_fields(bool reads) { reads_fields_ = reads; }
    bool reads_fields() const { return reads_fields_; }

    /// Calls `component.accept(system)`, and records it.
    void accept(Component& component, System& system);

    // What a traversal calls, and so may one trace that passes its steps on to another.
    std::size_t begin_traversal();  ///< Returns its number.
    void add(const TraceStep& step) { listener_ ? listener_(step) : steps_.push_back(step); }

private:
    std::function<void(const TraceStep&)> listener_;
    std::function<void()> before_traversal_;
    std::vector<TraceStep> steps_;
    std::size_t traversals_ = 0;
    bool reads_fields_ = true;
};

/// What came of a step, a line each: `mass 100 -> 0`, `pruned`, `waits: destroy /pond/3`.
std::vector<std::string> effects_of(const TraceStep& step);

/// A few lines for people to read.
std::ostream& operator<<(std::ostream& output, const TraceStep& step);
std::ostream& operator<<(std::ostream& output, const Trace& trace);

}  // namespace bough
