// What exercise 8 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <bough/scenegraph/visitor.hpp>

#include <string>

struct Rock {
    int size = 1;
};

/// Such as "[ 4 4 1 ]".
inline std::string sizes_in(bough::Node field) {
    std::string sizes = "[ ";
    for (const bough::Node rock : field.children())
        sizes += std::to_string(rock.get<const Rock>()->size) + ' ';
    return sizes + ']';
}

template <class Shatter, class Radar>
int check() {
    return Report::run([](Report& report) {
        bough::Scene scene;
        const bough::Node field = scene.root().create_child("field");
        field.create_child("rock").add<Rock>(1);
        field.create_child("rock").add<Rock>(4);
        bough::traverse(field, Shatter{});
        report.expect("the rocks [ 1 4 ], shattered once", sizes_in(field), "[ 1 2 2 ]");
        bough::traverse(field, Shatter{});
        report.expect("and once more", sizes_in(field), "[ 1 1 1 1 1 ]");

        const bough::Node belt = scene.root().create_child("belt");
        const bough::Node first = belt.create_child("rock").add<Rock>(10).node();
        const bough::Node second = belt.create_child("rock").add<Rock>(20).node();
        belt.create_child("rock").add<Rock>(30);
        belt.create_child("rock").add<Rock>(40);
        Radar radar;
        radar.lock_on(second);
        report.expect("the radar reads the size of its target", radar.target_size(scene), 20);
        first.destroy();
        report.expect("it keeps its target when another rock is destroyed", radar.target_size(scene), 20);
        second.destroy();
        report.expect("it reads 0 once its target is destroyed", radar.target_size(scene), 0);
    });
}
