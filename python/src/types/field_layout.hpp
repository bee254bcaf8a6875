#pragma once

#include "component_type.hpp"

namespace bough::python {

/// Where a numeric field lies in its component, and what NumPy is to make of it.
struct FieldLayout {
    /// `dotted` is such as `mass` or `engine.power`. Throws unless an array can hold that field.
    FieldLayout(const ComponentType& type, std::string_view dotted);

    std::string name;
    std::string dtype;
    std::size_t count = 1;  ///< Of numbers.
    std::size_t offset = 0;
    std::size_t bytes = 0;
    /// Null if the numbers lie in the component just as in an array. If they do not, they can only be read.
    const Shape* converted = nullptr;
};

}  // namespace bough::python
