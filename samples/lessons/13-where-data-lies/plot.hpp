// Draws the measurements as an SVG file. Nothing here is part of the lesson.
#pragma once

#include <array>
#include <cmath>
#include <ostream>
#include <string>
#include <vector>

constexpr std::array<std::size_t, 4> sizes{1'000, 10'000, 100'000, 1'000'000};

struct Times {
    std::string layout;
    std::vector<double> move{};  // Nanoseconds for one entity, at each size.
    std::vector<double> burn{};
};

inline void label(std::ostream& svg, double x, double y, const std::string& text,
                  const char* colour = "black") {
    svg << "<text x='" << x << "' y='" << y << "' fill='" << colour << "'>" << text << "</text>\n";
}

/// Both axes are logarithmic.
inline void draw_panel(std::ostream& svg, double left, const char* title, const std::vector<Times>& layouts,
                       std::vector<double> Times::* task) {
    const auto x_of = [&](std::size_t size_index) {
        return left + 30 + 80 * static_cast<double>(size_index);
    };
    const auto y_of = [](double nanoseconds) { return 230 - 60 * std::log10(nanoseconds); };
    label(svg, left + 150, 25, title);
    for (const std::string tick : {"0.1", "1", "10", "100", "1000"}) {
        svg << "<path stroke='#ddd' d='M" << left << ' ' << y_of(std::stod(tick)) << "h300'/>\n";
        label(svg, left - 30, y_of(std::stod(tick)) + 4, tick + " ns");
    }
    for (std::size_t i = 0; i < sizes.size(); ++i) label(svg, x_of(i), 325, std::to_string(sizes[i]));
    label(svg, left + 150, 345, "entities");

    constexpr std::array colours{"#d55e00", "#0072b2", "#009e73"};
    for (std::size_t line = 0; line < layouts.size(); ++line) {
        svg << "<polyline fill='none' stroke-width='2.5' stroke='" << colours.at(line) << "' points='";
        for (std::size_t i = 0; i < sizes.size(); ++i)
            svg << x_of(i) << ',' << y_of((layouts[line].*task)[i]) << ' ';
        svg << "'/>\n";
        label(svg, left + 50, 68 + 16 * static_cast<double>(line), layouts[line].layout, colours.at(line));
    }
}

inline void plot(std::ostream& svg, const std::vector<Times>& layouts) {
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='780' height='360' font-family='sans-serif' "
           "font-size='13' text-anchor='middle'>\n<rect width='780' height='360' fill='white'/>\n";
    draw_panel(svg, 70, "Moving all, for each entity", layouts, &Times::move);
    draw_panel(svg, 460, "Adding or removing one component", layouts, &Times::burn);
    svg << "</svg>\n";
}
