#pragma once

#include <bough/bough.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <unordered_map>

namespace model::game {

/// The component types go by number: plain data, one that owns memory, an over-aligned one, a flag, and then
/// enough others for more kinds than a scene will keep.
constexpr int type_count = 12;

/// What a game does for some frames on end.
enum class Season : std::uint8_t {
    any_order,   ///< Loops that promise no order.
    turnover,    ///< The same, while nodes come and go.
    toggling,    ///< The same, while one type comes and goes.
    tree_order,  ///< Ordered loops, while nodes move.
    still,       ///< One ordered join, and no edit.
    variety,     ///< Loops over every type.
    collapse,    ///< Most nodes go, or come back.
    count,
};

/// How often the storage has been seen to take each step.
struct Milestones {
    int turned_steady = 0;
    int turned_fickle = 0;  ///< By row again, while it came and went.
    int turned_back = 0;    ///< Steady after that.
    int back_to_tree_order = 0;
    int too_many_kinds = 0;
    int rows_closed_up = 0;
    int loops_by_kind = 0;
    int loops_by_kind_with_nodes_off = 0;
    int failures = 0;
};

/// Plays frames long enough for a scene to change its layout by itself, and compares every loop with a plain
/// map of the nodes. Throws a std::logic_error at the first difference.
class Game {
public:
    Game(unsigned seed, std::size_t size, Milestones& milestones);

    void play(Season season, int frames);

private:
    using Values = std::array<std::optional<int>, type_count>;
    using Visits = std::vector<bough::Node>;

    bool one_in(std::size_t chances) { return random_() % chances == 0; }
    bough::Node any_node() { return nodes_[random_() % nodes_.size()]; }

    void frame(Season season);
    void spawn(bough::Node parent, bool varied);
    void put(bough::Node node, int type);
    void take(bough::Node node, int type);
    void destroy_one();
    void move_one();
    void switch_one();

    template <bool Independent, class... Terms>
    void loop();
    template <class... Terms>
    Visits expected_visits(bough::Node from) const;
    void count_if_by_kind(std::initializer_list<bough::reflection::TypeKey> types);
    void compare_handles();
    void watch_layout(Season season);

    std::mt19937 random_;
    std::size_t size_;
    Milestones& milestones_;
    bough::Scene scene_;
    bough::Node level_ = scene_.root().create_child();
    bough::ChangeReader reader_{scene_};
    std::vector<bough::Node> nodes_;
    std::unordered_map<bough::Node, Values> values_;
    std::vector<bough::Node> switched_off_;
    std::vector<std::function<void()>> kept_refs_;
    bool may_edit_in_loops_ = false;

    std::array<bool, type_count> was_steady_{};
    std::array<bool, type_count> was_fickle_{};
    std::size_t rows_ = 0;
};

}  // namespace model::game
