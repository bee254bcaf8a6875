#include "identities.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include <charconv>

namespace bough::detail {
namespace {

using Serial = Identities::Serial;

std::string text_of(Serial serial) { return '#' + std::to_string(serial); }

std::optional<Serial> serial_in(std::string_view id) {
    if (!id.starts_with('#')) return std::nullopt;
    Serial serial = 0;
    std::from_chars(id.data() + 1, id.data() + id.size(), serial);
    return text_of(serial) == id ? std::optional{serial} : std::nullopt;
}

}  // namespace

void Identities::require_valid(std::string_view id) {
    require_utf8(id, "an ID");
    const auto refuse = [&](const std::string& reason) {
        throw Error("cannot use " + in_quotes(id) + " as an ID: " + reason);
    };
    if (id.empty()) refuse("it is empty");
    if (id.starts_with('/')) refuse("a reference that starts with \"/\" is a path");
    if (id.starts_with(type_id("")))
        refuse("IDs that start with " + in_quotes(type_id("")) + " belong to types");
}

void Identities::add_node(Slot slot, std::string_view wanted) {
    if (slot == serials_.size()) {
        make_room(serials_);
        serials_.emplace_back();
    }
    serials_[slot] = next_serial_ | unused;
    if (wanted.empty() || holder_of(wanted)) {
        set_serial(slot, take_serial());
    } else {
        set_id({slot}, wanted);
    }
}

void Identities::prepare_nodes(std::size_t count) { make_room(serials_, count); }

void Identities::add_nodes(std::span<const Node> nodes) noexcept {
    for (const Node node : nodes) {
        const Slot slot = NodeAccess::slot(node);
        const Serial serial = take_serial();
        if (slot == serials_.size()) serials_.emplace_back();
        serials_[slot] = serial;
        try {
            if (serials_indexed_) by_serial_.emplace(serial, slot);
        } catch (const std::bad_alloc&) {  // Even after `reserve`, erasures can make Boost's map grow.
            serials_indexed_ = false;
        }
    }
}

void Identities::forget_recorded(Holder holder) noexcept {
    drop_id(holder);
    if (!records_.empty()) records_.erase(holder);
}

std::string Identities::id_of(Holder holder) const {
    if (holder.column == nullptr && goes_by_serial(holder.slot)) return text_of(serials_[holder.slot]);
    if (holder.column != nullptr && !labels_components_) return "";
    const auto record = records_.find(holder);
    return record == records_.end() ? "" : record->second.id;
}

std::optional<Holder> Identities::holder_of(std::string_view id) {
    if (const auto found = by_text_.find(std::string{id}); found != by_text_.end()) return found->second;
    const std::optional<Serial> serial = serial_in(id);
    if (!serial || *serial >= next_serial_) return std::nullopt;
    if (!serials_indexed_) {
        by_serial_.clear();
        for (Slot slot = 0; slot < serials_.size(); ++slot) {
            if (goes_by_serial(slot)) by_serial_.emplace(serials_[slot], slot);
        }
        serials_indexed_ = true;
    }
    const auto found = by_serial_.find(*serial);
    return found == by_serial_.end() ? std::nullopt : std::optional{Holder{found->second}};
}

void Identities::set_id(Holder holder, std::string_view id) {
    const std::optional<Serial> serial = serial_in(id);
    if (holder.column == nullptr && serial && *serial <= highest_reservable) {
        set_serial(holder.slot, *serial);
    } else {
        labels_components_ = labels_components_ || holder.column != nullptr;
        std::string text{id};
        Record& record = records_[holder];
        by_text_.emplace(text, holder);
        drop_id(holder);
        record.id = std::move(text);
    }
    reserve(id);
}

void Identities::ensure_id(Holder component) {
    if (id_of(component).empty()) set_id(component, text_of(take_serial()));
}

const std::string& Identities::name_of(Holder component) const {
    static const std::string none;
    const auto record = records_.find(component);
    return record == records_.end() ? none : record->second.name;
}

void Identities::reserve(std::string_view id) {
    const std::optional<Serial> serial = serial_in(id);
    if (serial && *serial <= highest_reservable) next_serial_ = std::max(next_serial_, *serial + 1);
}

Serial Identities::take_serial() {
    while (next_serial_ > highest_reservable && by_text_.contains(text_of(next_serial_))) ++next_serial_;
    return next_serial_++;
}

void Identities::set_serial(Slot slot, Serial serial) {
    if (serials_indexed_) by_serial_.emplace(serial, slot);
    drop_id({slot});
    serials_[slot] = serial;
}

void Identities::drop_id(Holder holder) noexcept {
    if (holder.column == nullptr && goes_by_serial(holder.slot)) {
        if (serials_indexed_) by_serial_.erase(serials_[holder.slot]);
        serials_[holder.slot] |= unused;
    } else if (const auto record = records_.empty() ? records_.end() : records_.find(holder);
               record != records_.end()) {
        by_text_.erase(record->second.id);
        record->second.id.clear();
    }
}

}  // namespace bough::detail
