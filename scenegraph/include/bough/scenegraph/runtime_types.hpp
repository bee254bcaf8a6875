// Component types and relations that are defined while the program runs.
#pragma once

#include <bough/framework/registry.hpp>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace bough {

/// `{"litres", "f32"}`, or for a nested struct `{"engine", {{"power", "f32"}, {"on", "bool"}}}`.
/// The types are bool, i32, i64, f32, f64, string, vec2, vec3, vec4, quat and node.
struct FieldSpec {
    std::string name;
    std::string type;  ///< Empty for a struct.
    std::vector<FieldSpec> fields;
    /// Only in a `script_type`, and in place of the other two: the compiled type that holds the field.
    const reflection::TypeInfo* storage = nullptr;

    FieldSpec(std::string field_name, const char* type_name) : name{std::move(field_name)}, type{type_name} {}
    FieldSpec(std::string field_name, std::initializer_list<FieldSpec> inner)
        : name{std::move(field_name)}, fields{inner} {}
};

/// A type whose fields start as zero, empty or the identity. Handlers see it as an AnyComponent.
/// Defining the same again does nothing; anything else that has the name makes this throw.
void define_component(Registry& registry, std::string_view name, const std::vector<FieldSpec>& fields = {});

struct RelationOptions {
    bool exclusive = false;  ///< A node has one target at most: a new one replaces the old.
    bool symmetric = false;  ///< Relating a to b also relates b to a.

    bool operator==(const RelationOptions&) const = default;
};

/// The same for a relation. One that has a C++ type needs this only to be loaded or queried before its first
/// use.
void define_relation(Registry& registry, std::string_view name, RelationOptions options = {});

}  // namespace bough
