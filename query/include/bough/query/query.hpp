#pragma once

#include <bough/framework/limits.hpp>
#include <bough/query/match.hpp>
#include <bough/scenegraph/scene.hpp>

#include <chrono>
#include <functional>
#include <memory>

namespace bough {

/// A question to one scene, in the language of docs/queries.md: prepared once, and run as often as you like.
class Query {
public:
    /// Looks up the types and nodes that the text names. An error points at its place.
    Query(const Scene& scene, std::string_view text, const Limits& limits = {});
    Query(Query&& other) noexcept;
    Query& operator=(Query&& other) noexcept;
    ~Query();

    /// Gives a value to `:name`. Where a node is wanted, text is taken as a reference to one.
    Query& bind(std::string_view name, Value value);

    /// The same from text such as `9`, `true` or `/mars`, which is read as whatever `:name` is compared with.
    Query& bind_text(std::string_view name, const std::string& text);

    /// A run that takes longer throws: for queries that a user types.
    Query& set_time_limit(std::chrono::milliseconds limit);

    /// A run calls it now and then, and stops if it throws. It must not use the scene.
    Query& set_checkpoint(std::function<void()> checkpoint);

    const std::vector<TableColumn>& columns() const;

    /// Hands over each row as it is found, unless the query sorts or groups. `use` may edit the scene as a
    /// handler may, and the query goes on with the relations as they were.
    void each(const std::function<void(const Match&)>& use) const;

    /// The same, without the rows whose first column holds a node that a traversal would not visit.
    void each_visited(Node from, const std::function<void(const Match&)>& use) const;
    std::size_t count() const;
    std::vector<std::vector<Value>> rows() const;

    /// The result, for `write_csv` and its kin. It runs this query when it is read, so it must not outlive
    /// it.
    Table table() const;

    /// Runs the query, and returns its plan with the rows expected and found at each step.
    std::string explain() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace bough
