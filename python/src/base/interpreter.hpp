// What every part of the binding needs of Python.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <bough/framework/error.hpp>
#include <bough/framework/reflection/shape.hpp>
#include <bough/framework/reflection/type_info.hpp>

namespace bough::python {

namespace nb = nanobind;
using nb::literals::operator""_a;
using reflection::Shape;
using reflection::TypeInfo;
using reflection::TypeKey;

/// Adds `Error` and `hooks` to the module.
void bind_interpreter(nb::module_& module);

/// A function that the package's Python half has put in `hooks`.
nb::object hook(const char* name);

[[noreturn]] void raise(PyObject* exception_type, const std::string& message);

/// Takes over what a function of Python's C API returned, or throws if that has failed.
inline nb::object checked(PyObject* result) {
    if (result == nullptr) throw nb::python_error{};
    return nb::steal(result);
}

/// Bytes that are not UTF-8 are kept, as in the name of a file.
nb::str make_text(std::string_view text);

/// Raises a TypeError unless it is a str.
std::string utf8_of(nb::handle text);

/// Raises `expected ..., found ...` as a TypeError.
[[noreturn]] void refuse_type(const std::string& expected, nb::handle found);

/// Sets Python's error from the exception that is being handled.
void set_python_error() noexcept;

/// For a slot of a type, out of which no exception may come.
template <class Result, class Body>
Result or_python_error(Result failure, const Body& body) noexcept {
    try {
        return body();
    } catch (...) {
        set_python_error();
        return failure;
    }
}

struct ThreadState {
    int seals = 0;
    bool is_peeking = false;  ///< Whatever it reads now, it will not change.
};

/// Its address stands for the thread.
inline ThreadState& this_thread() {
    static thread_local ThreadState state;
    return state;
}

/// For Python code that runs in the middle of the library's work, such as a `__deepcopy__`. Meanwhile a scene
/// that is busy refuses every use.
class Seal {
public:
    Seal() { ++this_thread().seals; }
    Seal(const Seal&) = delete;
    Seal& operator=(const Seal&) = delete;
    ~Seal() { --this_thread().seals; }
};

/// For a `catch (...)`. Before 3.14, Python ends a daemon thread at exit by unwinding its stack, without the
/// GIL. This holds such a thread where it is instead, as later versions do.
void halt_if_thread_is_ending();

/// Throws KeyboardInterrupt after Ctrl-C, or whatever another signal's handler raises.
void check_signals();

}  // namespace bough::python
