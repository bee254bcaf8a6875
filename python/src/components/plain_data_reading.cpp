#include "plain_data.hpp"

#include <bough/framework/reflection/value_text.hpp>

#include <array>

namespace bough::python {
namespace {

/// Before Python 3.12 any allocation may start a collection, and so run a `__del__`.
class CollectorPause {
public:
    CollectorPause() = default;
    CollectorPause(const CollectorPause&) = delete;
    CollectorPause& operator=(const CollectorPause&) = delete;
    ~CollectorPause() {
        if (was_enabled_) PyGC_Enable();
    }

private:
    bool was_enabled_ = PyGC_Disable() != 0;
};

nb::object read_value(const Shape& shape, void* value);

nb::object read_integer(const Shape& shape, const void* value) {
    if (const std::string* name = reflection::enumerator_name(shape, value)) return make_text(*name);
    const std::int64_t number = shape.get_integer(value);
    return shape.is_signed ? nb::int_{number} : nb::int_{static_cast<std::uint64_t>(number)};
}

nb::object read_floats(const Shape& shape, const void* value) {
    std::array<float, Shape::most_floats> floats{};
    shape.get_floats(value, floats.data());
    nb::object tuple = checked(PyTuple_New(static_cast<Py_ssize_t>(shape.float_count)));
    for (std::size_t i = 0; i < shape.float_count; ++i)
        PyTuple_SetItem(tuple.ptr(), static_cast<Py_ssize_t>(i),
                        checked(PyFloat_FromDouble(floats[i])).release().ptr());
    return tuple;
}

nb::object read_record(const Shape& shape, void* record) {
    nb::dict fields;
    for (const reflection::Member& member : shape.members)
        fields[make_text(member.name)] = read_value(*member.shape, member.locate(record));
    if (shape.is_positional) return nb::tuple{fields.values()};
    return fields;
}

nb::object read_list(const Shape& shape, void* list) {
    if (*shape.element().cpp_type == typeid(std::byte)) {
        std::string bytes;
        shape.each(list, [&](void* byte) { bytes += *static_cast<const char*>(byte); });
        return nb::bytes{bytes.data(), bytes.size()};
    }
    nb::list items;
    shape.each(list, [&](void* item) { items.append(read_value(shape.element(), item)); });
    return items;
}

nb::object read_keyed(const Shape& shape, void* container) {
    nb::list entries;
    shape.each_entry(container, [&](void* key, void* value) {
        const nb::object read_key = read_value(shape.key(), key);
        entries.append(value == nullptr ? read_key
                                        : nb::make_tuple(read_key, read_value(shape.element(), value)));
    });
    return entries;
}

nb::object read_ref(const void* ref) {
    const AnyRef target = reflection::get_ref(ref);
    if (!target) return nb::none();
    ComponentType* type = find_component_type(target.type_info().key);
    if (type == nullptr) type = &new_component_type(target.type_info().share(), target.type_info().name);
    return nb::make_tuple(make_node(target.node()), nb::cast(type, nb::rv_policy::reference));
}

nb::object read_value(const Shape& shape, void* value) {
    using Kind = Shape::Kind;
    nb::object held = nb::none();
    switch (shape.kind) {
        case Kind::boolean: return nb::bool_{*static_cast<bool*>(value)};
        case Kind::integer: return read_integer(shape, value);
        case Kind::f32: return nb::float_{*static_cast<float*>(value)};
        case Kind::f64: return nb::float_{*static_cast<double*>(value)};
        case Kind::string: return make_text(*static_cast<std::string*>(value));
        case Kind::floats: return read_floats(shape, value);
        case Kind::node: return make_node(*static_cast<Node*>(value));
        case Kind::ref: return read_ref(value);
        case Kind::record: return read_record(shape, value);
        case Kind::list: return read_list(shape, value);
        case Kind::keyed: return read_keyed(shape, value);
        case Kind::shared:
            return shape.size(value) == 0 ? held : nb::cast(SharedValue{&shape, shape.get_shared(value)});
        case Kind::optional:
        case Kind::converted:
            shape.each(value, [&](void* inner) { held = read_value(shape.element(), inner); });
            return held;
        case Kind::variant:
            shape.each(value, [&](void* inner) {
                const reflection::Alternative& alternative = *shape.held(shape, value);
                held = nb::make_tuple(alternative.name, read_value(*alternative.shape, inner));
            });
            return held;
        case Kind::opaque: break;
    }
    throw Error("cannot read a " + shape.name + " from Python: list its fields with BOOST_DESCRIBE_STRUCT");
}

}  // namespace

nb::object to_plain_data(const Shape& shape, void* value) {
    if (holds_object(shape)) return static_cast<HeldObject*>(value)->get();
    const CollectorPause paused;
    return read_value(shape, value);
}

}  // namespace bough::python
