#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bough::detail {

/// A node, or one of its components.
struct Holder {
    Slot slot = no_slot;
    const Column* column = nullptr;  ///< Null for the node itself.

    bool operator==(const Holder&) const = default;
    friend std::size_t hash_value(const Holder& holder) {
        return boost::hash_value(std::pair{holder.slot, holder.column});
    }
};

/// What tells a scene's nodes and components apart: IDs, and the few components' names.
/// An automatic ID, `#<serial>`, is kept as an integer.
class Identities {
public:
    using Serial = std::uint64_t;

    Identities() : serials_{0} {}

    /// Throws unless the text is fit to be an ID.
    static void require_valid(std::string_view id);

    /// A new node gets `wanted` if that is free, else an automatic ID.
    void add_node(Slot slot, std::string_view wanted);
    void add_node(Slot slot) {
        if (serials_indexed_ || next_serial_ > highest_reservable) return add_node(slot, "");
        if (slot == serials_.size()) {
            make_room(serials_);
            serials_.emplace_back();
        }
        serials_[slot] = next_serial_++;
    }
    /// The same for many nodes, each with an automatic ID, in two steps.
    void prepare_nodes(std::size_t count);
    void add_nodes(std::span<const Node> nodes) noexcept;

    void forget(Holder holder) noexcept {
        if (serials_indexed_ || !records_.empty()) return forget_recorded(holder);
        if (holder.column == nullptr) serials_[holder.slot] |= unused;
    }

    [[BOUGH_ALWAYS_INLINE]] void prefetch(Slot slot) const { BOUGH_PREFETCH(&serials_[slot]); }

    /// Grows with the order of creation, which a file's automatic IDs keep.
    Serial birth(Slot slot) const { return 2 * (serials_[slot] & ~unused) + (goes_by_serial(slot) ? 1 : 0); }

    /// For a node that is made again. One that goes by its serial has its age from that.
    void set_birth(Slot slot, Serial birth) {
        if (!goes_by_serial(slot)) serials_[slot] = birth / 2 | unused;
    }

    /// Takes the ID from whatever has it. A node gets an automatic one, and a component loses its name too.
    void release(Holder holder) {
        holder.column != nullptr ? forget(holder) : set_serial(holder.slot, take_serial());
    }

    /// If not, it has neither a name of its own nor an ID that is text.
    bool has_record(Holder holder) const { return !records_.empty() && records_.contains(holder); }

    std::size_t record_count() const { return records_.size(); }

    /// Whether any component has ever had a name or an ID.
    bool labels_components() const { return labels_components_; }

    /// Empty for a component that has been given none.
    std::string id_of(Holder holder) const;
    std::optional<Holder> holder_of(std::string_view id);

    /// The ID must be free.
    void set_id(Holder holder, std::string_view id);
    void ensure_id(Holder component);

    const std::string& name_of(Holder component) const;
    void set_name(Holder component, std::string name) { records_[component].name = std::move(name); }

    /// Makes later automatic IDs continue above this one, if it is automatic.
    void reserve(std::string_view id);
    Serial next_serial() const { return next_serial_; }
    void rewind(Serial next) { next_serial_ = next; }

private:
    struct Record {
        std::string id;
        std::string name;
    };

    /// An ID above this is kept as text, so that a file cannot make the counter overflow.
    static constexpr Serial highest_reservable = Serial{1} << 62;

    /// Set in the serial of a node that does not go by it. The rest still tells its age.
    static constexpr Serial unused = Serial{1} << 63;

    bool goes_by_serial(Slot slot) const { return (serials_[slot] & unused) == 0; }

    void forget_recorded(Holder holder) noexcept;
    Serial take_serial();
    void set_serial(Slot slot, Serial serial);
    void drop_id(Holder holder) noexcept;

    std::vector<Serial> serials_;                        ///< By slot.
    boost::unordered_flat_map<Serial, Slot> by_serial_;  ///< Built by the first lookup.
    boost::unordered_flat_map<Holder, Record> records_;
    boost::unordered_flat_map<std::string, Holder> by_text_;
    bool serials_indexed_ = false;
    bool labels_components_ = false;
    Serial next_serial_ = 1;
};

}  // namespace bough::detail
