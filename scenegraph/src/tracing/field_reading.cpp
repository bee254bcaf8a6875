#include "field_reading.hpp"

#include <bough/framework/detail/reflection/value_digest.hpp>
#include <bough/framework/reflection/value_text.hpp>

namespace bough::detail {

std::vector<FieldReading> read_fields(const TypeInfo& type, void* component) {
    std::vector<FieldReading> readings;
    for_each_field(*type.shape, component, [&](const std::string& name, const Shape& shape, void* value) {
        readings.push_back({name, &shape, value_text(shape, value, Digits::rounded), value_text(shape, value),
                            value_digest(shape, value)});
    });
    return readings;
}

TraceField compare(const std::string& component, const FieldReading& before, const FieldReading& after) {
    const bool changed = before.digest != after.digest;
    const bool rounding_hides_it = changed && before.rounded == after.rounded;
    const auto text = rounding_hides_it ? &FieldReading::exact : &FieldReading::rounded;
    return {component, after.name, before.*text, after.*text, changed, after.shape->name};
}

void list_as_added(const std::string& component, const std::vector<FieldReading>& readings,
                   std::vector<TraceField>& fields) {
    if (readings.empty()) fields.push_back({component, "", "", "", true});
    for (const FieldReading& reading : readings)
        fields.push_back({component, reading.name, "", reading.rounded, true, reading.shape->name});
}

}  // namespace bough::detail
