// Lesson 5: a type without a handler falls back to its nearest base's; a visitor can keep a result.
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/trace.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <iostream>

// [types]
struct Light : bough::Visitable<Light> {
    int watts = 60;
};

struct SpotLight : bough::Visitable<SpotLight, Light> {  // Derives from Light.
    int motor_watts = 15;
};

struct Laser : bough::Visitable<Laser, SpotLight> {};  // Derives from SpotLight.

struct Curtain : bough::Visitable<Curtain> {};

struct PowerMeter : bough::Visitor<PowerMeter, const Light, const SpotLight> {
    int watts = 0;  // apply returns nothing, so the result gathers here.

    void apply(const Light& light) { watts += light.watts; }
    void apply(const SpotLight& spot) { watts += spot.watts + spot.motor_watts; }
};
// [types]

BOOST_DESCRIBE_STRUCT(Light, (), (watts))
BOOST_DESCRIBE_STRUCT(SpotLight, (Light), (motor_watts))
BOOST_DESCRIBE_STRUCT(Laser, (SpotLight), ())
BOOST_DESCRIBE_STRUCT(Curtain, (), ())

int main() {
    // [calls]
    bough::Scene stage;
    stage.root().create_child("lamp").add<Light>();
    stage.root().create_child("spot").add<SpotLight>();
    stage.root().create_child("laser").add<Laser>();
    stage.root().create_child("curtain").add<Curtain>();

    PowerMeter meter;
    bough::Trace trace{std::cout};
    bough::traverse(stage.root(), meter, {.trace = &trace});  // Visits every node from here down.
    std::cout << "\nthe stage draws " << meter.watts << " W\n";
    // [calls]
}
