#include "plain_data.hpp"

#include <bough/framework/text.hpp>

#include <array>
#include <cmath>

namespace bough::python {
namespace {

template <class T>
Store store_of(T value) {
    return [value = std::move(value)](void* place) { *static_cast<T*>(place) = value; };
}

/// A copy, which no Python code can change meanwhile.
nb::tuple items_of(nb::handle data) {
    if (nb::isinstance<nb::str>(data) || (!PySequence_Check(data.ptr()) && !PyIter_Check(data.ptr())))
        refuse_type("a sequence", data);
    return nb::tuple{data};
}

nb::tuple items_of(nb::handle data, std::size_t count) {
    nb::tuple items = items_of(data);
    if (items.size() != count)
        raise(PyExc_ValueError,
              "expected " + std::to_string(count) + " items, found " + std::to_string(items.size()));
    return items;
}

std::int64_t enumerator_from(const Shape& shape, nb::handle data) {
    const std::string name = nb::isinstance<nb::str>(data) ? utf8_of(data) : utf8_of(nb::repr(data));
    std::vector<std::string> names;
    for (const auto& [known, value] : shape.enumerators) {
        if (known == name || (nb::isinstance<nb::int_>(data) && std::to_string(value) == name)) return value;
        names.push_back(known);
    }
    raise(PyExc_ValueError, "expected one of " + join(names, ", ") + "; found " + in_quotes(name));
}

Store floats_store(const Shape& shape, nb::handle data) {
    std::array<float, Shape::most_floats> floats{};
    std::size_t count = 0;
    for (const nb::handle item : items_of(data, shape.float_count)) floats.at(count++) = f32_from(item);
    return [&shape, floats](void* place) { shape.set_floats(place, floats.data()); };
}

Node node_from(nb::handle data) {
    NodeObject* object = nullptr;
    if (data.is_none()) return {};
    if (!nb::try_cast(data, object)) refuse_type("a Node or None", data);
    return object->node;
}

Store ref_store(const Shape& shape, nb::handle data) {
    if (shape.ref_type == nullptr) throw Error("cannot set a Ref to a type that is only declared");
    const TypeInfo& type = shape.ref_type();
    if (data.is_none()) return [&type](void* place) { reflection::set_ref(place, {}, type); };
    const nb::tuple target = items_of(data, 2);
    const TypeInfo& given = *nb::cast<ComponentType&>(target[1]).info;
    if (given.key != type.key) raise(PyExc_TypeError, "expected a " + type.name + ", found a " + given.name);
    return [&type, node = node_from(target[0])](void* place) { reflection::set_ref(place, node, type); };
}

Store record_store(const Shape& shape, nb::handle data) {
    std::vector<std::pair<const reflection::Member*, Store>> fields;
    if (shape.is_positional) {
        for (const nb::handle item : items_of(data, shape.members.size())) {
            const reflection::Member& member = shape.members[fields.size()];
            fields.emplace_back(&member, from_plain_data(*member.shape, item));
        }
    } else {
        if (!nb::isinstance<nb::dict>(data)) refuse_type("a " + shape.name, data);
        for (const nb::handle item : nb::borrow<nb::dict>(data).items()) {
            const std::string name = utf8_of(item[0]);
            const reflection::Member* member = shape.find_member(name);
            if (member == nullptr) raise(PyExc_TypeError, reflection::unknown_member(shape, name));
            fields.emplace_back(member, from_plain_data(*member->shape, item[1]));
        }
    }
    return [fields = std::move(fields)](void* record) {
        for (const auto& [member, store] : fields) store(member->locate(record));
    };
}

Store elements_store(const Shape& shape, const nb::tuple& items) {
    std::vector<Store> elements;
    for (const nb::handle item : items) elements.push_back(from_plain_data(shape.element(), item));
    return [&shape, elements = std::move(elements)](void* container) {
        if (shape.reset != nullptr) shape.reset(container, elements.size());
        if (shape.size(container) != elements.size())
            throw Error("expected " + std::to_string(shape.size(container)) + " items, found " +
                        std::to_string(elements.size()));
        auto next = elements.begin();
        shape.each(container, [&](void* element) { (*next++)(element); });
    };
}

Store nullable_store(const Shape& shape, nb::handle data) {
    if (SharedValue* shared = nullptr;
        shape.kind == Shape::Kind::shared && !data.is_none() && nb::try_cast(data, shared)) {
        if (*shared->shape->cpp_type != *shape.cpp_type)
            raise(PyExc_TypeError,
                  "expected a " + shape.element().name + ", found a " + shared->shape->element().name);
        return [&shape, target = shared->target](void* place) { shape.set_shared(place, target); };
    }
    return elements_store(shape, data.is_none() ? nb::tuple{} : nb::make_tuple(data));
}

Store keyed_store(const Shape& shape, nb::handle data) {
    std::vector<std::pair<Store, Store>> entries;
    for (const nb::handle item : items_of(data)) {
        if (shape.element == nullptr) {
            entries.emplace_back(from_plain_data(shape.key(), item), nullptr);
            continue;
        }
        const nb::tuple pair = items_of(item, 2);
        entries.emplace_back(from_plain_data(shape.key(), pair[0]),
                             from_plain_data(shape.element(), pair[1]));
    }
    return [&shape, entries = std::move(entries)](void* container) {
        shape.clear(container);
        for (const auto& [key, value] : entries) shape.insert(container, key, value);
    };
}

Store variant_store(const Shape& shape, nb::handle data) {
    const nb::tuple pair = items_of(data, 2);
    const std::string name = utf8_of(pair[0]);
    std::vector<std::string> names;
    for (const reflection::Alternative& alternative : shape.alternatives) {
        if (alternative.name == name) {
            return [&shape, index = names.size(),
                    store = from_plain_data(*alternative.shape, pair[1])](void* variant) {
                shape.emplace(variant, index);
                shape.each(variant, store);
            };
        }
        names.push_back(alternative.name);
    }
    raise(PyExc_ValueError, "expected one of " + join(names, ", ") + "; found " + in_quotes(name));
}

Store converted_store(const Shape& shape, nb::handle data) {
    return [&shape, store = from_plain_data(shape.element(), data)](void* place) {
        shape.with_new_stand_in([&](void* stand_in) {
            store(stand_in);
            shape.set_from_stand_in(place, stand_in);
        });
    };
}

}  // namespace

double real_from(nb::handle data) {
    const double number = PyFloat_AsDouble(data.ptr());
    if (number == -1 && PyErr_Occurred() != nullptr) throw nb::python_error{};
    return number;
}

float f32_from(nb::handle data) {
    const double number = real_from(data);
    if (std::isfinite(number) && std::isinf(static_cast<float>(number)))
        raise(PyExc_OverflowError, utf8_of(nb::repr(data)) + " is too large for an f32");
    return static_cast<float>(number);
}

std::int64_t integer_from(const Shape& shape, nb::handle data) {
    if (!shape.enumerators.empty()) return enumerator_from(shape, data);
    const nb::object whole = checked(PyNumber_Index(data.ptr()));
    int overflow = 0;
    const std::int64_t number = PyLong_AsLongLongAndOverflow(whole.ptr(), &overflow);
    if (overflow > 0 && shape.bytes == 8 && !shape.is_signed) {
        const std::uint64_t large = PyLong_AsUnsignedLongLong(whole.ptr());
        if (PyErr_Occurred() != nullptr) throw nb::python_error{};
        return static_cast<std::int64_t>(large);
    }
    const std::size_t value_bits = 8 * shape.bytes - (shape.is_signed ? 1 : 0);
    const bool fits = value_bits >= 63 || (number < 0 ? ~number : number) >> value_bits == 0;
    if (overflow != 0 || !fits || (number < 0 && !shape.is_signed))
        raise(PyExc_OverflowError, utf8_of(nb::repr(whole)) + " does not fit in " + shape.name);
    return number;
}

bool is_truth_value(nb::handle data) {
    return PyBool_Check(data.ptr()) ||
           std::string_view{Py_TYPE(data.ptr())->tp_name}.starts_with("numpy.bool");
}

bool truth_from(nb::handle data) {
    if (!is_truth_value(data)) refuse_type("True or False", data);
    return static_cast<bool>(nb::bool_{data});
}

Store from_plain_data(const Shape& shape, nb::handle data) {
    if (holds_object(shape)) return store_of(HeldObject{nb::borrow(data)});
    using Kind = Shape::Kind;
    switch (shape.kind) {
        case Kind::boolean: return store_of(truth_from(data));
        case Kind::integer:
            return [&shape, number = integer_from(shape, data)](void* place) {
                shape.set_integer(place, number);
            };
        case Kind::f32: return store_of(f32_from(data));
        case Kind::f64: return store_of(real_from(data));
        case Kind::string: return store_of(utf8_of(data));
        case Kind::floats: return floats_store(shape, data);
        case Kind::node: return store_of(node_from(data));
        case Kind::ref: return ref_store(shape, data);
        case Kind::record: return record_store(shape, data);
        case Kind::list: return elements_store(shape, items_of(data));
        case Kind::optional:
        case Kind::shared: return nullable_store(shape, data);
        case Kind::keyed: return keyed_store(shape, data);
        case Kind::variant: return variant_store(shape, data);
        case Kind::converted: return converted_store(shape, data);
        case Kind::opaque: break;
    }
    throw Error("cannot set a " + shape.name + " from Python: list its fields with BOOST_DESCRIBE_STRUCT");
}

}  // namespace bough::python
