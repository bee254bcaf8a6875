#pragma once

#include <bough/formats/save.hpp>

#include <map>
#include <set>

namespace bough::detail::gltf {

/// What other programs will miss in a file, or may find wrong.
class Losses {
public:
    /// For something that is only in `extras`.
    void note_unseen(const std::string& what, Node node) {
        ++unseen_.try_emplace(what, node, 0).first->second.second;
    }
    void note(std::string message) { others_.insert(std::move(message)); }

    void report(const SaveOptions& options) const;

private:
    std::map<std::string, std::pair<Node, std::size_t>> unseen_;  ///< The first node, and how many.
    std::set<std::string> others_;
};

}  // namespace bough::detail::gltf
