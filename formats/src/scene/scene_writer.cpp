#include <bough/formats/save.hpp>
#include <bough/framework/error.hpp>

#include "contents_writer.hpp"

#include <ostream>

namespace bough {

void save(Node node, std::ostream& output) {
    using namespace detail::scene_file;
    ContentsWriter contents{node};
    detail::json::Writer json;
    const auto write_node = [&](Node listed) {
        json.new_line().object([&] {
            ContentsWriter::write_label(json, listed);
            json.key("parent");
            listed != node&& listed.parent().parent() ? json.value(listed.parent().id()) : json.null();
            contents.write_contents(json, listed);
        });
        json.flush(output);
    };

    json.object([&] {
        contents.write_preamble(json);
        json.new_line().key("nodes").array([&] {
            for_each_saved_node(node, write_node);
            json.new_line();
        });
        contents.write_shared(json);
    });
    json.flush(output) << '\n';
    if (!output) throw Error("cannot save the scene: the stream has failed");
}

}  // namespace bough
