#include "support/both_paths.hpp"
#include "support/errors.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/scene_freeze.hpp>
#include <bough/scenegraph/script_system.hpp>
#include <bough/scenegraph/script_type.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace {

using namespace bough;
using reflection::script_type;
using reflection::type_of;
using reflection::TypeInfo;
using support::error_from;
using testing::HasSubstr;
using Filter = ScriptClass::Term::Filter;

class Logger final : public ScriptSystem {
public:
    using ScriptSystem::ScriptSystem;

    std::string log;

private:
    void apply(std::size_t handler, const TypeInfo& type, void* /*component*/, const AnyRef& stored,
               Visit& at) override {
        log += std::to_string(handler) + type.name + (stored ? '@' + at.node().name() : "") + ' ';
    }
    void process_entity(std::span<const AnyRef> components, Visit& at) override {
        log += at.node().name() + (components.back() ? "+ " : "- ");
        components.front().mark_written();
    }
    void enter(Visit& at) override { log += at.node().name() == "a" ? "(" : ""; }
    void leave(Visit& at) override { log += at.node().name() == "a" ? ")" : ""; }
};

class Scripts : public support::BothPaths {
protected:
    Scripts() { scene.registry().replace(*crate, "Crate"); }

    static FieldSpec stored_as(const char* name, const TypeInfo& type) {
        FieldSpec field{name, ""};
        field.storage = &type;
        return field;
    }

    std::shared_ptr<const TypeInfo> crate = script_type(
        "Crate", {{"label", "string"}}, {.base = &type_of<RigidBody>(), .set_defaults = [](void* value) {
                                             static_cast<RigidBody*>(value)->drag = 7;
                                         }});
    Node a = root.create_child("a");
    Node b = root.create_child("b");
};
RUN_ON_BOTH_PATHS(Scripts);

TEST_P(Scripts, ATypeFallsBackToItsCompiledBase) {
    const AnyRef stored = add_component(a, "Crate").set("label", "tea");

    traverse(root, GravitySystem{});

    EXPECT_TRUE(derives_from(*crate, type_of<RigidBody>()));
    EXPECT_EQ(stored.get<float>("mass"), 0);
    EXPECT_EQ(stored.get<float>("drag"), 7);
    EXPECT_EQ(get_component(clone(a, root), "Crate").get<std::string>("label"), "tea");
}

TEST_P(Scripts, ASaveDeclaresATypeOnceItIsUsedAndAnOlderOneKeepsTheDefaults) {
    std::ostringstream unused, used;
    std::istringstream older{
        R"({"bough": 1, "types": {"Crate": {"mass": "f32"}}, "nodes": [{"components": {"Crate": {"mass": 2}}}]})"};

    save(root, unused);
    const Node loaded = load(older, root).at(0);
    save(root, used);

    EXPECT_THAT(unused.str(), testing::Not(HasSubstr("Crate")));
    EXPECT_THAT(used.str(), HasSubstr(R"("Crate": {"mass": "f32", "drag": "f32", "label": "string"})"));
    EXPECT_EQ(find_component(loaded, *crate).get<float>("drag"), 7);
}

TEST_P(Scripts, AFieldMayBeOfAnyCompiledTypeThoughNoFileCanDeclareThat) {
    const auto bag = script_type("Bag", {stored_as("items", type_of<std::vector<int>>())});
    scene.registry().replace(*bag, "Bag");
    add_component(a, "Bag").set("items", std::vector{1, 2});
    std::stringstream file;

    save(root, file);
    Scene again{scene.registry()};
    load(file, again.root());

    EXPECT_THAT(file.str(), testing::Not(HasSubstr("types")));
    EXPECT_EQ(get_component(again.at("/a"), "Bag").get<std::vector<int>>("items"), (std::vector{1, 2}));
    EXPECT_THAT(
        error_from([] { return script_type("Twice", {{"mass", "f32"}}, {.base = &type_of<RigidBody>()}); }),
        HasSubstr("has a field \"mass\" already"));
}

