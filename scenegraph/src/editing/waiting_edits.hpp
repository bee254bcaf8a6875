#pragma once

#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "first_failure.hpp"
#include "forecast.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <exception>
#include <functional>
#include <utility>
#include <vector>

namespace bough::detail {

/// Edits asked for while the scene is frozen.
class WaitingEdits {
public:
    using Action = std::function<void(Node target)>;

    explicit WaitingEdits(Storage& storage) : storage_{storage}, forecast_{storage} {}

    void push_reorder(Node target, Action action);
    void push_destroy(Node target, Action action);
    void push_move(Node target, Node parent, Action action);
    void push_remove(Node target, const Column& column, Action action);
    void cancel_remove(Node target, const Column& column) noexcept;

    Forecast& forecast() { return forecast_; }

    bool empty() const { return edits_.empty(); }
    std::size_t size() const { return edits_.size(); }

    /// Words for the edits from number `first` on, such as `destroy /pond/3`.
    std::vector<std::string> describe_from(std::size_t first) const;

    /// The slot of the target of an edit that is soon to be applied, else the root's.
    Slot coming_target() const {
        constexpr std::size_t ahead = 8;
        return applied_ + ahead < edits_.size() ? NodeAccess::slot(edits_[applied_ + ahead].target)
                                                : root_slot;
    }

    /// Applies one edit, unless its target has gone. Returns false, and starts afresh, once none is left.
    bool apply_next(FirstFailure& failures) noexcept;

private:
    struct Edit {
        const char* verb;
        Node target;
        Action action;                   ///< Empty if cancelled.
        Node parent{};                   ///< Of a move.
        const Column* column = nullptr;  ///< Of a removal.
        std::size_t earlier = 0;         ///< The same removal, if it was asked for before; else this one.
    };

    void clear() noexcept;

    const Storage& storage_;
    std::vector<Edit> edits_;
    Forecast forecast_;
    boost::unordered_flat_map<std::pair<std::uint64_t, const Column*>, std::size_t> removals_;
    std::size_t applied_ = 0;
    std::size_t after_last_move_ = 0;
};

}  // namespace bough::detail
