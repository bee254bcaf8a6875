#include "interpreter.hpp"

#include <thread>

namespace bough::python {
namespace {

nb::handle error_class;
nb::handle hooks;

}  // namespace

void bind_interpreter(nb::module_& module) {
    error_class = nb::exception<Error>{module, "Error", PyExc_RuntimeError}.release();
    error_class.attr("__module__") = "bough";
    error_class.attr("__doc__") = "What bough raises for a mistake, a dead handle or a bad file.";
    hooks = nb::dict{}.release();
    module.attr("hooks") = hooks;
}

nb::object hook(const char* name) { return hooks[name]; }

void raise(PyObject* exception_type, const std::string& message) {
    PyErr_SetObject(exception_type, make_text(message).ptr());
    throw nb::python_error{};
}

nb::str make_text(std::string_view text) {
    const char* bytes = text.data();
    return nb::steal<nb::str>(
        checked(PyUnicode_DecodeUTF8(bytes, std::ssize(text), "surrogateescape")).release());
}

std::string utf8_of(nb::handle text) {
    if (!nb::isinstance<nb::str>(text)) refuse_type("text", text);
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (bytes == nullptr) throw nb::python_error{};
    return {bytes, static_cast<std::size_t>(size)};
}

void refuse_type(const std::string& expected, nb::handle found) {
    raise(PyExc_TypeError,
          "expected " + expected + ", found " + (found.is_none() ? "None" : Py_TYPE(found.ptr())->tp_name));
}

void set_python_error() noexcept {
    try {
        throw;
    } catch (nb::python_error& error) {
        error.restore();
    } catch (const Error& error) {
        PyErr_SetString(error_class.ptr(), error.what());
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& error) {
        PyErr_SetString(PyExc_RuntimeError, error.what());
    } catch (...) {
        PyErr_SetString(PyExc_RuntimeError, "C++ code threw something that is no std::exception");
    }
}

void halt_if_thread_is_ending() {
    while (!std::current_exception() && Py_IsInitialized() == 0)
        std::this_thread::sleep_for(std::chrono::hours{1});
}

void check_signals() {
    const Seal sealed;
    if (PyErr_CheckSignals() != 0) throw nb::python_error{};
}

}  // namespace bough::python
