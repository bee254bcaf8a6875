#pragma once

#include "../json/value.hpp"

#include <bough/framework/detail/shape.hpp>
#include <bough/scenegraph/node.hpp>

#include <functional>
#include <map>
#include <memory>

namespace bough::detail::scene_file {

/// Fills C++ values from JSON, by their shapes. Throws a Fault.
class FieldReader {
public:
    using Resolve = std::function<Node(json::Value reference)>;

    /// `shared` is the file's table of shared values, if it has one.
    FieldReader(Resolve resolve, std::optional<json::Value> shared);

    /// A field that is not given keeps its value. The component's own name and ID are passed over.
    void read_component(json::Value json, const Shape& shape, void* component);

private:
    void read(json::Value json, const Shape& shape, void* value, int depth);
    void read_record(json::Value json, const Shape& shape, void* record, int depth);
    void read_list(json::Value json, const Shape& shape, void* list, int depth);
    void read_nullable(json::Value json, const Shape& shape, void* holder, int depth);
    void read_shared(json::Value key, const Shape& shape, void* pointer, int depth);

    Resolve resolve_;
    std::map<std::string_view, json::Value> shared_json_;
    std::map<std::pair<std::string_view, const Shape*>, std::shared_ptr<const void>> shared_values_;
};

}  // namespace bough::detail::scene_file
