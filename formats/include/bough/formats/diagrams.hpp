#pragma once

#include <bough/formats/save.hpp>
#include <bough/scenegraph/node.hpp>

#include <iosfwd>

namespace bough {

/// A Graphviz digraph of a subtree, each node labelled with its name and its components' types.
void write_dot(Node top, std::ostream& output);

/// The same as a Mermaid flowchart. It warns if that is larger than Mermaid draws.
void write_mermaid(Node top, std::ostream& output);
void write_mermaid(Node top, std::ostream& output, const SaveOptions& options);

}  // namespace bough
