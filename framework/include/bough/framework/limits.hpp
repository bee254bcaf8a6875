#pragma once

#include <boost/describe/class.hpp>

#include <cstddef>
#include <string>

namespace bough {

/// How much one file or query may ask for. Past one of these it is refused, with a message that names it.
struct Limits {
    std::size_t file_bytes = std::size_t{2} << 30;  ///< At most 4,294,967,294.
    std::size_t decoded_bytes = std::size_t{1}
                                << 30;  ///< Of vertices, keys, images and tiles, once unpacked.
    std::size_t nodes = 10'000'000;
    std::size_t json_depth = 1024;   ///< At most 10,000, since reading it takes stack.
    std::size_t xml_depth = 200;     ///< Of a Tiled map's elements, in either syntax. At most 1,000.
    std::size_t map_side = 100'000;  ///< A tile layer's width or height.
    std::size_t columns = 4096;      ///< Of a table; or of different properties in a map.
    std::size_t query_terms = 64;    ///< At most 1,024.

    /// Throws if one is above the most that it can be.
    void check() const;

    /// For a message: `more than 5 nodes; to allow more, use --limit ...`, where `unit` is "nodes".
    std::string exceeded(std::size_t Limits::* limit, const std::string& unit) const;

    static constexpr std::size_t most_query_terms = 1024;
};

BOOST_DESCRIBE_STRUCT(Limits, (),
                      (file_bytes, decoded_bytes, nodes, json_depth, xml_depth, map_side, columns,
                       query_terms))

}  // namespace bough
