// One of each kind of C++ type that Python may meet.
#include <bough/python/module.hpp>

#include <bough/core.hpp>

#include <map>
#include <set>
#include <variant>

namespace zoo {

enum class Diet : std::uint8_t { plants, meat };
BOOST_DESCRIBE_ENUM(Diet, plants, meat)

struct Animal : bough::Visitable<Animal> {
    std::uint8_t legs = 4;
    Diet diet = Diet::plants;
};
BOOST_DESCRIBE_STRUCT(Animal, (), (legs, diet))

struct Lion : bough::Visitable<Lion, Animal> {
    double roar = 1;
};
BOOST_DESCRIBE_STRUCT(Lion, (), (roar))

struct Pen {
    int from = 0;
    glm::vec2 size{1};
};
BOOST_DESCRIBE_STRUCT(Pen, (), (from, size))

struct Keeper {
    Pen pen;
    std::map<std::string, int> rations;
    std::set<int> keys;
    std::variant<int, std::string> badge;
    std::optional<Pen> spare;
    std::pair<int, bool> shift{};
    std::array<int, 2> doors{};
    std::uint64_t serial = 0;
    bough::Ref<Animal> favourite;
    std::function<void()> whistle;
};
BOOST_DESCRIBE_STRUCT(Keeper, (),
                      (pen, rations, keys, badge, spare, shift, doors, serial, favourite, whistle))

struct Herd : bough::Component {
    std::vector<Animal> members;

    void accept(bough::System& system) override {
        for (Animal& member : members) member.accept(system);
    }
};
BOOST_DESCRIBE_STRUCT(Herd, (), (members))

struct Egg {
    explicit Egg(int given) : days{given} {}
    int days;
};
BOOST_DESCRIBE_STRUCT(Egg, (), (days))

struct Exhibit : bough::EntityClass<Animal, bough::Transform> {};

/// Gives each animal as many more legs as the event says, or one.
struct Evolve : bough::Visitor<Evolve, Animal> {
    void apply(Animal& animal, bough::Visit& at) const {
        animal.legs += at.event() != nullptr ? std::any_cast<int>(at.event()->value) : 1;
    }
};

/// Reads a Python component by its name.
struct Census : bough::FrameSystem<Census> {
    std::int64_t visitors = 0;

    void on_update(bough::Scene& scene, float /*dt*/) override {
        for (const bough::Node node : scene.root().descendants()) {
            if (const bough::AnyRef party = try_get_component(node, "Party"))
                visitors += party.get<std::int64_t>("people");
            if (node.name() == "nest") node.add<Egg>(21);
        }
    }
};
BOOST_DESCRIBE_STRUCT(Census, (), (visitors))

struct Feeds {};

}  // namespace zoo

BOUGH_PYTHON_MODULE(zoo, registry) {
    registry.add<zoo::Lion>();
    registry.add<zoo::Animal>();
    registry.add<zoo::Keeper>();
    registry.add<zoo::Herd>();
    registry.add<zoo::Egg>();
    registry.add<zoo::Exhibit>();
    registry.add<int>("Age");
    registry.add_system<zoo::Evolve>("evolve");
    registry.add_system<zoo::Census>("census");
    bough::define_relation<zoo::Feeds>(registry);
}
