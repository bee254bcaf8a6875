// What a component is called: by its type, and by a name and an ID of its own. Each handle must be alive.
#pragma once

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

[[noreturn]] void refuse_missing_component(Node node, const TypeInfo& type);
[[noreturn]] void refuse_dead_ref(Node node, bool is_empty, const TypeInfo& type);

}  // namespace bough::detail
