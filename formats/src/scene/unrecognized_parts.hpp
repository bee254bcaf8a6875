// Carries what a lenient load does not know from the file that is read to those that are written.
#pragma once

#include <bough/formats/unrecognized.hpp>
#include <bough/framework/saved_value.hpp>

#include "field_reader.hpp"
#include "field_writer.hpp"

#include <set>

namespace bough::detail::scene_file {

class UnrecognizedReader {
public:
    UnrecognizedReader(FieldReader::Resolve resolve, std::optional<json::Value> shared);

    /// For every node of the file, before any part is read.
    void note_node_id(std::string_view id);

    Unrecognized::Part read(std::vector<std::string> path, json::Value json);

private:
    void find_mentions(json::Value json, Unrecognized::Part& part, std::vector<json::Value>& waiting);

    struct Shared {
        json::Value json;
        std::shared_ptr<const std::string> text{};
    };

    FieldReader::Resolve resolve_;
    std::set<std::string_view> automatic_ids_;
    std::map<std::string_view, Shared> shared_;
};

bool is_unrecognized(const AnyRef& component);

/// Empty if the node has none.
std::span<const Unrecognized::Part> unrecognized_parts(Node node);

/// With each node that it mentions as `refer` calls it, or as null if that is gone.
SavedValue data_of(const Unrecognized::Part& part, const FieldWriter::Refer& refer);

/// Puts a field back into its component's data, unless the place is gone or taken. `path` starts below the
/// component.
void put_back(SavedValue& component, std::span<const std::string> path, SavedValue field);

}  // namespace bough::detail::scene_file
