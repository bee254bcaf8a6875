#pragma once

#include "../json/value.hpp"

#include <bough/framework/reflection/shape.hpp>
#include <bough/scenegraph/node.hpp>

#include <functional>
#include <map>
#include <memory>

namespace bough::detail::scene_file {

struct IntegerRange {
    std::int64_t lowest;
    std::uint64_t highest;
};
IntegerRange range_of(const Shape& integer);

/// Throws an Error, with the nearest name.
std::int64_t enumerator_named(const Shape& shape, std::string_view name);

/// Why an opaque value cannot be read.
std::string undescribed(const Shape& shape);

/// Fills C++ values from JSON, by their shapes. Throws a Fault.
class FieldReader {
public:
    using Resolve = std::function<Node(json::Value reference)>;

    /// `shared` is the file's table of shared values, if it has one.
    FieldReader(Resolve resolve, std::optional<json::Value> shared);

    /// A field that is not given keeps its value. The component's own name and ID are passed over.
    /// `depth` counts the fields around this one, so it is 0 for a whole component.
    void read(json::Value json, const Shape& shape, void* value, int depth = 0);

private:
    void read_record(json::Value json, const Shape& shape, void* record, int depth);
    void read_list(json::Value json, const Shape& shape, void* list, int depth);
    void read_nullable(json::Value json, const Shape& shape, void* holder, int depth);
    void read_shared(json::Value key, const Shape& shape, void* pointer, int depth);

    Resolve resolve_;
    std::map<std::string_view, json::Value> shared_json_;
    std::map<std::pair<std::string_view, const Shape*>, std::shared_ptr<const void>> shared_values_;
};

}  // namespace bough::detail::scene_file
