#pragma once

#include <bough/framework/reflection/field_path.hpp>

#include "../scene/field_reader.hpp"
#include "cell_text.hpp"

namespace bough::detail {

/// Whether a value of that shape can be spelled out in one cell.
bool fits_a_cell(const Shape& shape);

/// Turns the text of a cell into a value. Throws an Error, to which the caller adds the place.
class CellReader {
public:
    /// Finds the node that a cell refers to.
    using Resolve = std::function<Node(std::string_view reference)>;

    using AwaitedComponent = scene_file::AwaitedComponent;

    /// Throws unless the number's point or comma is sure to be a decimal mark.
    using CheckMark = std::function<void(const CellNumber& number)>;

    explicit CellReader(Resolve resolve);

    void read_field(const FieldPath& field, const std::string& text, void* component, const CheckMark& check);

    /// Those of the Refs read since the last call.
    std::vector<AwaitedComponent> take_awaited() { return std::exchange(awaited_, {}); }

    /// One reference, or a JSON list of them.
    std::vector<Node> read_targets(const std::string& text) const;

    static bool read_truth(const std::string& text);

private:
    Resolve resolve_;
    scene_file::FieldReader json_fields_;
    std::vector<AwaitedComponent> awaited_;
};

}  // namespace bough::detail
