#pragma once

#include <cstdlib>
#include <iostream>
#include <source_location>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>

namespace released {

using Place = std::source_location;

inline void expect(bool holds, Place place = Place::current()) {
    if (holds) return;
    std::cerr << place.file_name() << ':' << place.line() << ": this held in the release\n";
    std::exit(EXIT_FAILURE);
}

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

/// What `write` puts on a stream.
template <class Write>
std::string written(const Write& write) {
    std::ostringstream output;
    write(output);
    return output.str();
}

template <class T>
std::string printed(const T& value) {
    return written([&](std::ostream& output) { output << value; });
}

}  // namespace released
