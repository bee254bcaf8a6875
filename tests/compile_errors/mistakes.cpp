// Each section is one mistake, and the line after its #if is the sentence that it must get.
// Without any of them the file compiles.
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/make_system.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <atomic>

using bough::Node;

struct Light : bough::Visitable<Light> {
    int watts = 0;
};
struct Torch : bough::Visitable<Torch, Light> {};

#if defined(MISSING_APPLY)
// bough: each type T that a Visitor lists needs a public void apply(T&)
struct Tested : bough::Visitor<Tested, Light> {};

#elif defined(MISSING_UPGRADE)
// bough: a SaveTraits with a version needs static void upgrade(ToVersion<N>, SavedValue&)
struct Flag {};
template <>
struct bough::SaveTraits<Flag> {
    static constexpr int version = 3;
    static void upgrade(ToVersion<3>, SavedValue&) {}
};
struct Tested : bough::Visitor<Tested, Flag> {
    void apply(Flag&) {}
};

#elif defined(SAVE_WITHOUT_LOAD)
// bough: a SaveTraits<T> whose save returns an S needs static T load(S) too
template <>
struct bough::SaveTraits<Light> {
    static int save(const Light& light) { return light.watts; }
};
struct Tested : bough::Visitor<Tested, Light> {
    void apply(Light&) {}
};

#elif defined(ONLY_THE_BASES_APPLY)
// bough: each type T that a Visitor lists needs a public void apply(T&)
struct Tested : bough::Visitor<Tested, Light, Torch> {
    void apply(Light&) {}
};

#elif defined(APPLY_BY_VALUE)
// bough: each type T that a Visitor lists needs a public void apply(T&)
struct Tested : bough::Visitor<Tested, Light> {
    void apply(Light) {}
};

#elif defined(APPLY_WRITES_WHAT_IS_LISTED_CONST)
// bough: each type T that a Visitor lists needs a public void apply(T&)
struct Tested : bough::Visitor<Tested, const Light> {
    void apply(Light&) {}
};

#elif defined(PRIVATE_APPLY)
// bough: each type T that a Visitor lists needs a public void apply(T&)
class Tested : public bough::Visitor<Tested, Light> {
    void apply(Light&) {}
};

#elif defined(TWO_APPLIES)
// bough: a type that a Visitor lists has both apply(T&) and apply(T&, Visit&), so keep one.
struct Tested : bough::Visitor<Tested, Light> {
    void apply(Light&) {}
    void apply(Light&, bough::Visit&) {}
};

#elif defined(ENTER_TAKES_A_NODE)
// bough: this system's enter cannot be called, so declare it in public as void enter(Visit&).
struct Tested : bough::Visitor<Tested> {
    void enter(Node) {}
};

#elif defined(PRIVATE_LEAVE)
// bough: this system's leave cannot be called, so declare it in public as void leave(Visit&).
class Tested : public bough::Visitor<Tested> {
    void leave(bough::Visit&) {}
};

#elif defined(PROCESS_ENTITY_LACKS_A_PARAMETER)
// bough: an EntitySystem needs a public process_entity that takes a reference to each listed type
struct Tested : bough::EntitySystem<Tested, Light, Torch> {
    void process_entity(Light&) {}
};

#else
struct Tested : bough::Visitor<Tested, Light> {
    void apply(Light&) {}
};
#endif

struct Lantern : Light {};

struct Shield : bough::Visitable<Light> {};
struct Beacon : bough::Visitable<Torch, Light> {};

struct Mirror : bough::Component {
#if defined(VISIT_THIS)
    // bough: visit takes the component and not a pointer to it, so write system.visit(*this).
    void accept(bough::System& system) override { system.visit(this); }
#else
    void accept(bough::System& system) override { system.visit(*this); }
#endif
};

struct Counter {
    std::atomic<int> count;
};

void use(Node node) {
    bough::traverse(node, Tested{});
#if defined(INHERITED_ACCEPT)
    // bough: this component inherits another type's accept and would be visited as that type, so derive it
    node.add<Lantern>();
#elif defined(VISITABLE_OF_ANOTHER)
    // bough: the first argument of Visitable must be the class that derives from it, so write Shield :
    node.add<Shield>();
#elif defined(VISITABLE_OF_A_SIBLING)
    // bough: the first argument of Visitable must be the class that derives from it, so write Shield :
    node.add<Beacon>();
#elif defined(NO_SUCH_CONSTRUCTOR)
    // bough: this component derives from Component, so it is no aggregate and needs a constructor
    node.add<Light>(60);
#elif defined(IMMOVABLE_COMPONENT)
    // bough: a component must be movable
    node.add<Counter>();
#elif defined(FUNCTION_TAKES_THE_TIME)
    // bough: make_system's function takes components by reference or pointer
    bough::make_system("dim", [](Light& /*light*/, float /*dt*/) {});
#endif
}
