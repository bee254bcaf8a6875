#pragma once

#include <bough/scenegraph/node.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <vector>

namespace bough::detail {

/// The tree as the edits that are waiting will leave it.
class Forecast {
public:
    explicit Forecast(Storage& storage) : storage_{storage} {}

    /// Each lets the next call of its `note_` function succeed.
    void prepare_move(Node node, Node parent);
    void prepare_destroy() { make_room(unmarked_tops_); }

    void note_move(Node node, Node parent) noexcept;
    void note_destroy(Node top) noexcept { unmarked_tops_.push_back(top); }

    Node parent_of(Node node) const;
    bool subtree_contains(Node top, Node node) const;
    bool dooms(Node node);

    void clear() noexcept;

private:
    struct Moves {
        Node parent;                 ///< False if it stays where it is.
        std::vector<Node> arrivals;  ///< Those that were sent to it; some may have been sent on.
    };

    const Moves& moves_of(Node node) const;
    void mark_doomed(Node top);

    Storage& storage_;
    boost::unordered_flat_map<Node, Moves, std::hash<Node>> moves_;

    // No node leaves a doomed subtree or moves into one, so each is marked once, when somebody first asks.
    std::vector<Node> unmarked_tops_;
    RowSet doomed_;
    Row rows_marked_ = 0;  ///< Newer nodes have yet to take their parent's mark.
};

}  // namespace bough::detail
