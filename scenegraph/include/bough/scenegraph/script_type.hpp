// Component types for a binding to another language. docs/architecture.md explains them.
#pragma once

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/runtime_types.hpp>

#include <functional>

namespace bough::reflection {

struct ScriptTypeOptions {
    /// A compiled struct that it extends. It starts with one, has its fields, and falls back to its handlers.
    const TypeInfo* base = nullptr;
    /// Is given each default value, whose own fields are still zero, empty or the identity.
    std::function<void(void* value)> set_defaults{};
    /// A hand-written hop one, for a component in a scene. It may call `dispatch_erased`.
    std::function<void(const AnyRef& component, System& system)> accept{};
};

/// A run-time type that stands for a class of the program. A file is read into it as into a compiled type: a
/// field that the file lacks keeps its default. A save declares it, if all its fields can be declared.
///
/// A base, and a field's `storage`, must have a default constructor and a move that cannot throw.
std::shared_ptr<const TypeInfo> script_type(std::string_view name, const std::vector<FieldSpec>& fields,
                                            ScriptTypeOptions options = {});

enum class Hops : std::uint8_t { both, second };

/// `component.accept(system)`, or only `system.visit(component)`, for a type that is known only at run time.
void dispatch_erased(System& system, const TypeInfo& type, void* component, Hops hops,
                     const Event* event = nullptr);

}  // namespace bough::reflection
