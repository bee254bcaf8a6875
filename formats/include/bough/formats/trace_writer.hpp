#pragma once

#include <bough/formats/save.hpp>
#include <bough/scenegraph/trace.hpp>

#include <iosfwd>

namespace bough {

enum class TraceFormat : std::uint8_t {
    text,
    json_lines,  ///< One object for each step.
    mermaid,     ///< A sequence diagram. There is a warning if it grows larger than Mermaid draws.
};

/// A trace that writes each step as it happens, and keeps none. `output` must outlive it.
Trace trace_to(std::ostream& output, TraceFormat format);
Trace trace_to(std::ostream& output, TraceFormat format, const SaveOptions& options);

/// Writes the steps that a trace has kept.
void write_trace(const Trace& trace, std::ostream& output, TraceFormat format);
void write_trace(const Trace& trace, std::ostream& output, TraceFormat format, const SaveOptions& options);

}  // namespace bough
