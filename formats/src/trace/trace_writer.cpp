#include <bough/formats/trace_writer.hpp>

#include "step_writers.hpp"

#include <ostream>

namespace bough {
namespace {

detail::StepWriter writer_for(std::ostream& output, TraceFormat format) {
    switch (format) {
        case TraceFormat::json_lines: return detail::json_lines_writer(output);
        case TraceFormat::mermaid: return detail::sequence_diagram_writer(output);
        case TraceFormat::text: break;
    }
    return [&output](const TraceStep& step) { output << step; };
}

}  // namespace

Trace trace_to(std::ostream& output, TraceFormat format) { return Trace{writer_for(output, format)}; }

void write_trace(const Trace& trace, std::ostream& output, TraceFormat format) {
    const detail::StepWriter write = writer_for(output, format);
    for (const TraceStep& step : trace.steps()) write(step);
}

}  // namespace bough
