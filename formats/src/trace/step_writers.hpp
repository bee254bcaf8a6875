#pragma once

#include <bough/formats/save.hpp>
#include <bough/scenegraph/trace.hpp>

#include <iosfwd>

namespace bough::detail {

using StepWriter = std::function<void(const TraceStep&)>;

StepWriter json_lines_writer(std::ostream& output);

/// Writes the diagram's first lines at once.
StepWriter sequence_diagram_writer(std::ostream& output, const SaveOptions& options);

}  // namespace bough::detail
