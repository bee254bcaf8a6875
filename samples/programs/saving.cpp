// One game in three versions of its code. The last opens what the first has saved.
#include <bough/bough.hpp>

#include <chrono>
#include <iostream>
#include <map>
#include <sstream>
#include <variant>

namespace first_release {
// [first]
struct Player {
    int hp = 100;
    std::map<std::string, int> bag;
    std::variant<std::string, bough::Node> goal;
    bough::Ref<bough::RigidBody> carried;
    std::chrono::seconds played{};
};
BOOST_DESCRIBE_STRUCT(Player, (), (hp, bag, goal, carried, played))
// [first]
}  // namespace first_release

namespace second_release {
// [second]
struct Hero {
    int health = 100;
    int lives = 3;
    std::map<std::string, int> bag;
    std::variant<std::string, bough::Node> goal;
    bough::Ref<bough::RigidBody> carried;
    std::chrono::seconds played{};
};
BOOST_DESCRIBE_STRUCT(Hero, (), (health, lives, bag, goal, carried, played))
// [second]
}  // namespace second_release

// [renamed]
template <>
struct bough::SaveTraits<second_release::Hero> {
    static constexpr std::array former_names{"Player"};
    static constexpr std::array former_fields{FormerField{"hp", "health"}};
};
// [renamed]

namespace third_release {
// [third]
struct Hero {
    float health = 1;  // From 0 to 1.
    int lives = 3;
    int gold = 0;
    std::map<std::string, int> bag;
    std::variant<std::string, bough::Node> goal;
    bough::Ref<bough::RigidBody> carried;
};
BOOST_DESCRIBE_STRUCT(Hero, (), (health, lives, gold, bag, goal, carried))
// [third]
}  // namespace third_release

// [upgraded]
template <>
struct bough::SaveTraits<third_release::Hero> {
    static constexpr std::array former_names{"Player"};
    static constexpr std::array former_fields{FormerField{"hp", "health"}};
    static constexpr int version = 2;

    static void upgrade(ToVersion<2> /*step*/, SavedValue& hero) {
        hero["health"] = hero.at("health").as<float>() / 100;
        if (hero.at("bag").has("coin")) hero["gold"] = hero.at("bag").take("coin");
        hero.erase("played");
    }
};
// [upgraded]

// [stand-in]
class Colour {
public:
    explicit Colour(const std::string& hex = "#000000") : rgb_{std::stoul(hex.substr(1), nullptr, 16)} {}

    std::string hex() const {
        return '#' + (std::ostringstream{} << std::hex << (rgb_ | 1 << 24)).str().substr(1);
    }

private:
    unsigned long rgb_;
};

template <>
struct bough::SaveTraits<Colour> {
    static std::string save(const Colour& colour) { return colour.hex(); }
    static Colour load(const std::string& hex) { return Colour{hex}; }
};
// [stand-in]

// [transient]
struct GpuTexture {
    unsigned handle = 0;
};

template <>
struct bough::SaveTraits<GpuTexture> {
    static constexpr bool transient = true;
};

struct Sprite {
    Colour tint;
    GpuTexture texture;
};
BOOST_DESCRIBE_STRUCT(Sprite, (), (tint, texture))
// [transient]

std::string saved(const bough::Scene& scene) {
    std::ostringstream file;
    bough::save(scene.root(), file);
    return file.str();
}

template <class Hero>
bough::Scene loaded(const std::string& save) {
    std::istringstream file{save};
    // [load]
    bough::Scene scene;
    scene.registry().add<Hero>();
    scene.registry().add<Sprite>();
    bough::load(file, scene.root());
    // [load]
    return scene;
}

int main() {
    // [save]
    const bough::Scene scene;
    const auto crate = scene.root().create_child("crate").add<bough::RigidBody>();
    const bough::Node ada = scene.root().create_child("ada");
    ada.add(
        first_release::Player{80, {{"coin", 12}, {"rope", 1}}, "the tower", crate, std::chrono::minutes{2}});
    // [save]
    crate.node().add<Sprite>(Colour{"#ff8800"}, GpuTexture{7});
    const std::string first = saved(scene);
    const std::string second = saved(loaded<second_release::Hero>(first));
    const std::string third = saved(loaded<third_release::Hero>(first));
    std::cout << first << second << third;
    std::cout << "by way of the second: "
              << (saved(loaded<third_release::Hero>(second)) == third ? "the same" : "another") << '\n';
    try {
        loaded<second_release::Hero>(third);
    } catch (const bough::Error& error) {
        std::cout << error.what() << '\n';
    }
}
