// Python objects that C++ holds: in a column, say, or in the log of events.
#pragma once

#include <bough/framework/reflection/shape_of.hpp>

#include "interpreter.hpp"

namespace bough::python {

/// Owns a reference, or nothing. Letting go of it runs no Python code: that waits for `release_dropped`.
class HeldObject {
public:
    static constexpr bool copyable = true;

    HeldObject() = default;
    explicit HeldObject(nb::object object) : object_{object.release().ptr()} {}
    HeldObject(const HeldObject& other) : object_{Py_XNewRef(other.object_)} {}
    HeldObject(HeldObject&& other) noexcept : object_{std::exchange(other.object_, nullptr)} {}
    HeldObject& operator=(HeldObject other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }
    ~HeldObject();

    /// None if it holds nothing.
    nb::object get() const { return nb::borrow(object_ != nullptr ? object_ : Py_None); }
    int visit_for_gc(visitproc visit, void* arg) const {
        return object_ != nullptr ? visit(object_, arg) : 0;
    }

    static void release_dropped() noexcept {
        if (any_dropped) release_all();
    }

private:
    static void release_all() noexcept;

    static inline bool any_dropped = false;
    PyObject* object_ = nullptr;
};

// The fields of a Python component that no C++ type can hold. Each starts with its HeldObject.

/// A copy is a deep one.
struct AnyObject : HeldObject {
    AnyObject() = default;
    AnyObject(const AnyObject& other);
    AnyObject(AnyObject&&) noexcept = default;
    AnyObject& operator=(const AnyObject&) = delete;
    AnyObject& operator=(AnyObject&&) noexcept = default;
    ~AnyObject() = default;
};

/// It is saved as the text of a Python literal.
struct LiteralObject : AnyObject {};

/// It is not saved, and copies share it.
struct TransientObject : HeldObject {};

bool holds_object(const Shape& field);

}  // namespace bough::python

namespace bough {

template <>
struct SaveTraits<python::LiteralObject> {
    static std::string save(const python::LiteralObject& value);
    static python::LiteralObject load(const std::string& text);
};

template <>
struct SaveTraits<python::TransientObject> {
    static constexpr bool transient = true;
};

template <>
const reflection::Shape& reflection::shape_of<python::AnyObject>();

}  // namespace bough
