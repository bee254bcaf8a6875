#pragma once

#include <bough/scenegraph/trace.hpp>

namespace bough::detail {

/// One field of a component at one moment.
struct FieldReading {
    std::string name;
    const Shape* shape;
    std::string rounded;
    std::string exact;
    std::uint64_t digest;  ///< The text of a long list does not show what is in it.
};

std::vector<FieldReading> read_fields(const TypeInfo& type, void* component);

TraceField compare(const std::string& component, const FieldReading& before, const FieldReading& after);

/// Appends the fields of a new component, or one without a name if it has none.
void list_as_added(const std::string& component, const std::vector<FieldReading>& readings,
                   std::vector<TraceField>& fields);

}  // namespace bough::detail
