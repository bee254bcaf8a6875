#include <bough/formats/trace_writer.hpp>

#include "step_writers.hpp"

#include <ostream>

namespace bough {
namespace {

detail::StepWriter writer_for(std::ostream& output, TraceFormat format, const SaveOptions& options) {
    switch (format) {
        case TraceFormat::json_lines: return detail::json_lines_writer(output);
        case TraceFormat::mermaid: return detail::sequence_diagram_writer(output, options);
        case TraceFormat::text: break;
    }
    return [&output](const TraceStep& step) { output << step; };
}

}  // namespace

Trace trace_to(std::ostream& output, TraceFormat format) { return trace_to(output, format, {}); }

Trace trace_to(std::ostream& output, TraceFormat format, const SaveOptions& options) {
    return Trace{writer_for(output, format, options)};
}

void write_trace(const Trace& trace, std::ostream& output, TraceFormat format) {
    write_trace(trace, output, format, {});
}

void write_trace(const Trace& trace, std::ostream& output, TraceFormat format, const SaveOptions& options) {
    const detail::StepWriter write = writer_for(output, format, options);
    for (const TraceStep& step : trace.steps()) write(step);
}

}  // namespace bough
