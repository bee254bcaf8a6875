#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <any>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>

namespace {

using namespace bough;
using support::append;
using support::error_from;

struct Animal : Visitable<Animal> {
    std::string label = "animal";
};
struct Dog : Visitable<Dog, Animal> {};
struct Puppy : Visitable<Puppy, Dog> {};
struct Cat : Visitable<Cat, Animal> {};

struct Boat {
    std::string label = "boat";
};
struct Car {
    std::string label = "car";
};
struct Amphibian : Boat, Car {};
struct Smuggler : private Boat {};
struct Ferry : Visitable<Ferry>, Boat {};

struct Left : virtual Boat {
    int left = 1;
};
struct Right : virtual Boat {
    int right = 2;
};
struct Diamond : Car, Left, Right {};

/// Counts the calls to its `accept`.
struct Textbook : Component {
    int accepted = 0;

    using Component::accept;
    void accept(System& system) override {
        ++accepted;
        system.visit(*this);
    }
};

struct Kennel : Component {
    Dog dog;
    Cat cat;

    void accept(System& system) override {
        dog.accept(system);
        cat.accept(system);
    }
};

struct Fuel {
    float litres = 0;
    std::string grade;
};
BOOST_DESCRIBE_STRUCT(Fuel, (), (litres, grade))

/// One of a Logger's handlers.
template <class Self, class T>
struct Handles {
    void apply(T& component) { static_cast<Self&>(*this).record(component); }
};

/// Logs the type that each call arrives as, and its label if it has one.
template <class... Ts>
struct Logger : Visitor<Logger<Ts...>, Ts...>, Handles<Logger<Ts...>, Ts>... {
    std::string log;

    using Handles<Logger, Ts>::apply...;

    template <class T>
    void record(T& component) {
        if constexpr (std::is_same_v<T, AnyComponent>) {
            append(log, "any:" + component.type());
        } else if constexpr (requires { component.label; }) {
            append(log, reflection::type_of<T>().name + ":" + component.label);
        } else {
            append(log, reflection::type_of<T>().name);
        }
    }
};

/// Hands each T to a function.
template <class T>
struct Calls : Visitor<Calls<T>, T> {
    std::function<void(T&, Visit&)> function;

    explicit Calls(std::function<void(T&, Visit&)> to_call) : function{std::move(to_call)} {}
    void apply(T& component, Visit& at) { function(component, at); }
};

class Dispatch : public support::BothPaths {
protected:
    template <class... Ts>
    std::string calls() {
        Logger<Ts...> logger;
        traverse(root, logger);
        return logger.log;
    }

