#pragma once

#include <bough/framework/reflection/shape.hpp>
#include <bough/framework/reflection/type_info.hpp>
#include <bough/scenegraph/script_type.hpp>

#include <deque>
#include <vector>

namespace bough::detail {

/// A component of such a type is plain bytes, but for its strings and its compiled parts.
struct RuntimeType : TypeInfo {
    struct Part {
        std::size_t offset;
        const TypeInfo* type;
    };

    ScriptTypeOptions script;
    std::vector<Part> parts;
    std::vector<std::byte> defaults;
    std::vector<std::size_t> strings;  ///< Their offsets.
    std::deque<Shape> structs;         ///< Its own shape, and those nested in it.

    /// Sets the functions of the TypeInfo.
    RuntimeType();
};

/// The handle of a component that a traversal has come to. False for a part of one, or without a traversal.
AnyRef stored_component(const Visit* at, const TypeInfo& type, const void* component);

}  // namespace bough::detail
