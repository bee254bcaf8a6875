// The functions and classes of bough::query, bough::formats and bough::cli. It writes in the current folder.
#include <bough/bough.hpp>
#include <bough/cli/command_line.hpp>
#include <bough/cli/viewing.hpp>
#include <bough/formats/diff.hpp>
#include <bough/formats/tables.hpp>
#include <bough/query/query_builder.hpp>
#include <bough/query/query_system.hpp>

#include "expect.hpp"

#include <filesystem>

namespace released {

using namespace bough;

struct Tows {};

void build_fleet(Scene& scene) {
    const Node tug = scene.root().create_child("tug").add<RigidBody>(9.0F).node();
    relate<Tows>(tug, scene.root().create_child("barge"));
}

Scene fleet() {
    Scene scene;
    build_fleet(scene);
    return scene;
}

void queries() {
    const Scene scene = fleet();
    Query first{scene, "RigidBody($b), $b.RigidBody.mass > :least select $b, $b.RigidBody.mass", Limits{}};
    Query second{std::move(first)};
    Query query{scene, "RigidBody($b)"};
    query = std::move(second);
    expect(query.bind("least", 10.0).count() == 0 && query.bind_text("least", "1").count() == 1);

    const std::vector<TableColumn>& columns = query.columns();
    const std::vector<std::vector<Value>> rows = query.rows();
    const Match match{columns, rows.at(0)};
    const std::span<const Value> values = match.values();
    Node found;
    query.each([&](const Match& row) { found = row.node("b"); });
    expect(found == scene.at("/tug") && match["b"] == values[0] && match.number(columns.at(1).name) == 9);
    expect(query.table().columns.size() == 2 && contains(query.explain(), "RigidBody"));
}

void built_queries() {
    struct Weigh : QuerySystem<Weigh> {
        using QuerySystem::QuerySystem;
        const char* query = "RigidBody($b)";
        float seconds = 0;
        void process_match(const Match& /*match*/, float dt) { seconds += dt; }
    };
    const Scene scene = fleet();
    const Variable tug{"tug"};
    const QueryBuilder::Argument barge = scene.at("/barge");
    QueryBuilder builder{scene};
    builder.has<RigidBody>(tug).lacks<RigidBody>(barge).where(tug, &RigidBody::mass, "<", 10.0);
    builder.related<Tows>(tug, barge).unrelated<Tows>(barge, tug).reaches<Tows>(tug, barge);
    builder.maybe_related<Tows>(tug, Variable{"towed"}).also("RigidBody($any)");
    expect(builder.build().count() == 1 && builder.build("limit 0").count() == 0);

    Weigh weigh{"weigh"};
    weigh.run(scene.root(), {.dt = 2});
    expect(weigh.seconds == 2 && weigh.query_for(scene).count() == 1);
}

void files() {
    const Scene scene = fleet();
    const Node root = scene.root();
    const SaveOptions saving{.on_warning = [](const std::string& /*message*/) {}};
    std::stringstream first;
    std::stringstream second;
    save(root, first);
    save(root, second);
    save(root, "fleet.json");
    save(root, std::filesystem::path{"fleet.glb"}, saving);
    const Scene copy;
    const std::vector<Node> tops = load(first, copy.root());
    expect(tops.size() == 2 && load(second, Scene{}.root(), LoadOptions{}).size() == 2);
    expect(load("fleet.json", Scene{}.root()).size() == 2 &&
           load("fleet.glb", Scene{}.root(), {}).size() == 2);

    tops.at(0).get<RigidBody>()->mass = 1;
    const std::vector<Difference> differences = diff(root, copy.root());
    expect(contains(printed(differences.at(0)), "9 -> 1"));
}

void writers() {
    const Scene scene = fleet();
    const Node root = scene.root();
    const SaveOptions saving{.on_warning = [](const std::string& /*message*/) {}};
    const Table table = table_of(root, saving);
    const Snapshot before{root};
    std::ostringstream out;
    const auto expect_the_tug = [&](Place place = Place::current()) {
        expect(contains(out.str(), "tug"), place);
        out.str("");
    };
    write_gltf(root, out), expect_the_tug();
    write_gltf(root, out, saving), expect_the_tug();
    write_glb(root, out), expect_the_tug();
    write_glb(root, out, saving), expect_the_tug();
    write_csv(root, out), expect_the_tug();
    write_csv(root, out, saving), expect_the_tug();
    write_csv(table_of(root), out), expect_the_tug();
    write_json(table, out), expect_the_tug();
    print_table(table, out), expect_the_tug();
    write_dot(root, out), expect_the_tug();
    write_mermaid(root, out), expect_the_tug();
    print_tree(root, out), expect_the_tug();
    print_tree(root, out, {.before = &before}), expect_the_tug();

    Trace kept;
    Trace streamed = trace_to(out, TraceFormat::json_lines);
    traverse(root, GravitySystem{}, {.trace = &streamed}), expect_the_tug();
    traverse(root, GravitySystem{}, {.trace = &kept});
    write_trace(kept, out, TraceFormat::text), expect_the_tug();
}

void pages() {
    const Scene scene = fleet();
    const ExplainOptions options{.title = "Fleet"};
    GravitySystem gravity;
    const std::vector<System*> systems{&gravity};
    const auto expect_a_page = [](Place place = Place::current()) {
        expect(std::filesystem::remove("page.html"), place);
    };
    explain(scene.root(), gravity, "page.html"), expect_a_page();
    explain(scene.root(), gravity, "page.html", options), expect_a_page();
    explain(scene.root(), GravitySystem{}, "page.html"), expect_a_page();
    explain(scene.root(), GravitySystem{}, "page.html", options), expect_a_page();
    explain(scene.root(), systems, "page.html"), expect_a_page();
    explain(scene.root(), {&gravity}, "page.html", options), expect_a_page();
}

void command_lines() {
    std::string title;
    const Program program{.samples = {{.name = "fleet", .build = build_fleet}},
                          .window = [&](const Viewing& viewing) { title = viewing.title; }};
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    const Console console{in, out, err, true, false};
    const Console named{.in = in, .out = out, .err = err, .colour = false, .progress = true};
    const std::array version{"bough", "--version"};
    expect(&console.out == &out && &console.err == &err && console.colour && !console.progress);
    expect(run_command_line({"view", "fleet"}, program, named) == 0 && title == "fleet");
    expect(run_command_line(2, version.data()) == 0 && run_command_line(1, version.data(), program) == 2);
}

}  // namespace released

int main() {
    using namespace released;
    for (const auto check : {queries, built_queries, files, writers, pages, command_lines}) check();
}
