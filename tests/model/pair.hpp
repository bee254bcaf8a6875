#pragma once

#include <bough/bough.hpp>

#include "naive_scene.hpp"

#include <stdexcept>

namespace model {

/// What handlers and constructors throw on purpose.
struct Sabotage {};

struct Count {
    int value = 0;
};
BOOST_DESCRIBE_STRUCT(Count, (), (value))

/// It points into itself or owns memory, by its length, and making or copying one can be set to throw.
struct Label : bough::Visitable<Label> {
    static inline int until_failure = 0;

    std::string text;

    explicit Label(std::string words = "") : text{std::move(words)} {
        if (std::exchange(until_failure, std::max(until_failure - 1, 0)) == 1) throw Sabotage{};
    }
    Label(const Label& other) : Label{other.text} {}
    Label(Label&&) = default;
    Label& operator=(const Label&) = default;
    Label& operator=(Label&&) = default;
};
BOOST_DESCRIBE_STRUCT(Label, (), (text))

/// A scene and its model.
struct Pair {
    bough::Scene scene;
    NaiveScene naive;
    std::vector<WaitingEdit> waiting;
    std::map<Key, bough::Node> nodes{{0, scene.root()}};  ///< With some that are gone.
    std::map<Key, bough::Ref<const Count>> refs;          ///< Each from when its Count was added.
    bough::Node padding;  ///< Below it are enough idle nodes for the per-column path. It is in no model.

    Key key_of(bough::Node node) const;

    /// Throws a std::logic_error at the first difference.
    void compare() const;
    void compare_world_transforms() const;
};

void require(bool holds, const char* what);

}  // namespace model
