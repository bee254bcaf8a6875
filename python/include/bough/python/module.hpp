// Lets Python use a C++ program's own components and systems. Link bough::python; docs/python.md has an
// example.
#pragma once

#include <Python.h>  // It must come first.

#include <bough/framework/registry.hpp>
#include <bough/version.hpp>

#include <exception>

namespace bough::python {

/// Of the capsule in which a module hands its Registry to the package.
inline constexpr const char* registry_capsule_name = "bough.Registry";

}  // namespace bough::python

namespace bough::detail {

/// Returns null, with Python's error set, if it fails.
inline PyObject* make_python_module(PyModuleDef& definition, void (*fill)(Registry&)) {
    Registry registry;
    try {
        fill(registry);
    } catch (const std::exception& error) {
        PyErr_SetString(PyExc_ImportError, error.what());
        return nullptr;
    }
    PyObject* package = PyImport_ImportModule("bough._exposing");
    PyObject* module = package != nullptr ? PyModule_Create(&definition) : nullptr;
    PyObject* done = module == nullptr ? nullptr
                                       : PyObject_CallMethod(
                                             package, "fill_module", "ON(ii)", module,
                                             PyCapsule_New(&registry, python::registry_capsule_name, nullptr),
                                             BOUGH_VERSION_MAJOR, BOUGH_VERSION_MINOR);
    if (done == nullptr) Py_CLEAR(module);
    Py_XDECREF(done);
    Py_XDECREF(package);
    return module;
}

}  // namespace bough::detail

/// Starts the body of a function that adds components, systems and relations to `registry`. The Python module
/// of that name then has a class for each component and system, and new scenes know them.
#define BOUGH_PYTHON_MODULE(name, registry)                                                          \
    static void bough_fill_##name(bough::Registry&);                                                 \
    PyMODINIT_FUNC PyInit_##name() {                                                                 \
        static PyModuleDef definition{                                                               \
            PyModuleDef_HEAD_INIT, #name, nullptr, -1, nullptr, nullptr, nullptr, nullptr, nullptr}; \
        return bough::detail::make_python_module(definition, bough_fill_##name);                     \
    }                                                                                                \
    static void bough_fill_##name(bough::Registry&(registry))
