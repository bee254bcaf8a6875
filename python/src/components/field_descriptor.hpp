#pragma once

#include "component_object.hpp"

namespace bough::python {

/// The attribute of a component's class that stands for one field. Each of the last three may be None.
/// `read(data, component)` and `write(value)` convert from and to plain data; `fallback()` gives what the
/// attribute is on the class itself.
nb::object make_field_descriptor(const ComponentType& type, std::string_view name, nb::handle read,
                                 nb::handle write, nb::handle fallback);

// A field as plain data.
nb::object read_field(nb::handle component, std::string_view name);
void write_field(nb::handle component, std::string_view name, nb::handle data);

}  // namespace bough::python
