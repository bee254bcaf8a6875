// The instances of `bough.Component`. They are written on Python's C API, since handlers spend their time
// here.
#pragma once

#include "scene/node_object.hpp"

namespace bough::python {

/// A component is free, stored in a scene, or lent to one call; or it is none of those any more.
struct ComponentState {
    ComponentType* type = nullptr;
    std::shared_ptr<OwnedValue> free{};
    AnyRef stored{};
    nb::object scene{};
    SceneHost* host = nullptr;
    void* lent = nullptr;
};

struct ComponentObject {
    PyObject header;
    ComponentState state;
};

void bind_component_base(nb::module_& module);

/// Raises a TypeError unless it is a component.
ComponentState& state_of(nb::handle component);

/// A handle, of the type's class. None if the ref is false.
nb::object make_component(const AnyRef& stored, ComponentType& type, SceneHost& host);
nb::object make_component(const AnyRef& stored);

/// Takes a component, or a class to make one of. A free one moves into the node, and is a handle from then
/// on; any other is copied. Returns the handle.
nb::object add_component(const NodeObject& node, nb::handle component);

/// Reaches a component, for as long as no Python code runs. Throws if it is gone.
class Access {
public:
    explicit Access(ComponentState& state) : state_{state} {
        if (state.host == nullptr) {
            data_ = unstored_data();
            return;
        }
        use_.emplace(*state.host);
        if (!state.stored) refuse();
        if (state.host->blocks.any_open()) state.host->blocks.reconcile(state.stored.node());
        data_ = state.stored.data();
    }

    void* data() const { return data_; }

    void mark_written() const {
        if (state_.host == nullptr) return;
        state_.stored.mark_written();
        if (state_.host->blocks.any_open()) state_.host->blocks.reconcile(state_.stored.node());
    }

private:
    void* unstored_data() const;
    [[noreturn]] void refuse() const;

    ComponentState& state_;
    std::optional<Use> use_;
    void* data_ = nullptr;
};

/// A handler's argument. Unless the handler has kept it, the same object serves for the next.
class Argument {
public:
    Argument(ComponentType& type, const AnyRef& stored, SceneHost& host);
    /// For a component that is not stored, which the handler cannot keep.
    Argument(ComponentType& type, void* part);
    Argument(const Argument&) = delete;
    Argument& operator=(const Argument&) = delete;
    ~Argument();

    PyObject* get() const { return object_.ptr(); }

private:
    explicit Argument(ComponentType& type);

    nb::object object_;
    ComponentState& state_;
    bool is_part_ = false;
};

/// Throws if a new value for such a component could free a part that a handler has been lent.
void require_no_lent_parts(const ComponentType& type);

}  // namespace bough::python
