// Any described C++ value as plain Python data, and back. `_conversions.py` makes the public types of it.
//
//     enum: its name    floats, pair, tuple: a tuple    struct: a dict    list, set: a list
//     map: a list of pairs    variant: (name, value)    Ref: (node, ComponentType)
#pragma once

#include "scene/node_object.hpp"

namespace bough::python {

/// What a `std::shared_ptr<const T>` points to.
struct SharedValue {
    const Shape* shape;  ///< Of the pointer.
    std::shared_ptr<const void> target;
};

/// It runs no Python code, which could otherwise take the value away meanwhile.
nb::object to_plain_data(const Shape& shape, void* value);

/// Writes a value that has been checked already. It runs no Python code either.
using Store = std::function<void(void* value)>;

/// Raises a TypeError, a ValueError or an OverflowError if the data does not fit. A struct's dict may leave
/// out the fields that are to stay as they are.
Store from_plain_data(const Shape& shape, nb::handle data);

// The same for the commonest kinds, with less ado.
double real_from(nb::handle data);
float f32_from(nb::handle data);
std::int64_t integer_from(const Shape& shape, nb::handle data);
bool truth_from(nb::handle data);

/// Python's or NumPy's.
bool is_truth_value(nb::handle data);

}  // namespace bough::python
