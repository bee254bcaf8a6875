// Tells whether two values are the same, as far as reflection sees.
#pragma once

#include "../editing/handle_fields.hpp"

namespace bough::detail {

/// A value as bytes, without what is transient. Shared data counts by its address.
class ValueImage {
public:
    /// Gives the node that a Node or a Ref is to count as.
    using Identify = std::function<Node(const Shape& shape, const void* handle)>;

    ValueImage(const Shape& shape, void* value, const Identify& identify);

    /// False too if either has a part that cannot be seen.
    bool is_same_as(const ValueImage& other) const {
        return is_whole_ && other.is_whole_ && bytes_ == other.bytes_;
    }

    /// A guess at the memory that the value's strings and containers take.
    std::size_t owned_bytes() const { return owned_bytes_; }

private:
    void add(const Shape& shape, void* value);
    void add_entries(const Shape& shape, void* container);
    void add_bytes(const void* start, std::size_t count) {
        bytes_.append(static_cast<const char*>(start), count);
    }
    void add_number(std::uint64_t number) { add_bytes(&number, sizeof number); }
    void add_address(const void* address) { add_number(reinterpret_cast<std::uintptr_t>(address)); }

    const Identify* identify_;  ///< Only while it is being made.
    std::string bytes_;
    std::vector<std::shared_ptr<const void>> shared_;  ///< Or a stand-in's address could come again.
    std::size_t owned_bytes_ = 0;
    bool is_whole_ = true;
};

}  // namespace bough::detail
