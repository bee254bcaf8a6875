// Each adds a part of `bough._core`, on which the Python half of the package is written.
#pragma once

#include "scene/node_object.hpp"

#include <nanobind/typing.h>

namespace bough::python {

// With these, the stubs say what a container holds.
using AnyList = nb::typed<nb::list, nb::any>;
using AnyTuple = nb::typed<nb::tuple, nb::any, nb::ellipsis>;

void bind_types(nb::module_& module);
void bind_scenes(nb::module_& module);
void bind_nodes(nb::module_& module);
void bind_components(nb::module_& module);
void bind_columns(nb::module_& module);
void bind_systems(nb::module_& module);
void bind_loop(nb::module_& module);
void bind_events(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_files(nb::module_& module);
void bind_spatial(nb::module_& module);

}  // namespace bough::python
