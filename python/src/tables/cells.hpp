// A table's cells, to and from Python.
#pragma once

#include <bough/scenegraph/table.hpp>

#include "scene/node_object.hpp"

namespace bough::python {

nb::object python_cell(const Value& cell, SceneHost& host);

/// From None, a truth value, a number, text or a Node.
Value cell_from(nb::handle value);

/// The same, for a column of that type.
Value cell_from(nb::handle value, ValueType type);

}  // namespace bough::python
