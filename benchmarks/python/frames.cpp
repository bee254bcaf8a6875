// The C++ side of ratios.py. It loads a scene, and for each number on its input runs that many frames of the
// systems that it is given, and prints the seconds. At the end it prints the sum of the world positions' x.
#include <bough/bough.hpp>

#include <chrono>
#include <iostream>

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    bough::Scene scene;
    bough::register_builtins(scene.registry());
    bough::load(argv[1], scene.root());
    bough::SystemManager systems{scene};
    for (const char* name : std::span{argv + 2, argv + argc}) systems.add(name);
    systems.start();

    std::cout.precision(17);
    for (int frames = 0; std::cin >> frames;) {
        const auto start = std::chrono::steady_clock::now();
        for (int frame = 0; frame < frames; ++frame) systems.update(1.0F / 64);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::cout << taken.count() << '\n' << std::flush;
    }

    double sum = 0;
    for (const bough::Node node : scene.root().descendants()) sum += bough::world_matrix(node)[3].x;
    std::cout << sum << '\n';
}
