// How exercise 13 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

/// Entity 0 has a Position and no Speed, and entity 1000 the reverse. The others have both, while they last.
void check_move_with(Report& report, int position_count, int speed_count) {
    const int speed = report.pick(3, 1, 50);
    CountedSet<Position> positions;
    CountedSet<Speed> speeds;
    for (int i = 0; i < position_count; ++i) positions.add(static_cast<Entity>(i), {10});
    for (int i = speed_count - 1; i > 0; --i) speeds.add(static_cast<Entity>(i), {speed});
    speeds.add(1000, {speed});

    move_all(positions, speeds);
    const int searches = positions.searches + speeds.searches;
    int moved = 0;
    for (const Position& position : positions.values) moved += position.x - 10;
    const int fewer = position_count < speed_count ? position_count : speed_count;
    const std::string counts = text("with ", position_count, " positions and ", speed_count, " speeds");
    report.expect(counts + ", the distance moved in all", moved, (fewer - 1) * speed);
    report.expect(text(counts, ", its ", searches, " calls of find are at most ", fewer), searches <= fewer,
                  true);
}

void check_move(Report& report) {
    const int many = report.pick(100, 50, 500);
    const int few = report.pick(5, 2, 20);
    check_move_with(report, many, few);
    check_move_with(report, few, many);
}

void check_line_up(Report& report) {
    const auto count = static_cast<Entity>(report.pick(10, 10, 60));
    const auto step = static_cast<Entity>(report.pick(3, 1, 4));
    SparseSet<Position> positions;
    SparseSet<Speed> speeds;
    for (Entity entity = 0; entity < count; ++entity) positions.add(entity, {static_cast<int>(entity)});
    for (Entity back = 1; back < count; back += step) speeds.add(count - back, {1});

    line_up(positions, speeds);
    std::size_t in_step = 0;
    for (std::size_t i = 0; i < speeds.owners.size(); ++i)
        in_step += positions.owners.at(i) == speeds.owners[i] ? 1 : 0;
    std::size_t found = 0;
    for (Entity entity = 0; entity < count; ++entity) {
        const Position* position = positions.find(entity);
        const bool is_own = position != nullptr && position->x == static_cast<int>(entity);
        found += is_own && positions.owners.at(positions.index_of[entity]) == entity ? 1 : 0;
    }
    report.expect("the rows in which both sets have the same owner", in_step, speeds.owners.size());
    report.expect("the entities that still find their own Position", found, count);
}

void check_tables(Report& report) {
    const int flags = report.pick(3, 1, 6);
    std::vector<std::vector<std::string>> entities;
    for (int combination = 0; combination < 1 << flags; ++combination) {
        std::vector<std::string> names{"Position"};
        for (int flag = 0; flag < flags; ++flag) {
            if ((combination >> flag & 1) != 0) names.push_back(text("Flag", flag));
        }
        entities.push_back(names);
        entities.emplace_back(names.rbegin(), names.rend());
    }
    report.expect(text("entities with every combination of ", flags, " flags, twice over"),
                  count_tables(entities), std::size_t{1} << flags);
    report.expect("three entities of two kinds", count_tables({{"Speed"}, {"Position"}, {"Speed"}}), 2U);
}

std::vector<Part> parts() {
    return {{"move_all", 1, check_move}, {"line_up", 2, check_line_up}, {"count_tables", 1, check_tables}};
}

}  // namespace checking
