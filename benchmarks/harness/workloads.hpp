// The data and the choices that all contestants share, so that they do the same work.
#pragma once

#include <bough/components/affine_matrix.hpp>

#include "harness/blueprint.hpp"

#include <bit>
#include <utility>

namespace bench {

using bough::AffineMatrix;

struct Body {
    float mass = 100;
    float drag = 5;
};

struct Position {
    float x = 0, y = 0, z = 0;
};

struct Speed {
    float x = 1, y = 2, z = 3;
};

/// A Transform without the vptr, which peers do not need.
struct Pose {
    glm::vec3 translation;
    glm::quat rotation;
    glm::vec3 scale;

    Pose() = default;
    explicit Pose(const bough::Transform& from)
        : translation{from.translation}, rotation{from.rotation}, scale{from.scale} {}
};

constexpr float dt = 0.02F;

inline void advance(Position& position, const Speed& speed, float seconds) {
    position.x += speed.x * seconds;
    position.y += speed.y * seconds;
    position.z += speed.z * seconds;
}

inline bool in_half(Index node) { return scramble(node + (1ULL << 40)) % 2 == 0; }

/// The 1% of the nodes that move in each frame of propagate-1%.
std::vector<Index> restless_nodes(const Blueprint& blueprint);

/// The node whose subtree is nearest to 1% of the tree.
Index small_subtree(const Blueprint& blueprint);

/// As many random nodes as the tree has.
std::vector<Index> random_nodes(const Blueprint& blueprint);

inline Body body_of(Index node) { return {static_cast<float>(scramble(node) % 1000), 5}; }

/// What an ordered walk computes. It depends on the order of every call.
struct WalkHash {
    std::uint64_t value = 0;

    void enter() { value = value * 3 + 1; }
    void visit(const Body& body) { value += static_cast<std::uint32_t>(body.mass); }
    void leave() { value = std::rotl(value, 1); }
};

/// Beside Body and Position, the scene of rare-types has 48 of these, each on 1 node in 50 to 2,400.
template <int Kind>
struct Rare {
    float value = 0;
};

constexpr int rare_type_count = 48;

template <class Use>
void for_each_rare_type(Use use) {
    [&]<int... Kinds>(std::integer_sequence<int, Kinds...>) {
        (use(Rare<Kinds>{}, Kinds), ...);
    }(std::make_integer_sequence<int, rare_type_count>{});
}

inline bool has_rare(Index node, int kind) {
    return scramble(node + (std::uint64_t{1} + kind) * (1ULL << 32)) % (50 * (kind + 1)) == 0;
}

// Digests are summed, so results compare bit for bit in any order.
inline std::uint64_t digest(float value) { return scramble(std::bit_cast<std::uint32_t>(value + 0.0F)); }
inline std::uint64_t digest(const Body& body) { return digest(body.mass); }
inline std::uint64_t digest(const Position& position) {
    return digest(position.x) + 3 * digest(position.y) + 5 * digest(position.z);
}

inline std::uint64_t digest(const AffineMatrix& matrix) {
    std::uint64_t sum = 0;
    for (const auto& row : matrix.rows) {
        for (const float value : row) sum = 31 * sum + digest(value);
    }
    return sum;
}

}  // namespace bench
