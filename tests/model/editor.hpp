#pragma once

#include "pair.hpp"

#include <random>

namespace model {

/// Makes the same random edits to a scene and its model, and compares them after each.
class Editor {
public:
    /// It keeps the scene near `size` nodes.
    Editor(unsigned seed, std::size_t size, bool padded);

    /// One edit, or a traversal with any number of them inside.
    void step();

    std::size_t operations() const { return operations_; }
    std::size_t failures_injected() const { return failures_; }
    std::size_t operations_by_kind() const { return operations_by_kind_; }
    const char* last_operation() const { return last_; }

private:
    bool one_in(std::size_t chances) { return random_() % chances == 0; }
    Key any();
    std::string any_name();

    /// Calls the library, now and then with an allocation or a Label set to fail. Returns whether it
    /// succeeded.
    bool attempt(const char* operation, const std::function<void()>& call);
    void expect_refusal(const char* operation, const std::function<void()>& call);
    void now_or_later(WaitingEdit edit);
    void adopt(Key top, bough::Node node);

    void grow(Key parent);
    void destroy(Key key);
    void move(Key key, Key parent);
    void reorder(Key key);
    void rename(Key key);
    void link(Key key);
    void add_component(Key key);
    void remove_component(Key key);
    template <class T, class Value>
    void remove(Key key, std::optional<Value> Twin::* member);
    void cancel_removal(Key key, const void* type);

    void traverse();

    /// Has a column change between lying by kind and by row, as its votes would in a longer run.
    void change_layout();

    /// Gives the node's Label to a handler by some route other than a traversal.
    void hand_over(Key key);
    void work_while_holding(Key key, Label& label);
    void leave_litter();

    std::mt19937 random_;
    std::size_t size_;
    Pair pair_;
    std::optional<NaiveScene> frozen_;  ///< As it was when the outermost traversal began.
    int nesting_ = 0;
    std::size_t operations_ = 0;
    std::size_t operations_by_kind_ = 0;  ///< While some column lay by kind.
    std::size_t failures_ = 0;
    const char* last_ = "";
};

}  // namespace model
