// Lesson 11: a class hierarchy that cannot take one more requirement, and the same monsters by composition.
#include <iostream>
#include <optional>
#include <string>
#include <vector>

namespace by_inheritance {

// [hierarchy]
struct Monster {
    int health = 100;
    virtual ~Monster() = default;
};

struct Flyer : Monster {
    void crash() { health -= 30; }
};

struct Poisoner : Monster {
    void bite_own_tongue() { health -= 50; }
};

struct Bat : Flyer {};
struct Snake : Poisoner {};
struct Wyvern : Flyer, Poisoner {};  // New this week: it flies, and it is poisonous.
// [hierarchy]

void show() {
    // [wyvern]
    Wyvern wyvern;
    wyvern.crash();
    wyvern.bite_own_tongue();

    const Flyer& in_the_air = wyvern;
    const Poisoner& on_the_ground = wyvern;
    std::cout << "the wyvern has " << in_the_air.health << " health, and " << on_the_ground.health << '\n';
    // [wyvern]
}

}  // namespace by_inheritance

namespace by_composition {

// [components]
struct Wings {
    int speed = 0;
};

struct Venom {
    int damage = 0;
};

struct Monster {  // There is only one class. What a monster can do depends on what it has.
    std::string name;
    int x = 0;
    std::optional<Wings> wings{};
    std::optional<Venom> venom{};
};

void move_all(std::vector<Monster>& monsters) {
    for (Monster& monster : monsters) monster.x += monster.wings ? monster.wings->speed : 1;
}
// [components]

void show() {
    // [potion]
    std::vector<Monster> monsters{{.name = "bat", .wings = Wings{5}},
                                  {.name = "snake", .venom = Venom{20}},
                                  {.name = "wyvern", .wings = Wings{3}, .venom = Venom{40}}};
    move_all(monsters);
    monsters[1].wings = Wings{10};  // The snake drinks the potion.
    move_all(monsters);
    // [potion]

    for (const Monster& monster : monsters)
        std::cout << "the " << monster.name << " is at " << monster.x << '\n';
}

}  // namespace by_composition

int main() {
    by_inheritance::show();
    std::cout << '\n';
    by_composition::show();
}
