#include "field_descriptor.hpp"

#include <bough/framework/text.hpp>

#include "plain_data.hpp"

#include <array>
#include <cmath>
#include <cstring>

namespace bough::python {
namespace {

using reflection::Member;

/// Like its class, it is never freed.
struct FieldDescriptor {
    PyObject header;
    const ComponentType* type;
    const Member* member;
    PyObject* read;
    PyObject* write;
    PyObject* fallback;
    bool is_number;
};

const Member& field_named(const ComponentType& type, std::string_view name) {
    const auto found = std::ranges::find(type.fields, name, &Member::name);
    if (found == type.fields.end())
        raise(PyExc_AttributeError, reflection::unknown_member(*type.info->shape, name));
    return *found;
}

bool is_plain_number(const Shape& shape) {
    return shape.kind == Shape::Kind::f32 || shape.kind == Shape::Kind::f64 ||
           (shape.kind == Shape::Kind::integer && shape.is_signed && shape.enumerators.empty());
}

PyObject* read_number(const Shape& shape, const void* number) {
    if (shape.kind == Shape::Kind::f32) return PyFloat_FromDouble(*static_cast<const float*>(number));
    if (shape.kind == Shape::Kind::f64) return PyFloat_FromDouble(*static_cast<const double*>(number));
    return PyLong_FromLongLong(shape.get_integer(number));
}

bool may_be_changed_in_place(const Shape& field, nb::handle object) {
    const std::array immutable{Py_TYPE(Py_None), &PyBool_Type,    &PyLong_Type,
                               &PyFloat_Type,    &PyUnicode_Type, &PyBytes_Type};
    return !field.declared_transient && !this_thread().is_peeking &&
           std::ranges::count(immutable, Py_TYPE(object.ptr())) == 0;
}

nb::object read_member(ComponentState& state, const Member& member) {
    const Access access{state};
    const Shape& shape = *member.shape;
    void* value = member.locate(access.data());
    if (is_plain_number(shape)) return checked(read_number(shape, value));
    nb::object data = to_plain_data(shape, value);
    if (holds_object(shape) && may_be_changed_in_place(shape, data)) access.mark_written();
    return data;
}

template <class Write>
void store_in(ComponentState& state, const Member& member, const Write& write) {
    const Access access{state};
    write(member.locate(access.data()));
    access.mark_written();
}

/// Converting comes first, since it may run Python code.
void convert_and_store(ComponentState& state, const Member& member, nb::handle data) {
    const Shape& shape = *member.shape;
    const auto store_number = [&]<class Number>(Number number) {
        store_in(state, member, [&](void* value) { *static_cast<Number*>(value) = number; });
    };
    if (shape.kind == Shape::Kind::f32) return store_number(f32_from(data));
    if (shape.kind == Shape::Kind::f64) return store_number(real_from(data));
    if (shape.kind == Shape::Kind::boolean) return store_number(truth_from(data));
    if (shape.kind == Shape::Kind::integer)
        return store_in(state, member, [&, number = integer_from(shape, data)](void* value) {
            shape.set_integer(value, number);
        });

    const Store store = from_plain_data(shape, data);
    if (shape.kind != Shape::Kind::floats) require_no_lent_parts(*state.type);
    store_in(state, member, store);
}

void write_member(ComponentState& state, const Member& member, nb::handle value, nb::handle convert) {
    try {
        convert.is_none() ? convert_and_store(state, member, value)
                          : convert_and_store(state, member, convert(value));
    } catch (nb::python_error& error) {
        const std::array misfits{PyExc_TypeError, PyExc_ValueError, PyExc_OverflowError};
        if (std::ranges::count(misfits, error.type().ptr()) == 0) throw;
        raise(error.type().ptr(), "cannot set " + printable(state.type->name + '.' + member.name) + ": " +
                                      utf8_of(nb::str{error.value()}));
    }
    HeldObject::release_dropped();
}

/// A class's own descriptors hide those of its bases, but those can still be called.
std::pair<ComponentState&, const Member&> resolve(const FieldDescriptor& field, PyObject* component) {
    const bool is_of_its_class = field.type->python_class.is(nb::handle{Py_TYPE(component)});
    ComponentState& state =
        is_of_its_class ? reinterpret_cast<ComponentObject*>(component)->state : state_of(component);
    return {state, state.type == field.type ? *field.member : field_named(*state.type, field.member->name)};
}

/// Null unless the field is a number that can be reached at once, as nearly all that handlers use are.
void* ready_number(const FieldDescriptor& field, PyObject* component) {
    if (!field.is_number || !field.type->python_class.is(nb::handle{Py_TYPE(component)})) return nullptr;
    const ComponentState& state = reinterpret_cast<ComponentObject*>(component)->state;
    if (state.type != field.type || state.host == nullptr || !state.host->is_ready() || !state.stored)
        return nullptr;
    return field.member->locate(state.stored.data());
}

/// Returns false, having done nothing, unless that takes no conversion and no check.
bool set_number_at_once(const FieldDescriptor& field, PyObject* component, PyObject* value) {
    void* number = ready_number(field, component);
    if (number == nullptr) return false;
    const Shape& shape = *field.member->shape;
    if (shape.kind == Shape::Kind::integer) {
        int overflow = 0;
        if (shape.bytes != 8 || !PyLong_CheckExact(value)) return false;
        const std::int64_t whole = PyLong_AsLongLongAndOverflow(value, &overflow);
        if (overflow != 0) return false;
        std::memcpy(number, &whole, sizeof whole);
    } else {
        if (!PyFloat_CheckExact(value)) return false;
        const double real = PyFloat_AS_DOUBLE(value);
        if (shape.kind == Shape::Kind::f64) {
            *static_cast<double*>(number) = real;
        } else if (std::abs(real) <= std::numeric_limits<float>::max()) {
            *static_cast<float*>(number) = static_cast<float>(real);
        } else {
            return false;
        }
    }
    reinterpret_cast<ComponentObject*>(component)->state.stored.mark_written();
    return true;
}

PyObject* get_field(PyObject* self, PyObject* component, PyObject* /*python_class*/) {
    return or_python_error<PyObject*>(nullptr, [&] {
        const auto& field = *reinterpret_cast<FieldDescriptor*>(self);
        if (component == nullptr || component == Py_None) {
            if (field.fallback != Py_None) return nb::handle{field.fallback}().release().ptr();
            raise(PyExc_AttributeError,
                  printable(field.type->name + '.' + field.member->name) + " has no single default");
        }
        if (const void* number = ready_number(field, component))
            return read_number(*field.member->shape, number);
        const auto [state, member] = resolve(field, component);
        nb::object data = read_member(state, member);
        if (field.read != Py_None) data = nb::handle{field.read}(data, nb::handle{component});
        return data.release().ptr();
    });
}

int set_field(PyObject* self, PyObject* component, PyObject* value) {
    return or_python_error(-1, [&] {
        const auto& field = *reinterpret_cast<FieldDescriptor*>(self);
        if (value == nullptr) raise(PyExc_AttributeError, "cannot delete a component's field");
        if (set_number_at_once(field, component, value)) return 0;
        const auto [state, member] = resolve(field, component);
        write_member(state, member, value, field.write);
        return 0;
    });
}

PyTypeObject* descriptor_class() {
    static std::array slots{PyType_Slot{Py_tp_descr_get, reinterpret_cast<void*>(get_field)},
                            PyType_Slot{Py_tp_descr_set, reinterpret_cast<void*>(set_field)}, PyType_Slot{}};
    static PyType_Spec spec{"bough._core.Field", sizeof(FieldDescriptor), 0,
                            Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE,
                            slots.data()};
    static PyObject* const made = checked(PyType_FromSpec(&spec)).release().ptr();
    return reinterpret_cast<PyTypeObject*>(made);
}

}  // namespace

nb::object make_field_descriptor(const ComponentType& type, std::string_view name, nb::handle read,
                                 nb::handle write, nb::handle fallback) {
    const Member& member = field_named(type, name);
    nb::object object = checked(PyType_GenericAlloc(descriptor_class(), 0));
    auto& field = *reinterpret_cast<FieldDescriptor*>(object.ptr());
    field.type = &type;
    field.member = &member;
    field.is_number = is_plain_number(*member.shape) && read.is_none() && write.is_none();
    field.read = read.inc_ref().ptr();
    field.write = write.inc_ref().ptr();
    field.fallback = fallback.inc_ref().ptr();
    return object;
}

nb::object read_field(nb::handle component, std::string_view name) {
    ComponentState& state = state_of(component);
    return read_member(state, field_named(*state.type, name));
}

void write_field(nb::handle component, std::string_view name, nb::handle data) {
    ComponentState& state = state_of(component);
    write_member(state, field_named(*state.type, name), data, nb::none());
}

}  // namespace bough::python
