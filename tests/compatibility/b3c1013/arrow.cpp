// The functions of bough::arrow. It writes in the current folder.
#include <bough/arrow/arrow.hpp>
#include <bough/formats/tables.hpp>
#include <bough/scenegraph/scene.hpp>

#include "expect.hpp"

#include <fstream>

int main() {
    using namespace bough;
    using namespace released;
    static_assert(static_cast<int>(ArrowFormat::ipc) == 0 && static_cast<int>(ArrowFormat::parquet) == 1);
    const Scene scene;
    const Node tug = scene.root().create_child("tug");

    std::ofstream{"tug.arrow"} << written(
        [&](auto& out) { write_arrow(table_of(tug), ArrowFormat::ipc, out); });
    std::ofstream{"tug.parquet"} << written([&](auto& out) { write_arrow(tug, ArrowFormat::parquet, out); });
    const std::string ipc =
        written([&](auto& out) { write_arrow(tug, ArrowFormat::ipc, out, SaveOptions{}); });

    const std::vector<Node> loaded = load_arrow("tug.arrow", scene.root());
    expect(loaded.at(0).name() == "tug" && ipc.starts_with("ARROW1"));
    expect(load_arrow("tug.parquet", scene.root(), LoadOptions{}).at(0).name() == "tug");
}
