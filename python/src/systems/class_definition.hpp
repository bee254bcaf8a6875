// The types that Python's classes define. It is here, since a class's own `accept` is given a system.
#pragma once

#include <bough/scenegraph/runtime_types.hpp>

#include "types/component_type.hpp"

namespace bough::python {

/// Each field is a name and then a type's name, a list of a struct's fields, or a dict of an enum's values.
std::vector<FieldSpec> field_specs_from(nb::handle fields);

ComponentType& define_type(const std::string& name, nb::handle fields, const ComponentType* base,
                           bool has_own_accept);

}  // namespace bough::python
