#include "cells.hpp"

#include "components/plain_data.hpp"

namespace bough::python {

nb::object python_cell(const Value& cell, SceneHost& host) {
    const auto convert = [&]<class Held>(const Held& held) -> nb::object {
        if constexpr (std::is_same_v<Held, std::monostate>) {
            return nb::none();
        } else if constexpr (std::is_same_v<Held, Node>) {
            return held ? make_node(held) : make_node(held, host);
        } else if constexpr (std::is_same_v<Held, std::string>) {
            return make_text(held);
        } else {
            return nb::cast(held);
        }
    };
    return std::visit(convert, cell);
}

Value cell_from(nb::handle value) {
    if (value.is_none()) return {};
    if (nb::isinstance<nb::str>(value)) return utf8_of(value);
    if (NodeObject* node = nullptr; nb::try_cast(value, node)) return node->node;
    if (is_truth_value(value)) return truth_from(value);
    if (PyIndex_Check(value.ptr())) return integer_from(reflection::shape_of<std::int64_t>(), value);
    return real_from(value);
}

Value cell_from(nb::handle value, ValueType type) {
    if (value.is_none()) return {};
    if (type == ValueType::f32) return f32_from(value);
    return type == ValueType::f64 ? Value{real_from(value)} : cell_from(value);
}

}  // namespace bough::python
