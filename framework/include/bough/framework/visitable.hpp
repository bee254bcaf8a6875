#pragma once

#include <bough/framework/component.hpp>
#include <bough/framework/system.hpp>

#include <type_traits>

namespace bough {

/// Writes `accept` for you: `struct Fuel : Visitable<Fuel> { ... };`.
/// To extend another component, name it as `Base`; its constructors are inherited.
template <class Self, class Base = Component>
class Visitable : public Base {
public:
    using Base::Base;
    using Component::accept;

    void accept(System& system) override {
        static_assert(
            std::is_base_of_v<Visitable, Self>,
            "bough: the first argument of Visitable must be the class that derives from it, so write "
            "Shield : Visitable<Shield>, or Shield : Visitable<Shield, Health> to extend Health.");
        system.visit(static_cast<Self&>(*this));
    }
};

}  // namespace bough
