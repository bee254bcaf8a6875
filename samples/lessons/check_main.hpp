// The main function of every check. A lesson's check.cpp includes this, and then the student's ANSWER.
//
//     check              runs every part; the exit status is 0 only if all of them pass
//     check --parts      lists the parts, with their marks
//     check PART SEED    runs one part, counted from 0: with the usual values, and then with many others
//
// A program can end without running any more of our code. So if CHECK_VERDICT names a file, that holds
// "unfinished" from the start, and at the end "passed", or "failed" and the first failure.
#pragma once

#include "report.hpp"

#include <cstdlib>
#include <exception>
#include <fstream>
#include <string_view>

#ifndef ANSWER
#define ANSWER "exercise.cpp"
#endif

namespace checking {

/// Lets a solution refuse to be included by an answer.
constexpr bool is_the_answer(std::string_view file) { return file.ends_with(ANSWER); }

class Verdict {
public:
    Verdict() {
        std::cout << std::unitbuf;  // So that a crash loses nothing that was printed before it.
        record("unfinished");
    }
    Verdict(const Verdict&) = delete;
    Verdict& operator=(const Verdict&) = delete;

    ~Verdict() {
        if (given_) return;
        std::cout << "Not solved yet: the program exited before the checks were over.\n";
        std::_Exit(1);
    }

    /// Returns the program's exit status.
    int give(const Report& report) {
        const bool solved = report.failures.empty();
        record(solved ? "passed" : "failed\n" + report.failures.front());
        std::cout << (solved ? "Solved: " : "Not solved yet: ") << report.passed << " of "
                  << report.passed + report.failures.size() << " checks pass.\n";
        given_ = true;
        return solved ? 0 : 1;
    }

    int withhold() {
        given_ = true;
        return 0;
    }

private:
    static void record(const std::string& state) {
        if (const char* file = std::getenv("CHECK_VERDICT")) std::ofstream{file} << state << '\n';
    }

    bool given_ = false;
};

static Verdict verdict;  // Made after std::cout, and before anything in the answer can run.

}  // namespace checking

int main(int argc, char** argv) {  // NOLINT(misc-definitions-in-headers): a check is one file.
    using namespace checking;
    std::vector<Part> chosen = parts();
    if (argc == 2 && std::string_view{argv[1]} == "--parts") {
        for (const Part& part : chosen) std::cout << part.marks << ' ' << part.name << '\n';
        return verdict.withhold();
    }
    const bool is_marking = argc == 3;
    if (is_marking) chosen.assign(30, Part{chosen.at(std::stoul(argv[1]))});

    Report report;
    for (const Part& part : chosen) {
        std::cout << part.name << '\n';
        try {
            part.check(report);
        } catch (const std::exception& error) {
            report.fail(text("the next check threw: ", error.what()));
        } catch (...) {
            report.fail("the next check threw something that is no std::exception");
        }
        if (is_marking && !report.failures.empty()) break;
        if (is_marking && &part == &chosen.front())
            report.pick_at_random(static_cast<unsigned>(std::stoul(argv[2])));
    }
    return verdict.give(report);
}

// If the answer has a main, that becomes a template which is never used. So, like main, it needs no return.
#define main(...)       \
    answers_own_main(); \
    template <class>    \
    auto answers_own_main_body(__VA_ARGS__)
