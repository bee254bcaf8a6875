// How exercise 8 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

/// Such as "4 4 1".
std::string sizes_in(bough::Node field) {
    std::string sizes;
    for (const bough::Node rock : field.children())
        sizes += text(sizes.empty() ? "" : " ", rock.get<const Rock>()->size);
    return sizes;
}

void check_shatter(Report& report) {
    const int quarter = report.pick(1, 1, 50);
    const int half = 2 * quarter;
    bough::Scene scene;
    const bough::Node field = scene.root().create_child("field");
    field.create_child("rock").add<Rock>(1);
    field.create_child("rock").add<Rock>(2 * half);

    bough::traverse(field, Shatter{});
    report.expect(text("the rocks 1 and ", 2 * half, ", shattered once"), sizes_in(field),
                  text("1 ", half, ' ', half));
    bough::traverse(field, Shatter{});
    report.expect("and once more", sizes_in(field),
                  text("1 ", quarter, ' ', quarter, ' ', quarter, ' ', quarter));
}

void check_radar(Report& report) {
    const int size = report.pick(20, 11, 29);
    bough::Scene scene;
    const bough::Node belt = scene.root().create_child("belt");
    const bough::Node first = belt.create_child("rock").add<Rock>(10).node();
    const bough::Node second = belt.create_child("rock").add<Rock>(size).node();
    belt.create_child("rock").add<Rock>(30);
    belt.create_child("rock").add<Rock>(40);
    Radar radar;

    radar.lock_on(second);
    report.expect("the radar reads the size of its target", radar.target_size(scene), size);
    first.destroy();
    report.expect("it keeps its target when another rock is destroyed", radar.target_size(scene), size);
    second.destroy();
    report.expect("it reads 0 once its target is destroyed", radar.target_size(scene), 0);
}

std::vector<Part> parts() { return {{"Shatter", 1, check_shatter}, {"Radar", 1, check_radar}}; }

}  // namespace checking
