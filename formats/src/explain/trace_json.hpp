// The trace and the matrix, as the page's script reads them.
#pragma once

#include <bough/scenegraph/trace.hpp>

#include <optional>

namespace bough::detail::page {

/// The part of a step that says what was called, and why.
std::string call_json(const TraceStep& step);

/// The rest of it. `node` is the node's index, if the page shows that node.
std::string step_json(const TraceStep& step, std::size_t call, std::optional<std::size_t> node,
                      std::size_t frame);

std::string matrix_json(const DispatchMatrix& matrix);

}  // namespace bough::detail::page
