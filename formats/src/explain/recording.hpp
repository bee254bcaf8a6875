// The parts of a recording, as formats/page/script/recording.js reads them.
#pragma once

#include <bough/scenegraph/trace.hpp>

#include "../json/writer.hpp"
#include "node_state.hpp"

#include <optional>

namespace bough::detail::page {

/// The part of a step that says what was called, and why.
std::string call_json(const TraceStep& step);

/// The rest of it. `node` is the node's index, if the page shows that node.
std::string step_json(const TraceStep& step, std::size_t call, std::optional<std::size_t> node,
                      std::uint64_t frame);

/// Says that the node of this index now has this state, or is gone.
std::string change_json(std::size_t index, const std::optional<NodeState>& state);

void write_matrix(json::Writer& json, const DispatchMatrix& matrix);

}  // namespace bough::detail::page
