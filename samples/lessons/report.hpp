// What the checks of the exercises are written with. It uses nothing of bough, since some lessons do not.
#pragma once

#include <iostream>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

namespace checking {

template <class... Pieces>
std::string text(const Pieces&... pieces) {
    std::ostringstream joined;
    ((joined << std::boolalpha) << ... << pieces);
    return joined.str();
}

/// Prints a line for each check, and both values where they differ.
class Report {
public:
    /// `usual`, unless the exercise is being marked. Then it is some number from `low` to `high`.
    int pick(int usual, int low, int high) {
        if (!random_) return usual;
        return low + static_cast<int>((*random_)() % static_cast<unsigned>(high - low + 1));
    }
    void pick_at_random(unsigned seed) { random_.emplace(seed); }

    template <class T>
    void expect(const std::string& what, const T& actual, const std::type_identity_t<T>& expected) {
        if (actual == expected) {
            ++passed;
            std::cout << "  ok    " << what << '\n';
        } else {
            fail(text(what, "\n          expected: ", expected, "\n          but got:  ", actual));
        }
    }

    void fail(const std::string& why) {
        failures.push_back(why);
        std::cout << "  FAIL  " << why << '\n';
    }

    std::size_t passed = 0;
    std::vector<std::string> failures;

private:
    std::optional<std::minstd_rand> random_;
};

/// One part of an exercise. It earns its marks only if all its checks pass.
struct Part {
    const char* name;
    int marks;
    void (*check)(Report& report);
};

/// Each lesson's check.cpp defines this.
std::vector<Part> parts();

}  // namespace checking
