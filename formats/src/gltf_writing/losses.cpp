#include "losses.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough::detail::gltf {

void Losses::report(const SaveOptions& options) const {
    for (const auto& [what, nodes] : unseen_) {
        warn(options,
             "glTF cannot hold " + what + ", as " + in_quotes(to_string(nodes.first)) +
                 (nodes.second > 1 ? " and " + std::to_string(nodes.second - 1) + " more have" : " has") +
                 "; it is kept in extras, which only bough reads");
    }
    for (const std::string& message : others_) warn(options, message);
}

}  // namespace bough::detail::gltf
