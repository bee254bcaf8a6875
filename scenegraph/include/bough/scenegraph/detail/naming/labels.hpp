// What a component is called: by its type, and by a name and an ID of its own. Each handle must be alive.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/component_handle.hpp>

#include <string>
#include <string_view>

namespace bough::detail {

const std::string& type_name_of(const ComponentHandle& component);

std::string component_name(const ComponentHandle& component);
void set_component_name(const ComponentHandle& component, std::string_view name);

/// Hands out an automatic one if there is none.
std::string component_id(const ComponentHandle& component);
bool has_component_id(const ComponentHandle& component);
void set_component_id(const ComponentHandle& component, std::string_view id);

[[noreturn, BOUGH_COLD]] void refuse_missing_component(Node node, const TypeInfo& type);
[[noreturn, BOUGH_COLD]] void refuse_dead_ref(Node node, bool is_empty, const TypeInfo& type);

// The same, with less code where they are called.
[[noreturn, BOUGH_COLD, BOUGH_NOINLINE]] inline void refuse_missing_component(Node node,
                                                                              const TypeInfo& (*type)()) {
    refuse_missing_component(node, type());
}
[[noreturn, BOUGH_COLD, BOUGH_NOINLINE]] inline void refuse_dead_ref(Node node, bool is_empty,
                                                                     const TypeInfo& (*type)()) {
    refuse_dead_ref(node, is_empty, type());
}

}  // namespace bough::detail
