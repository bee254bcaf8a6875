#pragma once

#include <utility>

namespace bough::python {

/// Gives a variable a value for as long as it lives.
template <class T>
class Scoped {
public:
    Scoped(T& variable, T value) : variable_{variable}, outer_{std::exchange(variable, value)} {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { variable_ = outer_; }

private:
    T& variable_;
    T outer_;
};

}  // namespace bough::python