    Node node = root.create_child("node");
};
RUN_ON_BOTH_PATHS(Dispatch);

TEST_P(Dispatch, PrefersATypesOwnHandlerToItsBases) {
    node.add<Dog>();

    EXPECT_EQ((calls<Animal, Dog>()), "Dog:animal");
}

TEST_P(Dispatch, FallsBackToTheNearestBaseHoweverTheyAreListed) {
    node.add<Puppy>();

    EXPECT_EQ((calls<Component, Animal, Dog>()), "Dog:animal");
    EXPECT_EQ((calls<Dog, Animal, Component>()), "Dog:animal");
}

TEST_P(Dispatch, SkipsATypeThatHasNoHandler) {
    node.add<Animal>();
    node.add<Cat>();

    EXPECT_EQ(calls<Dog>(), "");
}

TEST_P(Dispatch, GivesATieToTheFirstHandlerListed) {
    node.add<Amphibian>();

    EXPECT_EQ((calls<Boat, Car>()), "Boat:boat");
    EXPECT_EQ((calls<Car, Boat>()), "Car:car");
}

TEST_P(Dispatch, FindsAPlainBaseOfAComponent) {
    node.add<Ferry>()->label = "ferry";

    EXPECT_EQ(calls<Boat>(), "Boat:ferry");
}

TEST_P(Dispatch, DoesNotCountVisitableAsAStep) {
    node.add<Ferry>();

    EXPECT_EQ((calls<Component, Boat>()), "Component");
}

TEST_P(Dispatch, ReachesAVirtualBaseOnce) {
    static_cast<Boat&>(*node.add<Diamond>()).label = "shared";

    EXPECT_EQ(calls<Boat>(), "Boat:shared");
}

TEST_P(Dispatch, IgnoresAPrivateBase) {
    node.add<Smuggler>();

    EXPECT_EQ(calls<Boat>(), "");
}

TEST_P(Dispatch, ComponentHandlerCatchesAllButPlainStructs) {
    node.add<Puppy>();
    node.add<Textbook>();
    node.add<Boat>();

    EXPECT_EQ(calls<Component>(), "Component Component");
}

TEST_P(Dispatch, AnyComponentCatchesOnlyWhatNoOtherHandlerTakes) {
    node.add<Puppy>();
    node.add<Textbook>();
    node.add<Boat>();

    EXPECT_EQ((calls<AnyComponent, Animal>()), "any:Boat any:Textbook Animal:animal");
}

TEST_P(Dispatch, VisitsComponentsInTheOrderOfTheHandlers) {
    node.add<Boat>();
    node.add<Car>();
    node.create_child().add<Car>("van");

    EXPECT_EQ((calls<Car, Boat>()), "Car:car Boat:boat Car:van");
}

TEST_P(Dispatch, OrdersTypesThatShareAHandlerByRegisteredName) {
    node.add<Dog>()->label = "dog";
    node.add<Cat>()->label = "cat";
    EXPECT_EQ(calls<Animal>(), "Animal:cat Animal:dog");

    scene.registry().add<Cat>("Tiger");

    EXPECT_EQ(calls<Animal>(), "Animal:dog Animal:cat");
}

TEST_P(Dispatch, CallsAHandWrittenAcceptForEachObject) {
    const auto first = node.add<Textbook>();
    const auto second = node.create_child().add<Textbook>();

    EXPECT_EQ(calls<Textbook>(), "Textbook Textbook");
    EXPECT_EQ(first->accepted, 1);
    EXPECT_EQ(second->accepted, 1);
}

TEST_P(Dispatch, CallsAHandWrittenAcceptEvenWithoutAHandler) {
    const auto textbook = node.add<Textbook>();

    traverse(root, GravitySystem{});

    EXPECT_EQ(textbook->accepted, 1);
}

TEST_P(Dispatch, AHandWrittenAcceptCanForwardToItsPartsOnTheSameNode) {
    node.add<Kennel>();
    std::string log;

    traverse(root, Calls<Animal>{[&](Animal&, Visit& at) { append(log, at.node().name()); }});

    EXPECT_EQ(log, "node node");
}

TEST_P(Dispatch, AnAcceptCalledByAHandlerIsALoneOne) {
    node.add<Cat>();
    Dog stray;
    std::string log;
    Calls<Animal> system{{}};
    system.function = [&](Animal& animal, Visit& at) {
        if (&animal != &stray) stray.accept(system);
        append(log, to_string(at.node()));
    };

    traverse(root, system);

    EXPECT_EQ(log, "null /node");
}

TEST_P(Dispatch, AnyComponentShowsItsDescribedFields) {
    node.add<Fuel>(2.5F, "diesel");
    std::string log;

    traverse(root, Calls<const AnyComponent>{[&](const AnyComponent& any, Visit&) {
                 for (const Field& field : any.fields()) append(log, field.name + ":" + field.type);
                 append(log, any.fields().front().text);
             }});

    EXPECT_EQ(log, "litres:f32 grade:string 2.5");
}

TEST_P(Dispatch, AnyComponentWritesToTheRealComponent) {
    const auto fuel = node.add<Fuel>(2.5F, "diesel");

    traverse(root, Calls<AnyComponent>{
                       [](AnyComponent& any, Visit&) { any.set("litres", any.get<float>("litres") * 2); }});

    EXPECT_EQ(fuel->litres, 5);
}

TEST_P(Dispatch, AnyComponentRefusesAFieldOfAnotherType) {
    node.add<Fuel>();
    Calls<AnyComponent> system{[](AnyComponent& any, Visit&) { any.get<double>("litres"); }};

    EXPECT_EQ(error_from([&] { traverse(root, system); }), "cannot use Fuel.litres as f64: it is f32");
}

TEST_P(Dispatch, NodeAcceptVisitsItsOwnComponentsOnly) {
    node.add<Boat>();
    node.add<Car>();
    node.create_child().add<Car>("van");
    Logger<Car, Boat> logger;

    node.accept(logger);

    EXPECT_EQ(logger.log, "Car:car Boat:boat");
}

TEST_P(Dispatch, AnEventReachesHandlersFromATraversalAndFromANode) {
    node.add<Boat>();
    const Event horn{"horn"};
    std::string log;
    Calls<Boat> system{
        [&](Boat&, Visit& at) { append(log, at.event() != nullptr ? at.event()->name : "none"); }};

    traverse(root, system, {.event = &horn});
    node.accept(system, horn);
    traverse(root, system);

    EXPECT_EQ(log, "horn horn none");
}

TEST(LoneAccept, FindsTheRealTypeThroughABaseReference) {
    Puppy puppy;
    Component& component = puppy;
    Logger<Animal, Puppy> logger;

    component.accept(logger);

    EXPECT_EQ(logger.log, "Puppy:animal");
}

struct Armour : Visitable<Armour> {};
struct Buckler : Visitable<Armour> {};
struct Mail : Armour {};

struct Polish : Visitor<Polish, Armour> {
    int calls = 0;
    void apply(Armour& /*armour*/) { ++calls; }
};

TEST(LoneAccept, RefusesAComponentThatNamesAnotherInItsVisitable) {
    Polish polish;

    // Made by hand, since the cast in Buckler's own accept is undefined.
    Buckler buckler;
    void* address = &buckler;
    const auto visit = [&] { polish.visit(*static_cast<Armour*>(address)); };

    EXPECT_EQ(support::error_from(visit),
              "cannot visit a Buckler: it derives from Visitable<Armour>, but must name itself there, as in "
              "Visitable<Buckler>");
    EXPECT_EQ(polish.calls, 0);
}

TEST(LoneAccept, TakesAComponentThatInheritsItsAcceptForItsBase) {
    Polish polish;

    Mail{}.accept(polish);

    EXPECT_EQ(polish.calls, 1);
}

TEST(LoneAccept, HasNoNodeDepthTimeOrEvent) {
    Scene scene;
    const auto dog = scene.root().create_child().add<Dog>();
    bool nowhere = false;
    Calls<Dog> system{[&](Dog&, Visit& at) {
        nowhere = !at.node() && at.depth() == 0 && at.dt() == 0 && at.event() == nullptr;
    }};

    dog->accept(system);

    EXPECT_TRUE(nowhere);
}

TEST(LoneAccept, IgnoresPruneAndStop) {
    Kennel kennel;
    int calls = 0;
    Calls<Animal> system{[&](Animal&, Visit& at) {
        ++calls;
        at.prune();
        at.stop();
    }};

    kennel.accept(system);

    EXPECT_EQ(calls, 2);
}

TEST(LoneAccept, CarriesAnEventForThatCallOnly) {
    Textbook textbook;
    Dog dog;
    int damage = 0;
    Calls<Component> system{[&](Component&, Visit& at) {
        if (at.event() != nullptr) damage += std::any_cast<int>(at.event()->value);
    }};

    textbook.accept(system, Event{"hit", 3});
    dog.accept(system, Event{"hit", 4});
    dog.accept(system);

    EXPECT_EQ(damage, 7);
}

TEST(LoneAccept, ForgetsTheEventOfAHandlerThatThrew) {
    Dog dog;
    Calls<Dog> system{[](Dog&, Visit& at) {
        if (at.event() != nullptr) throw Error("bitten");
    }};
    const Event poke{"poke"};

    EXPECT_EQ(error_from([&] { dog.accept(system, poke); }), "bitten");
    EXPECT_EQ(error_from([&] { dog.accept(system); }), "no error");
}

}  // namespace
