// A*, over a graph that grows as the search reaches its tiles.
#include <bough/systems/physics/grid_queries.hpp>

#include "grid.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/astar_search.hpp>

#include <algorithm>
#include <numbers>

namespace bough {
namespace {

using detail::physics::MapGrid;

struct Waypoint {
    Tile tile;
    std::size_t previous = 0;
    double distance = std::numeric_limits<double>::infinity();
    double estimate = std::numeric_limits<double>::infinity();
    boost::default_color_type colour = boost::white_color;
};

struct Leg {
    double length;
};

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, Waypoint, Leg>;

/// The length of the way if nothing is in it.
double least_distance(Tile from, Tile to, bool diagonals) {
    const double across = std::abs(static_cast<double>(to.x) - from.x);
    const double down = std::abs(static_cast<double>(to.y) - from.y);
    return across + down - (diagonals ? (2 - std::numbers::sqrt2) * std::min(across, down) : 0);
}

struct Search {
    struct Arrived {};

    const MapGrid& grid;
    Tile goal;
    Graph graph{};
    boost::unordered_flat_map<std::pair<int, int>, std::size_t> vertices{};

    std::size_t vertex_of(Tile tile) {
        const auto [known, is_new] = vertices.try_emplace({tile.x, tile.y}, boost::num_vertices(graph));
        if (is_new) boost::add_vertex(Waypoint{tile}, graph);
        return known->second;
    }

    void reach(std::size_t vertex) {
        const Tile tile = graph[vertex].tile;
        if (tile == goal) throw Arrived{};
        if (boost::out_degree(vertex, graph) > 0) return;
        for (const Tile step : grid.steps()) {
            if (!grid.obstacle(tile, step, {}))
                boost::add_edge(vertex, vertex_of(tile + step), Leg{least_distance({}, step, true)}, graph);
        }
    }
};

struct Explorer : boost::default_astar_visitor {
    Search* search;

    void examine_vertex(std::size_t vertex, const Graph& /*graph*/) const { search->reach(vertex); }
};

}  // namespace

std::optional<std::vector<Tile>> find_route(const Scene& scene, Tile from, Tile to) {
    const MapGrid grid{scene};
    if (from != to && grid.obstacle(to, {}, {})) return std::nullopt;
    Search search{grid, to};
    Graph& graph = search.graph;
    const auto remaining = [&](std::size_t vertex) {
        return least_distance(graph[vertex].tile, to, grid.rules.diagonals);
    };
    const std::size_t start = search.vertex_of(from);
    graph[start].distance = 0;
    graph[start].estimate = remaining(start);
    try {
        boost::astar_search_no_init(
            graph, start, remaining, Explorer{{}, &search}, get(&Waypoint::previous, graph),
            get(&Waypoint::estimate, graph), get(&Waypoint::distance, graph), get(&Leg::length, graph),
            get(&Waypoint::colour, graph), boost::typed_identity_property_map<std::size_t>{}, std::less<>{},
            std::plus<>{}, std::numeric_limits<double>::infinity(), 0.0);
        return std::nullopt;
    } catch (const Search::Arrived&) {
        std::vector<Tile> route;
        for (std::size_t vertex = search.vertex_of(to); vertex != start; vertex = graph[vertex].previous)
            route.push_back(graph[vertex].tile);
        std::ranges::reverse(route);
        return route;
    }
}

}  // namespace bough
