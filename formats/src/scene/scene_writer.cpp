#include <bough/formats/detail/json_string.hpp>
#include <bough/formats/save.hpp>
#include <bough/framework/error.hpp>

#include "contents_writer.hpp"
#include "format.hpp"

#include <ostream>

namespace bough {

void save(Node node, std::ostream& output) {
    using namespace detail::scene_file;
    ContentsWriter contents{node};
    output << R"({"bough": )" << std::to_string(version) << contents.types_member() << contents.root_member()
           << ",\n\"nodes\": [";

    const char* separator = "\n";
    for_each_saved_node(node, [&](Node listed) {
        std::string json = "{";
        ContentsWriter::append_label(json, listed);
        json += R"(, "parent": )";
        if (listed != node && listed.parent().parent()) {
            detail::append_json_string(json, listed.parent().id());
        } else {
            json += "null";
        }
        contents.append_contents(json += ", ", listed);
        output << std::exchange(separator, ",\n") << json << '}';
    });
    output << "\n]" << contents.shared_member() << "}\n";
    if (!output) throw Error("cannot save the scene: the stream has failed");
}

}  // namespace bough
