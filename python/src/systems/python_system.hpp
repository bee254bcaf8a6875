#pragma once

#include <bough/scenegraph/script_system.hpp>

#include "components/component_object.hpp"

namespace bough::python {

/// `bough.Visit`. It is good only while a handler runs.
struct VisitObject {
    Visit* at = nullptr;

    Visit& get() const;
};

/// Says which Python object a lone `accept` is about, so that the handler is given that very one.
class LoneSubject {
public:
    LoneSubject(nb::handle component, const void* address);
    LoneSubject(const LoneSubject&) = delete;
    LoneSubject& operator=(const LoneSubject&) = delete;
    ~LoneSubject();

    /// Null if there is none of that type there.
    static LoneSubject* at(const void* address, const TypeInfo& type);

    nb::handle component() const { return component_; }

    nb::object result = nb::none();  ///< What its handler has returned.

private:
    nb::handle component_;
    const void* address_;
};

/// The C++ side of a system that is written in Python. It calls the methods of its owner by their names.
class PythonSystem final : public ScriptSystem {
public:
    /// Those of `on_start`, `on_update`, `on_stop` and `_run` that the class has.
    struct Methods {
        bool starts = false;
        bool updates = false;
        bool stops = false;
        bool runs = false;  ///< In place of a traversal.
    };

    PythonSystem(const ScriptClass& given, std::string name, Methods methods, nb::handle owner);

    void run(Node from, const Options& options) override;
    void on_start(Scene& scene) override;
    void on_update(Scene& scene, float dt) override;
    void on_stop(Scene& scene) override;

private:
    struct Method {
        nb::object name;
        bool takes_visit;
    };

    /// For the length of a traversal, what each call would otherwise look up.
    struct Running {
        SceneHost& host;
        const Scene& scene;
        nb::object owner;
        std::vector<nb::object> bound;  ///< For each method, once it has been called.
        ComponentType* last_type = nullptr;
    };

    void apply(std::size_t handler, const TypeInfo& type, void* component, const AnyRef& stored,
               Visit& at) override;
    void process_entity(std::span<const AnyRef> components, Visit& at) override;
    void enter(Visit& at) override;
    void leave(Visit& at) override;

    SceneHost* host_of(const Visit& at) const;
    ComponentType& type_of(const TypeInfo& info);
    /// The first argument is left free for Python, and the last is for the Visit.
    nb::object call(std::size_t method, std::span<PyObject*> arguments, Visit& at, SceneHost* host);
    nb::object bound_method(std::size_t method);
    template <class... Arguments>
    void call_with_scene(const char* method, Scene& scene, Arguments... arguments);

    nb::weakref owner_;
    Methods methods_;
    std::vector<Method> callable_;  ///< The handlers, and then `enter` and `leave`.
    std::vector<TypeKey> listed_types_;
    bool visits_;
    nb::object python_visit_;
    VisitObject* visit_;
    Running* running_ = nullptr;
};

}  // namespace bough::python
