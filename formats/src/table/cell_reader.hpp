#pragma once

#include "../scene/field_reader.hpp"
#include "column_roles.hpp"
#include "decimal_marks.hpp"

namespace bough::detail {

/// Turns the text of a cell into a value. Throws an Error, to which the caller adds the place.
class CellReader {
public:
    /// Finds the node that a cell refers to.
    using Resolve = std::function<Node(std::string_view reference)>;

    using AwaitedComponent = scene_file::AwaitedComponent;

    CellReader(const ImportedTable& table, Resolve resolve);

    /// Sets the field of the component that the leaf stands for.
    void read_field(const ColumnTree& leaf, const std::string& text, void* component);

    /// Those of the Refs read since the last call.
    std::vector<AwaitedComponent> take_awaited() { return std::exchange(awaited_, {}); }

    /// One reference, or a JSON list of them.
    std::vector<Node> read_targets(const std::string& text) const;

    static bool read_truth(const std::string& text);

private:
    std::string read_digits(const ColumnTree& leaf, const std::string& text);
    std::int64_t read_whole(const ColumnTree& leaf, const std::string& text);

    Resolve resolve_;
    scene_file::FieldReader json_fields_;
    DecimalMarks decimal_marks_;
    std::vector<AwaitedComponent> awaited_;
};

}  // namespace bough::detail
