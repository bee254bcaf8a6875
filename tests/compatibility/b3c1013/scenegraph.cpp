// The functions and classes of bough::framework and bough::scenegraph.
#include <bough/framework/any_component.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/limits.hpp>
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/clone.hpp>
#include <bough/scenegraph/delete_buffer.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/scenegraph/dispatch_matrix.hpp>
#include <bough/scenegraph/entity_class.hpp>
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/fixed_step.hpp>
#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/named_events.hpp>
#include <bough/scenegraph/observers.hpp>
#include <bough/scenegraph/one_frame.hpp>
#include <bough/scenegraph/relations.hpp>
#include <bough/scenegraph/runtime_types.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/system_manager.hpp>
#include <bough/scenegraph/table.hpp>
#include <bough/scenegraph/trace.hpp>
#include <bough/scenegraph/traverse.hpp>
#include <bough/scenegraph/typed_events.hpp>
#include <bough/scenegraph/visitor.hpp>

#include "expect.hpp"

#include <ranges>
#include <unordered_set>

namespace released {

using namespace bough;

struct Fuel : Visitable<Fuel> {
    float litres = 10;
    Fuel() = default;
    explicit Fuel(float amount) : litres{amount} {}
};
BOOST_DESCRIBE_STRUCT(Fuel, (), (litres))

struct Diesel : Visitable<Diesel, Fuel> {
    using Visitable::Visitable;
};

struct ByHand : Component {
    void accept(System& system) override { system.visit(*this); }
};

struct Health {
    int points = 0;
};
BOOST_DESCRIBE_STRUCT(Health, (), (points))

struct Flag {};
struct Player : EntityClass<Health, Flag> {};

struct Burn : Visitor<Burn, Fuel> {
    using Visitor::Visitor;
    static constexpr bool independent = true;
    void apply(Fuel& fuel) const { fuel.litres -= 1; }
};

struct Heal : EntitySystem<Heal, Health, With<Flag>, Without<Fuel>, Optional<const Diesel>> {
    using EntitySystem::EntitySystem;
    void process_entity(Health& health, const Diesel* diesel) const { health.points += diesel ? 2 : 1; }
};

struct Clock : FrameSystem<Clock> {
    using FrameSystem::FrameSystem;
    std::string log;
    void on_start(Scene& /*scene*/) override { log += '<'; }
    void on_update(Scene& /*scene*/, float /*dt*/) override { log += '.'; }
    void on_stop(Scene& /*scene*/) override { log += '>'; }
};

struct Listen : Visitor<Listen, const Fuel> {
    void apply(const Fuel& /*fuel*/, Visit& at) {
        const Event* event = at.event();
        if (event == nullptr) return;
        ++*std::any_cast<int*>(event->value);
        at.stop();
    }
};

void errors_and_limits() {
    static_assert(std::is_convertible_v<Error*, std::runtime_error*>);
    expect(std::string{Error{"text"}.what()} == "text" &&
           contains(Error{std::string{"text"}}.what(), "text"));
    std::string refusal;
    try {
        Limits{.json_depth = 1'000'000'000}.check();
    } catch (const Error& error) {
        refusal = error.what();
    }
    expect(contains(refusal, "json_depth"));
}

void registries() {
    Registry first;
    first.add<Fuel>("Petrol");
    first.add<Health>();
    first.add_system<Burn>("burn");
    const Registry second{first};
    Registry registry;
    registry = second;

    const std::unique_ptr<System> system = registry.make_system("burn");
    const std::optional<Registry::Entry> found = registry.find("Petrol");
    const std::vector<Registry::Entry> all = registry.find_all("Petrol");
    const std::vector<Registry::Entry> entries = registry.entries();
    expect(system->name() == "burn" && system->type() == "Burn" && system->id() == "type:Burn");
    expect(found == all.at(0) && all.at(0) == entries.at(0));

    Scene scene{registry};
    scene.registry().add<Flag>();
    expect(std::as_const(scene).registry().find("Flag").has_value());
}

void nodes() {
    Scene first;
    const Node a = first.root().create_child("a");
    Scene second{std::move(first)};
    Scene scene;
    scene = std::move(second);
    const Node root = scene.root();
    const Node b = root.create_child();
    b.set_name("b");
    b.set_id("bee");
    const std::string& name = b.name();
    expect(!Node{} && a.alive() && static_cast<bool>(a) && a != b && !a.doomed() && &a.scene() == &scene);
    expect(name == "b" && b.id() == "bee" && b.path() == "/b" && to_string(b) == "/b" && scene.size() == 2);
    expect(scene.find("/b") == b && scene.at("/b") == b && scene.find_id("bee") == b && root.find("b") == b);
    expect(a.parent() == root && root.first_child() == a && a.next_sibling() == b);
    expect(std::unordered_set<Node>{a, a, b}.size() == 2 && std::hash<Node>{}(a) != std::hash<Node>{}(b));

    b.move_before(a);
    expect(root.first_child() == b);
    b.move_after(a);
    expect(root.first_child() == a);
    root.sort_children([](Node left, Node right) { return left.name() > right.name(); });
    expect(root.first_child() == b);
    b.set_parent(a);
    expect(root.children().size() == 1 && root.descendants().size() == 2 && b.ancestors().size() == 2);
    b.set_enabled(false);
    expect(!b.enabled() && b.has<Disabled>());
    b.destroy();
    expect(!b);
}

void ranges_and_deletion() {
    const Scene scene;
    const Node a = scene.root().create_child("a");
    const Node b = scene.root().create_child("b");
    const NodeRange range{std::vector{a, b}};
    using Iterator = NodeRange::Iterator;
    static_assert(std::ranges::bidirectional_range<NodeRange> && std::ranges::common_range<NodeRange>);
    static_assert(std::is_same_v<NodeRange::value_type, Node>);
    static_assert(std::is_same_v<Iterator::value_type, Node>);
    static_assert(std::is_same_v<NodeRange::iterator, Iterator>);
    static_assert(std::is_same_v<NodeRange::const_iterator, Iterator>);
    static_assert(std::derived_from<Iterator::iterator_category, std::bidirectional_iterator_tag>);
    static_assert(std::is_same_v<Iterator::difference_type, std::ptrdiff_t>);
    Iterator at;
    at = range.begin();
    Iterator::reference first = *at;
    const Iterator::pointer address = at.operator->();
    expect(first == a && *address == a && at->name() == "a");
    expect(*at++ == a);
    expect(++at == range.end());
    expect(*--at == b);
    expect(*at-- == b);
    expect(NodeRange{}.empty() && range.size() == 2 && range.front() == a && range.back() == b);

    DeleteBuffer buffer;
    buffer.queue(a);
    expect(!buffer.empty());
    buffer.purge();
    destroy_all(range);
    expect(scene.size() == 0);
}

void typed_components() {
    const Scene scene;
    const Node node = scene.root().create_child();
    const Ref<Fuel> fuel = node.add<Fuel>(3.0F);
    const Ref<Health> health = node.add(Health{7});
    const Ref<const Fuel> read_only = fuel;
    fuel.set_name("tank");
    fuel.set_id("t1");
    expect(!Ref<Fuel>{} && static_cast<bool>(fuel) && fuel == node.get<Fuel>() && fuel.node() == node);
    expect(read_only->litres == 3 && (*health).points == 7 && !node.try_get<Flag>() && node.has<Fuel>());
    expect(fuel.type() == "Fuel" && fuel.name() == "tank" && fuel.id() == "t1");

    scene.pack<Fuel, Health>();
    scene.each<Fuel, const Health>([](Fuel& tank, const Health& /*health*/) { tank.litres = 4; });
    scene.each<Fuel, Without<Flag>>([](Node /*node*/, Fuel& tank) { tank.litres *= 2; });
    expect(fuel->litres == 8 && node.remove<Fuel>() && !fuel);

    expect(!scene.try_resource<Health>());
    const Ref<Health> resource = scene.add_resource<Health>(5);
    expect(scene.resource<Health>() == resource);
}

void components_by_name() {
    struct Inspect : Visitor<Inspect, AnyComponent> {
        void apply(AnyComponent& any) const {
            const std::vector<Field> fields = any.fields();
            const Fuel* fuel = any.as<Fuel>();
            if (any.type() == "Fuel" && fuel != nullptr)
                any.set(fields.at(0).name, any.get<float>("litres") + 1);
        }
    };
    Scene scene;
    const FieldSpec label{"label", "string"};
    const FieldSpec engine{"engine", {{"power", "f32"}, {"on", "bool"}}};
    define_component(scene.registry(), "Ship", {label, engine});
    define_component(scene.registry(), "Tag");
    const Node node = scene.root().create_child();
    const AnyRef ship = add_component(node, "Ship");
    ship.set("engine.power", 2).set("label", "swift").set("engine.on", true);
    ship.set_name("hull");
    ship.set_id("h1");
    const std::vector<AnyRef> all = components_of(node);
    const std::vector<Field> fields = ship.fields();
    expect(!AnyRef{} && static_cast<bool>(ship) && ship == get_component(node, "Ship") && all.size() == 1);
    expect(ship.get<float>("engine.power") == 2 && fields.at(0).name == "label" && ship.node() == node);
    expect(ship.type() == "Ship" && ship.name() == "hull" && ship.id() == "h1");
    expect(!try_get_component(node, "Tag") && remove_component(node, "Ship"));

    const Ref<Fuel> fuel = node.add<Fuel>();
    Inspect inspect;
    get_component(node, "Fuel").accept(inspect);
    expect(fuel->litres == 11);
}

void visits() {
    struct Walk : Visitor<Walk, const Fuel, ByHand> {
        std::string log;
        void enter(Visit& /*at*/) { log += '('; }
        void leave(Visit& /*at*/) { log += ')'; }
        void apply(ByHand& /*component*/) { log += "by hand"; }
        void apply(const Fuel& /*fuel*/, Visit& at) {
            if (at.dt() == 2) log += at.node().name() + std::to_string(at.depth());
            at.prune();
        }
    };
    struct Watch : EntitySystem<Watch, Changed<const Health>> {
        int seen = 0;
        void process_entity(const Health& /*health*/, Visit& /*at*/) { ++seen; }
    };
    const Scene scene;
    const Node node = scene.root().create_child("n");
    node.create_child("pruned");
    const Ref<Diesel> diesel = node.add<Diesel>(9.0F);
    Walk walk;
    traverse(scene.root(), walk, Options{.order = Order::post, .dt = 2}.with_order(Order::pre));
    const std::unique_ptr<Component> by_hand = std::make_unique<ByHand>();
    by_hand->accept(walk);
    expect(walk.log == "((n1))by hand");

    Burn burn{"name", "type", "id"};
    System& system = burn;
    traverse(node, burn);
    traverse(node, Burn{});
    traverse(node, Burn{"name"}, {});
    burn.run(node, {});
    system.run(node, {});
    node.accept(burn);
    diesel->accept(burn);
    expect(diesel->litres == 2 && burn.name() == "name" && burn.type() == "type" && burn.id() == "id");

    const Node player = spawn<Player>(scene.root());
    Watch watch;
    Heal{"name", "type", "id"}.run(player, {});
    traverse(player, Heal{"name"});
    traverse(player, watch);
    traverse(player, watch);
    expect(player.get<const Health>()->points == 2 && watch.seen == 1);
}

void copies_and_classes() {
    static_assert(std::is_same_v<Player::Components, boost::mp11::mp_list<Health, Flag>>);
    const Scene scene;
    const Node root = scene.root();
    const Node ann = spawn<Player>(root, "ann", Health{1});
    ann.create_child("hat");
    const std::vector<Node> crowd = spawn_many<Player>(
        root, 2,
        [](std::size_t index, Health& health, Flag& /*flag*/) { health.points = static_cast<int>(index); });
    const Override<Health> hat{.path = "hat", .component = {5}};
    const Node bob = instantiate(ann, root, "bob", Fuel{}, Override{"hat", Health{4}}, hat);
    expect(clone(ann, root).name() == "ann" &&
           bob.find(hat.path).get<Health>()->points == hat.component.points);
    expect(crowd.size() == 2 && entities_of<Player>(scene).size() == 5);
    expect(entities_with<Flag, Without<Fuel>>(scene).size() == 4);
}

struct DockedTo {
    static constexpr bool exclusive = true;
    static constexpr bool symmetric = true;
};

void relations() {
    Scene scene;
    const Node a = scene.root().create_child();
    const Node b = scene.root().create_child();
    const RelationOptions both{.exclusive = true, .symmetric = true};
    define_relation(scene.registry(), "Likes");
    define_relation(scene.registry(), "Weds", both);
    const std::string& name = define_relation<DockedTo>(scene.registry());
    relate(a, "Likes", b);
    relate<DockedTo>(a, b);
    expect(name == "DockedTo" && both != RelationOptions{});
    expect(related(a, "Likes", b) && targets(a, "Likes").front() == b && sources(b, "Likes").front() == a);
    expect(related<DockedTo>(b, a) && targets<DockedTo>(a).front() == b && sources<DockedTo>(b).front() == a);
    expect(unrelate(a, "Likes", b) && unrelate<DockedTo>(a, b));
}

void observers() {
    std::string log;
    const Scene scene;
    Connection added;
    added = on_add<Fuel>(scene, [&](Node /*node*/, Fuel& /*fuel*/) { log += '+'; });
    Connection removed =
        on_remove<const Fuel>(scene, [&](Node /*node*/, const Fuel& /*fuel*/) { log += '-'; });
    const Connection kept{std::move(removed)};
    const Connection moved = on_reparent(scene, [&](Node /*node*/, Node /*old_parent*/) { log += '>'; });
    on_destroy(scene, [&](Node /*node*/) { log += 'x'; }).release();

    const Node node = scene.root().create_child();
    node.add<Fuel>();
    node.remove<Fuel>();
    node.set_parent(scene.root().create_child());
    node.destroy();
    added.disconnect();
    expect(log == "+->x" && kept.connected() && !added.connected());
}

void events() {
    const Scene scene;
    const Node node = scene.root().create_child();
    const Ref<Fuel> fuel = node.add<Fuel>();
    int heard = 0;
    const Event ping{"ping", &heard};
    Listen listen;
    SystemManager systems{scene};
    systems.add<Listen>();
    systems.start();
    subscribe(fuel, "ping");
    send(scene, listen, ping);
    send(scene, Listen{}, ping);
    systems.send(ping);
    expect(heard == 3 && node.has<Subscriptions>());
    unsubscribe(fuel, "ping");
    send(scene, listen, ping);
    expect(bubble(node, listen, ping) == node && bubble(node, Listen{}, ping) == node);
    node.accept(listen, ping);
    fuel->accept(listen, ping);
    expect(heard == 7);

    EventReader<int> reader;
    reader.listen(scene);
    publish(scene, 4);
    retire_events(scene);
    expect(reader.read(scene) == std::vector{4});
}

void frames() {
    Scene scene;
    scene.registry().add_system<Heal>("heal");
    const Node spark = scene.root().create_child().add<OneFrame>().node();
    SystemManager systems{scene.root()};
    auto& clock = systems.add<Clock>(Schedule{.priority = 1});
    const System& owned = systems.add(std::unique_ptr<System>{std::make_unique<Burn>("a")}, {.after = {"b"}});
    const Burn& moved = systems.add(Burn{"b"}, {});
    const System& made = systems.add("heal", {});
    systems.add(std::unique_ptr<System>{std::make_unique<Burn>("c")});
    systems.add(Clock{"name", "type", "id"});
    systems.set_enabled("a", false);
    systems.start();
    const std::vector<System*> order = systems.systems();
    expect(systems.find("a") == &owned && &systems.at("b") == &moved && systems.find<Heal>() == &made);
    expect(order.at(0) == &clock && !systems.enabled("a") && systems.running());

    systems.update(0.5F);
    systems.update(Options{.dt = 0.5F});
    FixedStep pace{0.5, 2};
    expect(pace.advance(systems, 0.75) == 1 && pace.dt() == 0.5F && pace.alpha() == 0.5F);
    expect(FixedStep{0.25}.advance(0.5) == 2);
    systems.stop();
    const std::vector<SystemTiming> timings = systems.timings();
    clock.run(scene.root(), {});
    expect(clock.log == "<...>" && systems.frame() == 3 && timings.at(0).frames == 3 && !spark);

    SystemManager others{scene};
    System& heal = others.add("heal");
    heal.on_start(scene);
    heal.on_update(scene, 1);
    heal.on_stop(scene);
    expect(heal.name() == "heal");
}

void traces() {
    const Scene scene;
    const Ref<Fuel> fuel = scene.root().add<Fuel>();
    Burn burn;
    std::ostringstream output;
    int heard = 0;
    Trace kept;
    Trace shown{output};
    Trace handed{[&](const TraceStep& /*step*/) { ++heard; }};
    kept.accept(*fuel, burn);
    for (Trace* trace : {&shown, &handed}) traverse(scene.root(), burn, {.trace = trace});
    const std::vector<TraceStep>& steps = kept.steps();
    expect(effects_of(steps.at(0)) == std::vector<std::string>{"litres 10 -> 9"} && heard > 0);
    for (const std::string& text : {output.str(), printed(steps.at(0)), printed(kept)})
        expect(contains(text, "Fuel::accept"));
}

void matrices_and_tables() {
    Registry registry;
    registry.add<Fuel>();
    registry.add_system<Burn>("burn");
    const Heal heal;
    const DispatchMatrix matrix{registry};
    const DispatchMatrix::Cell& cell = matrix.at("Fuel", "burn");
    expect(matrix.components() == std::vector<std::string>{"Fuel"} && matrix.systems().at(0) == "burn");
    expect(cell.text() == "handled" && contains(printed(matrix), "handled"));
    expect(DispatchMatrix{registry, {&heal}}.at(0, 0).dispatch == Dispatch::skipped);

    static_assert(
        std::is_same_v<Value,
                       std::variant<std::monostate, bool, std::int64_t, float, double, std::string, Node>>);
    static_assert(std::is_same_v<Table::RowReader, std::function<void(std::span<const Value>)>>);
    expect(to_text(Value{0.5}) == "0.5");
}

}  // namespace released

int main() {
    using namespace released;
    for (const auto check :
         {errors_and_limits, registries, nodes, ranges_and_deletion, typed_components, components_by_name,
          visits, copies_and_classes, relations, observers, events, frames, traces, matrices_and_tables})
        check();
}
