#include "component_object.hpp"

#include <bough/framework/text.hpp>

#include <array>

namespace bough::python {
namespace {

PyTypeObject* component_base = nullptr;
int lent_parts = 0;

ComponentState& unchecked_state(PyObject* object) {
    return reinterpret_cast<ComponentObject*>(object)->state;
}

nb::object allocate(PyTypeObject* python_class, ComponentType& type) {
    nb::object object = checked(python_class->tp_alloc(python_class, 0));
    ::new (&unchecked_state(object.ptr())) ComponentState{&type};
    return object;
}

nb::object allocate(ComponentType& type) {
    return allocate(reinterpret_cast<PyTypeObject*>(type.python_class.ptr()), type);
}

void attach(ComponentState& state, const AnyRef& stored, SceneHost& host) {
    state.stored = stored;
    state.scene = nb::borrow(host.python_scene());
    state.host = &host;
}

PyObject* new_component(PyTypeObject* python_class, PyObject* /*arguments*/, PyObject* /*keywords*/) {
    return or_python_error<PyObject*>(nullptr, [&] {
        ComponentType& type = component_type_of(nb::handle{python_class});
        if (PyType_HasFeature(python_class, Py_TPFLAGS_IS_ABSTRACT) != 0)
            raise(PyExc_TypeError, "cannot make a " + printable(type.name) + ": it has abstract methods");
        std::shared_ptr<OwnedValue> value = type.make_blank();
        nb::object object = allocate(python_class, type);
        unchecked_state(object.ptr()).free = std::move(value);
        return object.release().ptr();
    });
}

int visit_component(PyObject* self, visitproc visit, void* arg) {
    const ComponentState& state = unchecked_state(self);
    Py_VISIT(Py_TYPE(self));
    Py_VISIT(state.scene.ptr());
    if (!state.free) return 0;
    for (const reflection::Member& field : state.type->object_fields) {
        if (const int result =
                static_cast<HeldObject*>(field.locate(state.free->data()))->visit_for_gc(visit, arg))
            return result;
    }
    return 0;
}

int clear_component(PyObject* self) {
    std::exchange(unchecked_state(self).free, nullptr);
    HeldObject::release_dropped();
    return 0;
}

void free_component(PyObject* self) {
    PyTypeObject* python_class = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    std::destroy_at(&unchecked_state(self));
    python_class->tp_free(self);
    Py_DECREF(python_class);
    HeldObject::release_dropped();
}

bool is_unshared(const nb::object& object) {
    const PyTypeObject* python_class = Py_TYPE(object.ptr());
    return Py_REFCNT(object.ptr()) == 1 && python_class->tp_dictoffset == 0 &&
           python_class->tp_weaklistoffset == 0;
}

nb::object take_spare(ComponentType& type) {
    nb::object spare = std::move(type.spare_object);
    return spare && is_unshared(spare) && spare.type().is(type.python_class) ? std::move(spare)
                                                                             : allocate(type);
}

}  // namespace

void bind_component_base(nb::module_& module) {
    static std::array slots{PyType_Slot{Py_tp_new, reinterpret_cast<void*>(new_component)},
                            PyType_Slot{Py_tp_dealloc, reinterpret_cast<void*>(free_component)},
                            PyType_Slot{Py_tp_traverse, reinterpret_cast<void*>(visit_component)},
                            PyType_Slot{Py_tp_clear, reinterpret_cast<void*>(clear_component)},
                            PyType_Slot{}};
    static PyType_Spec spec{"bough._core.ComponentBase", sizeof(ComponentObject), 0,
                            Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC, slots.data()};
    const nb::handle made = checked(PyType_FromSpec(&spec)).release();
    component_base = reinterpret_cast<PyTypeObject*>(made.ptr());
    module.attr("ComponentBase") = made;
}

ComponentState& state_of(nb::handle component) {
    if (!PyObject_TypeCheck(component.ptr(), component_base)) refuse_type("a bough.Component", component);
    return unchecked_state(component.ptr());
}

nb::object make_component(const AnyRef& stored, ComponentType& type, SceneHost& host) {
    if (!stored) return nb::none();
    nb::object object = allocate(type);
    attach(unchecked_state(object.ptr()), stored, host);
    return object;
}

nb::object make_component(const AnyRef& stored) {
    if (!stored) return nb::none();
    SceneHost& host = SceneHost::of(stored.node());
    return make_component(stored, component_type_of(stored.type_info()), host);
}

nb::object add_component(const NodeObject& node, nb::handle component) {
    if (component.is_type()) component_type_of(component);  // Raises unless it is a component's class.
    nb::object given = component.is_type() ? component() : nb::borrow(component);
    ComponentState& source = state_of(given);
    ComponentType& type = *source.type;
    require_no_lent_parts(type);

    std::shared_ptr<OwnedValue> value = source.free;
    if (!value) {
        value = std::make_shared<OwnedValue>(*type.info, OwnedValue::From::copying, Access{source}.data());
        given = allocate(type);
    }

    SceneHost& host = *node.host;
    const Use use{host};
    admit(node.node.scene(), type);
    SceneFreeze observers_wait{host.scene()};
    host.blocks.reconcile(node.node);
    const AnyRef stored = reflection::insert_component(node.node, *type.info, value->data());
    ComponentState& handle = unchecked_state(given.ptr());
    handle.free = nullptr;
    attach(handle, stored, host);
    host.blocks.reconcile(node.node);
    observers_wait.thaw();
    return given;
}

void* Access::unstored_data() const {
    void* data = state_.free ? state_.free->data() : state_.lent;
    if (data == nullptr)
        throw Error("cannot use this " + printable(state_.type->name) +
                    ": it was good only during the call that it was given to");
    return data;
}

void Access::refuse() const {
    throw Error("cannot use this " + printable(state_.type->name) +
                ": it has been removed, or its node has been destroyed");
}

Argument::Argument(ComponentType& type) : object_{take_spare(type)}, state_{unchecked_state(object_.ptr())} {}

Argument::Argument(ComponentType& type, const AnyRef& stored, SceneHost& host) : Argument{type} {
    attach(state_, stored, host);
}

Argument::Argument(ComponentType& type, void* part) : Argument{type} {
    state_.lent = part;
    is_part_ = true;
    ++lent_parts;
}

Argument::~Argument() {
    if (is_part_) --lent_parts;
    state_.lent = nullptr;
    if (state_.type->spare_object || !is_unshared(object_)) return;
    state_.host = nullptr;
    state_.scene.reset();
    state_.type->spare_object = std::move(object_);
}

void require_no_lent_parts(const ComponentType& type) {
    const TypeInfo& info = *type.info;
    if (lent_parts > 0 && !info.is_scripted && info.accept_kind == reflection::Accept::hand_written)
        throw Error("cannot change this much of a " + printable(type.name) +
                    " while its accept is passing its parts on");
}

}  // namespace bough::python
