#include "python_system.hpp"

#include "base/scoped.hpp"

#include <array>

namespace bough::python {
namespace {

constexpr std::size_t most_entity_components = 16;

thread_local std::vector<LoneSubject*> lone_subjects;

nb::object interned(const std::string& name) { return checked(PyUnicode_InternFromString(name.c_str())); }

/// The call may use the arrays of a block that is open around the whole frame.
template <class Call>
void call_between_systems(SceneHost& host, const Call& call) {
    host.blocks.reconcile();
    host.call_back(call);
    host.blocks.reconcile();
}

}  // namespace

Visit& VisitObject::get() const {
    if (at == nullptr)
        throw Error("cannot use this Visit: it was good only during the call that it was given to");
    return *at;
}

LoneSubject::LoneSubject(nb::handle component, const void* address)
    : component_{component}, address_{address} {
    lone_subjects.push_back(this);
}

LoneSubject::~LoneSubject() { std::erase(lone_subjects, this); }

LoneSubject* LoneSubject::at(const void* address, const TypeInfo& type) {
    const auto found =
        std::ranges::find_if(lone_subjects.rbegin(), lone_subjects.rend(), [&](const LoneSubject* subject) {
            return subject->address_ == address && state_of(subject->component_).type->info->key == type.key;
        });
    return found != lone_subjects.rend() ? *found : nullptr;
}

PythonSystem::PythonSystem(const ScriptClass& given, std::string name, Methods methods, nb::handle owner)
    : ScriptSystem{given, std::move(name)},
      owner_{owner},
      methods_{methods},
      visits_{given.enters || given.leaves || !given.handlers.empty()},
      python_visit_{nb::cast(VisitObject{})},
      visit_{nb::inst_ptr<VisitObject>(python_visit_)} {
    for (const ScriptClass::Handler& handler : given.handlers)
        callable_.push_back({interned(handler.name), handler.takes_visit});
    for (const ScriptClass::Handler& handler : given.handlers) {
        if (handler.type != nullptr) listed_types_.push_back(handler.type->key);
    }
    for (const ScriptClass::Term& term : given.terms) listed_types_.push_back(term.type->key);
    if (given.terms.size() > most_entity_components)
        throw Error("cannot make " + given.name + ": it lists more than " +
                    std::to_string(most_entity_components) + " types");
    callable_.push_back({interned("enter"), true});
    callable_.push_back({interned("leave"), true});
}

void PythonSystem::run(Node from, const Options& options) {
    SceneHost& host = SceneHost::of(from);
    const nb::object owner = owner_();
    if (owner.is_none()) return;
    if (methods_.runs)
        return call_between_systems(host, [&] { owner.attr("_run")(make_node(from, host), options.dt); });
    if (!visits_) return;
    const Use use{host, Use::Of::components};  // A manager may have left a block suspended.
    for (const TypeKey key : listed_types_) require_no_namesake(host.scene(), *find_component_type(key));
    Running running{host, host.scene(), owner, std::vector<nb::object>(callable_.size())};
    const Scoped<Running*> scope{running_, &running};
    ScriptSystem::run(from, options);
}

template <class... Arguments>
void PythonSystem::call_with_scene(const char* method, Scene& scene, Arguments... arguments) {
    SceneHost& host = SceneHost::of(scene.root());
    const nb::object owner = owner_();
    if (!owner.is_none())
        call_between_systems(host, [&] { owner.attr(method)(host.python_scene(), arguments...); });
}

void PythonSystem::on_start(Scene& scene) {
    if (methods_.starts) call_with_scene("on_start", scene);
}

void PythonSystem::on_update(Scene& scene, float dt) {
    if (methods_.updates) call_with_scene("on_update", scene, dt);
}

void PythonSystem::on_stop(Scene& scene) {
    if (methods_.stops) call_with_scene("on_stop", scene);
}

SceneHost* PythonSystem::host_of(const Visit& at) const {
    const Node node = at.node();
    if (!node) return nullptr;
    return running_ != nullptr && &node.scene() == &running_->scene ? &running_->host : &SceneHost::of(node);
}

ComponentType& PythonSystem::type_of(const TypeInfo& info) {
    if (running_ == nullptr) return component_type_of(info);
    ComponentType*& last = running_->last_type;
    if (last == nullptr || last->info->key != info.key) last = &component_type_of(info);
    return *last;
}

nb::object PythonSystem::bound_method(std::size_t method) {
    if (running_ != nullptr) {
        nb::object& bound = running_->bound[method];
        if (!bound) bound = running_->owner.attr(callable_[method].name);
        return bound;
    }
    const nb::object owner = owner_();
    return owner.is_none() ? nb::object{} : owner.attr(callable_[method].name);
}

nb::object PythonSystem::call(std::size_t method, std::span<PyObject*> arguments, Visit& at,
                              SceneHost* host) {
    const nb::object bound = bound_method(method);
    if (!bound) return nb::none();
    nb::object result;
    arguments.back() = python_visit_.ptr();
    const Scoped standing{visit_->at, &at};
    const auto call_method = [&] {
        const std::size_t count = arguments.size() - (callable_[method].takes_visit ? 1 : 2);
        result = checked(
            PyObject_Vectorcall(bound.ptr(), &arguments[1], count | PY_VECTORCALL_ARGUMENTS_OFFSET, nullptr));
    };
    host != nullptr ? host->call_back(call_method) : call_method();
    return result;
}

void PythonSystem::apply(std::size_t handler, const TypeInfo& type, void* component, const AnyRef& stored,
                         Visit& at) {
    SceneHost* host = host_of(at);
    const auto call_with = [&](PyObject* argument) {
        std::array<PyObject*, 3> arguments{nullptr, argument, nullptr};
        return call(handler, arguments, at, host);
    };
    if (stored && host != nullptr) {
        call_with(Argument{type_of(type), stored, *host}.get());
    } else if (LoneSubject* subject = LoneSubject::at(component, type)) {
        subject->result = call_with(subject->component().ptr());
    } else {
        call_with(Argument{type_of(type), component}.get());
    }
}

void PythonSystem::process_entity(std::span<const AnyRef> components, Visit& at) {
    SceneHost& host = *host_of(at);
    std::array<std::optional<Argument>, most_entity_components> held;
    std::array<PyObject*, most_entity_components + 2> arguments{};
    for (std::size_t i = 0; i < components.size(); ++i) {
        const AnyRef& component = components[i];
        arguments.at(i + 1) =
            component ? held.at(i).emplace(type_of(component.type_info()), component, host).get() : Py_None;
    }
    call(0, std::span{arguments}.first(components.size() + 2), at, &host);
}

void PythonSystem::enter(Visit& at) {
    std::array<PyObject*, 2> arguments{};
    call(callable_.size() - 2, arguments, at, host_of(at));
}

void PythonSystem::leave(Visit& at) {
    std::array<PyObject*, 2> arguments{};
    call(callable_.size() - 1, arguments, at, host_of(at));
}

}  // namespace bough::python
