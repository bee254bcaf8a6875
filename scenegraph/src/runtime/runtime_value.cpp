#include "runtime_value.hpp"

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/columnar/rows.hpp>
#include <bough/scenegraph/visit.hpp>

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

/// The strings, and the first so many parts.
void destroy_some(void* value, const TypeInfo& type, std::size_t parts) {
    for (const std::size_t offset : layout_of(type).strings) std::destroy_at(&string_at(value, offset));
    for (const auto& [offset, part] : std::span{layout_of(type).parts}.first(parts)) {
        if (part->destroy != nullptr) part->destroy(at_offset(value, offset), *part);
    }
}

void destroy_value(void* value, const TypeInfo& type) {
    destroy_some(value, type, layout_of(type).parts.size());
}

/// Calls `make` for each part. If that throws, there is no value.
template <class Make>
void construct_parts(void* place, const TypeInfo& type, const Make& make) {
    std::size_t made = 0;
    try {
        for (const RuntimeType::Part& part : layout_of(type).parts) {
            make(part.offset, *part.type);
            ++made;
        }
    } catch (...) {
        destroy_some(place, type, made);
        throw;
    }
}

void move_value(void* place, void* source, const TypeInfo& type) {
    construct_from_bytes(place, source, type);
    for (const std::size_t offset : layout_of(type).strings)
        string_at(place, offset).swap(string_at(source, offset));
    for (const auto& [offset, part] : layout_of(type).parts)
        part->move_construct(at_offset(place, offset), at_offset(source, offset), *part);
}

void copy_value(void* place, void* source, const TypeInfo& type) {
    construct_from_bytes(place, source, type);
    construct_parts(place, type, [&](std::size_t offset, const TypeInfo& part) {
        part.copy_construct(at_offset(place, offset), at_offset(source, offset), part);
    });
    try {
        for (const std::size_t offset : layout_of(type).strings)
            string_at(place, offset) = string_at(source, offset);
    } catch (...) {
        destroy_value(place, type);
        throw;
    }
}

void lend_default(const std::function<void(void*)>& use, const TypeInfo& type) {
    const AlignedBytes value = allocate_aligned(type.stride + 1, type.alignment);
    construct_from_bytes(value.get(), layout_of(type).defaults.data(), type);
    construct_parts(value.get(), type, [&](std::size_t offset, const TypeInfo& part) {
        part.with_default([&](void* made) { part.move_construct(value.get() + offset, made, part); }, part);
    });
    const auto end = [&](void* made) { destroy_value(made, type); };
    const std::unique_ptr<void, decltype(end)> guard{value.get(), end};
    if (const auto& set_defaults = layout_of(type).script.set_defaults) set_defaults(value.get());
    use(value.get());
}

void accept_value(void* component, System& system, const TypeInfo& type) {
    if (const auto& accept = layout_of(type).script.accept) {
        const Visit* at = SystemAccess::handlers(system).context.visit;
        if (const AnyRef stored = stored_component(at, type, component)) return accept(stored, system);
    }
    dispatch_erased(system, type, component, Hops::second);
}

}  // namespace

AnyRef stored_component(const Visit* at, const TypeInfo& type, const void* component) {
    const Node node = at != nullptr ? at->node() : Node{};
    if (!node) return {};
    Column* column = NodeAccess::storage(node).columns.find(type);
    const Row row = NodeAccess::row(node);
    if (column == nullptr || !column->contains(row) || column->at(row) != component) return {};
    return AnyRef{ComponentHandle{node, *column, const_cast<void*>(component)}};
}

RuntimeType::RuntimeType() {
    cpp_type = &typeid(RuntimeType);
    is_runtime = true;
    move_construct = move_value;
    copy_construct = copy_value;
    destroy = destroy_value;
    with_default = lend_default;
    accept = accept_value;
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

void bough::reflection::dispatch_erased(System& system, const TypeInfo& type, void* component, Hops hops,
                                        const Event* event) {
    using namespace detail;
    HandlerTable& handlers = SystemAccess::handlers(system);
    const HandlerTable::Scope scope{
        handlers, event != nullptr ? HandlerContext{.event = event, .subject = handlers.context.subject}
                                   : handlers.context};
    if (hops == Hops::both) return type.accept(component, system, type);
    const Lookup found{handlers, type, component};
    if (found.entry != nullptr) found.entry(system, found.arguments);
}
