// How the exercises are checked. It uses nothing of bough, since lessons 1 and 2 do not.
#pragma once

#include <exception>
#include <iostream>
#include <string_view>
#include <type_traits>

/// Prints a line for each check, and both values where they differ.
class Report {
public:
    template <class T>
    void expect(std::string_view what, const T& actual, const std::type_identity_t<T>& expected) {
        ++checks_;
        if (actual == expected) {
            ++passed_;
            std::cout << "ok    " << what << '\n';
        } else {
            std::cout << "FAIL  " << what << '\n' << std::boolalpha;
            std::cout << "        expected: " << expected << '\n';
            std::cout << "        but got:  " << actual << '\n';
        }
    }

    /// Calls `checks(report)`, and returns the program's exit status.
    template <class Checks>
    static int run(const Checks& checks) {
        Report report;
        std::cout << std::unitbuf;  // So that a crash loses nothing that was printed before it.
        try {
            checks(report);
        } catch (const std::exception& error) {
            std::cout << "FAIL  the next check threw: " << error.what() << "\nNot solved yet.\n";
            return 1;
        }
        const bool solved = report.passed_ == report.checks_;
        std::cout << (solved ? "Solved: " : "Not solved yet: ") << report.passed_ << " of " << report.checks_
                  << " checks pass.\n";
        return solved ? 0 : 1;
    }

private:
    int checks_ = 0;
    int passed_ = 0;
};
