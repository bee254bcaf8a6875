// How exercise 11 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

int speed_of(const Monster& monster) { return monster.wings ? monster.wings->speed : 0; }

int points_after_bite(const Monster& biter, Monster bitten) {
    bite(biter, bitten);
    return bitten.health.points;
}

void check_theft(Report& report) {
    const int speed = report.pick(5, 1, 50);
    Monster snake{.venom = Venom{20}};
    Monster bat{.wings = Wings{speed}};

    steal_wings(snake, bat);
    report.expect(text("the snake has the bat's wings, of speed ", speed), speed_of(snake), speed);
    report.expect("the snake is still poisonous", snake.venom.has_value(), true);
    report.expect("the bat has lost its wings", !bat.wings, true);
    steal_wings(snake, bat);
    report.expect("a second theft finds nothing, and costs the snake nothing", speed_of(snake), speed);
}

void check_bite(Report& report) {
    const int damage = report.pick(20, 1, 90);
    const Monster rat{};
    const Monster snake{.venom = Venom{damage}};
    const Monster bat{.wings = Wings{5}};
    const Monster wyvern{.wings = Wings{3}, .venom = Venom{damage}};

    report.expect("a rat bites a snake", points_after_bite(rat, snake), 99);
    report.expect(text("a snake with venom ", damage, " bites a rat"), points_after_bite(snake, rat),
                  99 - damage);
    report.expect("a snake cannot reach a bat", points_after_bite(snake, bat), 100);
    report.expect("a wyvern can", points_after_bite(wyvern, bat), 99 - damage);
}

void check_regeneration(Report& report) {
    const int rate = report.pick(7, 2, 20);
    const int most = report.pick(80, 60, 200);
    std::vector<Monster> monsters{
        {.health = {10, most}}, {.health = {10, most}}, {.health = {most - 1, most}}};
    make_regenerating(monsters[0], rate);
    make_regenerating(monsters[2], rate + 1);

    regenerate(monsters);
    regenerate(monsters);
    report.expect(text("a troll gains ", rate, " points twice"), monsters[0].health.points, 10 + 2 * rate);
    report.expect("a rat gains none", monsters[1].health.points, 10);
    report.expect(text("a troll stops at its most, ", most), monsters[2].health.points, most);
}

std::vector<Part> parts() {
    return {{"steal_wings", 1, check_theft}, {"bite", 1, check_bite}, {"regenerate", 2, check_regeneration}};
}

}  // namespace checking
