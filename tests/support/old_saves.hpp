// Types that have had other names and other fields.
#pragma once

#include <bough/bough.hpp>

#include <variant>

namespace old_saves {

struct Sword {
    float reach = 1;
};
BOOST_DESCRIBE_STRUCT(Sword, (), (reach))

struct Knight {
    float health = 1;
    std::uint64_t seed = 0;
    glm::vec2 home{};
    std::vector<std::variant<int, Sword>> arms;
    bough::Ref<bough::RigidBody> horse;
    std::shared_ptr<const int> rank;
};
BOOST_DESCRIBE_STRUCT(Knight, (), (health, seed, home, arms, horse, rank))

struct Paladin : Knight {
    int faith = 0;
};
BOOST_DESCRIBE_STRUCT(Paladin, (Knight), (faith))

struct Squire {};

}  // namespace old_saves

template <>
struct bough::SaveTraits<old_saves::Sword> {
    static constexpr std::array former_names{"Blade"};
    static constexpr int version = 2;

    static void upgrade(ToVersion<2> /*step*/, SavedValue& sword) {
        sword["reach"] = sword.at("reach").as<float>() / 100;
    }
};

template <>
struct bough::SaveTraits<old_saves::Knight> {
    static constexpr std::array former_names{"Hero", "Player"};
    static constexpr std::array former_fields{FormerField{"hp", "health"}, FormerField{"hit_points", "hp"}};
    static constexpr int version = 3;

    static void upgrade(ToVersion<2> /*step*/, SavedValue& knight) {
        knight["health"] = knight.at("health").as<float>() / 100;
        knight.erase("mood");
    }
    static void upgrade(ToVersion<3> /*step*/, SavedValue& knight) {
        if (knight.has("x")) knight["home"] = SavedValue::list({knight.take("x"), knight.take("y")});
    }
};

template <>
struct bough::SaveTraits<old_saves::Squire> {
    static constexpr std::array former_names{"Player"};
};
