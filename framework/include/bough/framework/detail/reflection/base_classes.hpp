#pragma once

#include <bough/framework/reflection/type_name.hpp>

#include <cstddef>
#include <typeinfo>
#include <vector>

namespace bough::detail {

/// Turns the address of an object into that of one of its bases.
struct Upcast {
    struct VirtualStep {
        std::ptrdiff_t offset_before;  ///< To the subobject that has the virtual base.
        std::ptrdiff_t vtable_entry;   ///< Where its vtable says how far away that base is.
    };
    std::vector<VirtualStep> virtual_steps;
    std::ptrdiff_t offset = 0;

    void* operator()(void* object) const {
        if (!virtual_steps.empty()) [[unlikely]] {
            object = cross_virtual_bases(object);
        }
        return static_cast<std::byte*>(object) + offset;
    }

    void* cross_virtual_bases(void* object) const;
};

struct BaseClass {
    TypeKey key = 0;
    int distance = 0;  ///< 1 for a direct base. Visitable does not count as a step.
    Upcast upcast;
};

/// Every public base of a class, direct or not, whether or not it is polymorphic or described.
std::vector<BaseClass> base_classes(const std::type_info& type);

}  // namespace bough::detail
