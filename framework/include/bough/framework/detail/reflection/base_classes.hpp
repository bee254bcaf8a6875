// C++ cannot list a class's bases, and dynamic_cast neither ranks them nor works on plain structs.
// base_classes_itanium.cpp and base_classes_standard.cpp each find them another way.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/reflection/type_info.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace bough::detail {

/// Turns the address of an object into that of one of its bases.
struct Upcast {
#ifdef BOUGH_ITANIUM_ABI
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
    void* of_stored(void* component) const { return (*this)(component); }

    void* cross_virtual_bases(void* object) const;
#else
    struct Kinship;
    Kinship* kinship = nullptr;  ///< Null from a type to itself.
    const TypeInfo* derived = nullptr;
    const TypeInfo* base = nullptr;

    void* operator()(void* object) const;

    /// Quicker, for a component in a scene, which is no part of a larger object.
    void* of_stored(void* component) const;
#endif
};

struct BaseClass {
    TypeKey key = 0;
    int distance = 0;  ///< 1 for a direct base. Visitable does not count as a step.
    Upcast upcast;
};

/// The public bases of a class, direct or not, whether or not it is polymorphic or described. Without the
/// Itanium ABI, only those that are `wanted` are found, and only they count as steps.
std::vector<BaseClass> base_classes(const TypeInfo& type, std::span<const TypeInfo* const> wanted);

/// The same, for a scripted type too.
std::vector<BaseClass> all_bases(const TypeInfo& type, std::span<const TypeInfo* const> wanted);

}  // namespace bough::detail
