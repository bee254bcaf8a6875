#pragma once

#include <bough/scenegraph/scene.hpp>

#include <boost/describe/class.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace bough {

/// What a lenient load found on a node and did not know. A save puts it back where it was, so remove this
/// component to be rid of it.
struct Unrecognized {
    /// A whole component, or one field.
    struct Part {
        std::vector<std::string>
            path;  ///< The component's name, and then keys and indices down to the field.
        std::string json;
        std::map<std::string, Node> nodes{};  ///< By the automatic IDs that the JSON mentions.
        std::map<std::string, std::shared_ptr<const std::string>>
            shared{};  ///< The JSON of those that it mentions.

        BOOST_DESCRIBE_CLASS(Part, (), (path, json, nodes, shared), (), ())
    };

    std::vector<Part> parts;

    BOOST_DESCRIBE_CLASS(Unrecognized, (), (parts), (), ())
};

/// Turns the unrecognized components into run-time ones, for queries and tables to read. Their types are
/// guessed, and lists become text, so a save made afterwards is no longer fit for the program that knows
/// them.
void guess_unrecognized_types(const Scene& scene);

}  // namespace bough
