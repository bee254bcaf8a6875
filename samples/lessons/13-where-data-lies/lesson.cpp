// Lesson 13: the same entities in three layouts, timed. Given a file's name, it draws a plot there.
#include "archetypes.hpp"
#include "heap_objects.hpp"
#include "plot.hpp"
#include "sparse_sets.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <random>

/// The quickest of five runs, in nanoseconds.
template <class Task>
double time_of(const Task& task) {
    std::chrono::duration<double, std::nano> best = std::chrono::hours{1};
    for (int run = 0; run < 5; ++run) {
        const auto start = std::chrono::steady_clock::now();
        task();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

template <class Layout>
Times measure(const char* name) {
    Times times{name};
    long long distance = 0;
    for (const std::size_t count : sizes) {
        // After an hour's play, the order in which things were made says nothing of their IDs.
        std::vector<Entity> entities(count);
        std::iota(entities.begin(), entities.end(), 0);
        std::minstd_rand random;
        std::ranges::shuffle(entities, random);
        Layout world{count};
        for (const Entity entity : entities)
            entity % 2 == 0 ? world.add_still(entity) : world.add_moving(entity, {3});

        const std::size_t frames = sizes.back() / count;  // So that each run is long enough to time.
        const double moving = time_of([&] {
            for (std::size_t frame = 0; frame < frames; ++frame) world.move_all();
        });
        times.move.push_back(moving / static_cast<double>(frames * count));

        std::ranges::shuffle(entities, random);
        entities.resize(count / 10);
        const double burning = time_of([&] {
            for (std::size_t frame = 0; frame < frames; ++frame) {
                for (const Entity entity : entities) world.set_burning(entity, true);
                for (const Entity entity : entities) world.set_burning(entity, false);
            }
        });
        times.burn.push_back(burning / static_cast<double>(frames * 2 * entities.size()));

        for (Entity entity = 0; entity < count; ++entity) distance += world.position(entity).x;
    }
    std::cout << name << " moved them " << distance << " in all\n";
    return times;
}

void print_times(const char* title, const std::vector<Times>& layouts, std::vector<double> Times::* task) {
    std::cerr << '\n'
              << std::left << std::setw(24) << title << std::right << std::fixed << std::setprecision(2);
    for (const std::size_t count : sizes) std::cerr << std::setw(9) << count;
    for (const Times& times : layouts) {
        std::cerr << '\n' << std::setw(24) << times.layout;
        for (const double nanoseconds : times.*task) std::cerr << std::setw(9) << nanoseconds;
    }
    std::cerr << '\n';
}

int main(int argc, char** argv) {
    const std::vector<Times> layouts{measure<HeapObjects>("heap objects"), measure<SparseSets>("sparse sets"),
                                     measure<Archetypes>("archetypes")};
    print_times("ns to move", layouts, &Times::move);
    print_times("ns to add or remove", layouts, &Times::burn);
    if (argc < 2) return 0;

    std::ofstream file{argv[1]};
    plot(file, layouts);
    if (file.flush()) return 0;
    std::cerr << "cannot write " << argv[1] << '\n';
    return 1;
}
