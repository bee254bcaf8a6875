#include <bough/bough.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace {

using namespace bough;
using testing::HasSubstr;

Scene with_one_node(const std::string& name) {
    Scene scene;
    scene.root().create_child(name).add<RigidBody>();
    return scene;
}

TEST(Tree, ShowsOnlyChangedFieldsWithAnArrow) {
    const Scene scene = with_one_node("ship");
    scene.at("/ship").add<Velocity>();
    scene.at("/ship").create_child();
    const Snapshot before{scene.root()};
    traverse(scene.root(), GravitySystem{});
    std::ostringstream output;

    print_tree(scene.root(), output, {.before = &before});

    EXPECT_EQ(output.str(),
              "/\n"
              "└── ship\n"
              "    │ RigidBody: mass 100 -> 0, drag 5\n"
              "    │ Velocity: linear (0, 0, 0)\n"
              "    └── (#2)\n");
}

TEST(Tree, ANameCannotSteerTheTerminal) {
    std::ostringstream output;

    print_tree(with_one_node("a\x1b[2J\nb\xc2\x9b").root(), output);

    EXPECT_THAT(output.str(), HasSubstr(R"(a\x1b[2J\nb\x9b)"));
}

TEST(Dot, ANameStaysText) {
    std::ostringstream output;

    write_dot(with_one_node(R"("]; x -> y \N &lt;)").root(), output);

    EXPECT_THAT(output.str(), HasSubstr(R"(n1 [label="\"]; x -> y \\N &amp;lt;\nRigidBody"])"));
    EXPECT_THAT(output.str(), HasSubstr("n0 -> n1\n"));
}

TEST(Mermaid, ANameStaysText) {
    std::ostringstream output;

    write_mermaid(with_one_node("\"]<b>%%").root(), output);

    EXPECT_EQ(
        output.str(),
        "flowchart TD\n    n0[\"/\"]\n    n1[\"#34;#93;#60;b#62;#37;#37;<br>RigidBody\"]\n    n0 --> n1\n");
}

TEST(Mermaid, WarnsOnceOfADiagramThatIsTooLargeToBeDrawn) {
    const Scene scene;
    std::vector<std::string> warnings;
    const SaveOptions options{[&](const std::string& message) { warnings.push_back(message); }};
    std::ostringstream output;
    for (int i = 0; i < 500; ++i) scene.root().create_child(std::string(40, 'n')).add<RigidBody>();
    write_mermaid(scene.root(), output, options);
    EXPECT_THAT(warnings, testing::IsEmpty());

    scene.root().create_child();
    write_mermaid(scene.root(), output, options);
    Trace trace = trace_to(output, TraceFormat::mermaid, options);
    traverse(scene.root(), GravitySystem{}, {.trace = &trace});

    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("500 edges"),
                                               testing::HasSubstr("50,000 characters")));
}

}  // namespace