TEST_P(Scripts, AHandWrittenAcceptIsCalled) {
    const auto twice = [](const AnyRef& component, System& system) {
        for (int i = 0; i < 2; ++i)
            dispatch_erased(system, component.type_info(), component.data(), reflection::Hops::second);
    };
    const auto echo = script_type("Echo", {{"n", "i32"}}, {.accept = twice});
    build_component(a, *echo, [](void* /*value*/) {});
    Logger logger{{.name = "Logger", .handlers = {{echo.get(), "hear"}}}};

    traverse(root, logger);

    EXPECT_EQ(logger.log, "0Echo@a 0Echo@a ");
}

TEST_P(Scripts, AVisitorGoesByTheLanguagesBasesThenByThoseOfCpp) {
    const auto bases_of = [](const TypeInfo& type) {
        return type.key == type_of<Light>().key ? std::vector{type_of<RigidBody>().key}
                                                : std::vector<reflection::TypeKey>{};
    };
    Logger logger{{.name = "Logger",
                   .handlers = {{&type_of<RigidBody>(), "weigh"}, {nullptr, "rest"}},
                   .enters = true,
                   .leaves = true,
                   .bases_of = bases_of}};
    add_component(a, "Crate");
    b.add<Light>();
    b.add<Force>();
    RigidBody lone;

    traverse(root, logger);
    lone.accept(logger);

    EXPECT_EQ(logger.log, "(0Crate@a )0Light@b 1Force@b 0RigidBody ");
    EXPECT_EQ(DispatchMatrix(scene.registry(), {&logger}).at("Crate", "Logger").hop_two,
              "Logger::weigh(RigidBody&)");
}

TEST_P(Scripts, AnEntitySystemDoesNotSeeItsOwnWrites) {
    const std::vector<ScriptClass::Term> terms{{&type_of<Force>(), Filter::changed},
                                               {&type_of<Light>(), Filter::optional}};
    Logger logger{{.name = "Logger", .handlers = {{nullptr, "process"}}, .terms = terms}};
    a.add<Force>();
    b.add<Force>();
    b.add<Light>();

    traverse(root, logger);
    traverse(root, logger);
    a.get<Force>().mark_written();
    traverse(root, logger);

    EXPECT_EQ(logger.log, "a- b+ a- ");
    EXPECT_THAT(
        error_from([&] { return Logger{{.name = "Idle", .handlers = {{}}, .terms = {terms[1]}}}.log; }),
        HasSubstr("a node has to have"));
}

TEST(MovingOut, LeavesTheOldValuesInMemoryOfTheirOwn) {
    for (const bool by_kind : {false, true}) {
        Scene scene;
        std::vector<Ref<Velocity>> speeds;
        for (int i = 0; i < 3000; ++i) {
            const Node node = scene.root().create_child();
            speeds.push_back(node.add<Velocity>(glm::vec3{static_cast<float>(i)}));
            if (i % 2 == 0) node.add<Transform>();
            if (i == 2900 && by_kind) scene.pack<Transform, Velocity>();
            if (i == 2900) scene.each<Transform, Velocity>([](Transform&, Velocity&) {});
        }
        const std::array old{&speeds[5]->linear.x, &speeds[2999]->linear.x};

        SceneFreeze frozen{scene};
        const std::shared_ptr<void> memory = columnar::SceneView{scene}.column<Velocity>().move_out();
        frozen.thaw();

        for (std::size_t i = 0; i < speeds.size(); ++i) ASSERT_EQ(std::exchange(speeds[i]->linear.x, -1), i);
        scene = Scene{};
        EXPECT_EQ(*old[0] + *old[1], 5 + 2999);
    }
}

TEST(BulkAdding, GivesEachNewNodeACopy) {
    Scene scene;
    RigidBody body{3};

    SubtreeBuilder::build(scene.root(), [&](SubtreeBuilder& builder) {
        const std::vector<Node> nodes = builder.create_many(3, {});
        auto* copies = static_cast<RigidBody*>(builder.add_to_many(nodes, type_of<RigidBody>(), &body));
        std::span{copies, nodes.size()}.back().mass = 4;
        EXPECT_THROW(builder.add_to_many(std::span{nodes}.first(1), type_of<RigidBody>(), &body), Error);
    });

    EXPECT_EQ(scene.root().children().front().get<RigidBody>()->mass, 3);
    EXPECT_EQ(scene.root().children().back().get<RigidBody>()->mass, 4);
}

}  // namespace
