#include "held_object.hpp"

namespace bough {
namespace python {
namespace {

std::vector<PyObject*>& dropped_objects() {
    static auto* const dropped = new std::vector<PyObject*>;  // A static Scene may need it during exit.
    return *dropped;
}

}  // namespace

HeldObject::~HeldObject() {
    if (object_ == nullptr) return;
    try {
        dropped_objects().push_back(object_);
        any_dropped = true;
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the object is then never freed.
    }
}

void HeldObject::release_all() noexcept {
    if (this_thread().seals > 0) return;
    any_dropped = false;
    const nb::error_scope keeps_the_error;
    for (PyObject* object : std::exchange(dropped_objects(), {})) Py_DECREF(object);
}

AnyObject::AnyObject(const AnyObject& other) : HeldObject{} {  // NOLINT(bugprone-copy-constructor-init)
    const nb::object original = other.get();
    if (original.is_none()) return;
    const Seal sealed;
    HeldObject::operator=(HeldObject{hook("copy_field")(original)});
}

bool holds_object(const Shape& field) {
    const std::type_info& type = *field.cpp_type;
    return type == typeid(AnyObject) || type == typeid(LiteralObject) || type == typeid(TransientObject);
}

}  // namespace python

std::string SaveTraits<python::LiteralObject>::save(const python::LiteralObject& value) {
    const python::Seal sealed;
    const auto [is_literal, text] =
        nanobind::cast<std::pair<bool, std::string>>(python::hook("literal_text")(value.get()));
    if (!is_literal) throw Error(text);
    return text;
}

python::LiteralObject SaveTraits<python::LiteralObject>::load(const std::string& text) {
    const python::Seal sealed;
    const nanobind::object outcome = python::hook("read_literal")(text);
    if (!nanobind::cast<bool>(outcome[0])) throw Error(nanobind::cast<std::string>(outcome[1]));
    python::LiteralObject value;
    value.HeldObject::operator=(python::HeldObject{outcome[1]});
    return value;
}

template <>
const reflection::Shape& reflection::shape_of<python::AnyObject>() {
    static const Shape* const shape = [] {
        Shape& opaque = new_shape(Shape::Kind::opaque, typeid(python::AnyObject), "object");
        opaque.how_to_save =
            "a file cannot hold any Python object; annotate the field with a plain type, such as float or "
            "list[str], or as bough.Transient[...] to leave it out";
        return &opaque;
    }();
    return *shape;
}

}  // namespace bough
