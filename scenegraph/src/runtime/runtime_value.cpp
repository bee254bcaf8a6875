#include "runtime_value.hpp"

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/columnar/rows.hpp>

#include <cstring>
#include <memory>

namespace bough::detail {
namespace {

const RuntimeType& layout_of(const TypeInfo& type) { return static_cast<const RuntimeType&>(type); }

void* at_offset(void* value, std::size_t offset) { return static_cast<std::byte*>(value) + offset; }

std::string& string_at(void* value, std::size_t offset) {
    return *std::launder(static_cast<std::string*>(at_offset(value, offset)));
}

/// Copies the plain fields, and leaves the strings empty.
void construct_from_bytes(void* place, const void* bytes, const TypeInfo& type) {
    if (type.stride > 0) std::memcpy(place, bytes, type.stride);
    for (const std::size_t offset : layout_of(type).strings) ::new (at_offset(place, offset)) std::string;
}

void destroy_value(void* value, const TypeInfo& type) {
    for (const std::size_t offset : layout_of(type).strings) std::destroy_at(&string_at(value, offset));
}

void move_value(void* place, void* source, const TypeInfo& type) {
    construct_from_bytes(place, source, type);
    for (const std::size_t offset : layout_of(type).strings)
        string_at(place, offset).swap(string_at(source, offset));
}

void copy_value(void* place, void* source, const TypeInfo& type) {
    construct_from_bytes(place, source, type);
    try {
        for (const std::size_t offset : layout_of(type).strings)
            string_at(place, offset) = string_at(source, offset);
    } catch (...) {
        destroy_value(place, type);
        throw;
    }
}

void lend_default(const std::function<void(void*)>& use, const TypeInfo& type) {
    std::vector<std::byte> value(type.stride + 1);
    construct_from_bytes(value.data(), layout_of(type).defaults.data(), type);
    const auto end = [&](void* made) { destroy_value(made, type); };
    const std::unique_ptr<void, decltype(end)> guard{value.data(), end};
    use(value.data());
}

}  // namespace

RuntimeType::RuntimeType() {
    cpp_type = &typeid(RuntimeType);
    is_runtime = true;
    move_construct = move_value;
    copy_construct = copy_value;
    destroy = destroy_value;
    with_default = lend_default;
    accept = [](void* component, System& system, const TypeInfo& type) {
        const Lookup found{SystemAccess::handlers(system), type, component};
        if (found.entry != nullptr) found.entry(system, found.arguments);
    };
    replace = [](void* component, void* source, const TypeInfo& type) {
        destroy_value(component, type);
        move_value(component, source, type);
    };
    gather = [](std::byte** places, Mask rows, std::byte* target, const TypeInfo& type) {
        for (const Row bit : Bits{rows}) {
            move_value(target, places[bit], type);
            destroy_value(std::exchange(places[bit], target), type);
            target += type.stride;
        }
    };
}

}  // namespace bough::detail
