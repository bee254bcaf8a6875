// The type_info of g++ and clang lists a class's bases, as laid down in the Itanium C++ ABI, section 2.9.5.
#include <bough/framework/detail/reflection/base_classes.hpp>

#ifdef BOUGH_ITANIUM_ABI

#include <cstring>
#include <string_view>

namespace bough::detail {
namespace {

struct DirectBase {
    const std::type_info* type;
    std::ptrdiff_t offset_and_flags;  ///< The ABI says long, but on 64-bit Windows it is wider than that.

    static constexpr std::ptrdiff_t virtual_flag = 1;
    static constexpr std::ptrdiff_t public_flag = 2;
    std::ptrdiff_t offset() const { return offset_and_flags >> 8; }
};

struct ManyBasesHeader {
    unsigned flags;
    unsigned count;
};

// Classes whose type_info takes each of the two forms that have bases.
struct Root {};
struct WithOneBase : Root {};
struct WithManyBases : virtual Root {};

template <class T>
T read(const void* address, std::ptrdiff_t offset) {
    T value;
    std::memcpy(static_cast<void*>(&value), static_cast<const std::byte*>(address) + offset, sizeof(T));
    return value;
}

bool same_form(const std::type_info& a, const std::type_info& b) { return typeid(a) == typeid(b); }

std::vector<DirectBase> direct_bases(const std::type_info& type) {
    std::ptrdiff_t offset = sizeof(std::type_info);
    std::vector<DirectBase> bases;
    if (same_form(type, typeid(WithOneBase))) {
        bases.push_back(
            {static_cast<const std::type_info*>(read<const void*>(&type, offset)), DirectBase::public_flag});
    } else if (same_form(type, typeid(WithManyBases))) {
        bases.resize(read<ManyBasesHeader>(&type, offset).count);
        offset += sizeof(ManyBasesHeader);
        for (DirectBase& base : bases) {
            base = read<DirectBase>(&type, offset);
            offset += sizeof(DirectBase);
        }
    }
    return bases;
}

void collect(const std::type_info& type, const BaseClass& reached, std::vector<BaseClass>& bases) {
    for (const DirectBase& direct : direct_bases(type)) {
        if ((direct.offset_and_flags & DirectBase::public_flag) == 0) continue;
        BaseClass base = reached;
        base.key = key_of(*direct.type);
        if (!std::string_view{direct.type->name()}.starts_with("N5bough9VisitableI")) ++base.distance;
        if ((direct.offset_and_flags & DirectBase::virtual_flag) != 0) {
            base.upcast.virtual_steps.push_back({base.upcast.offset, direct.offset()});
            base.upcast.offset = 0;
        } else {
            base.upcast.offset += direct.offset();
        }
        bases.push_back(base);
        collect(*direct.type, base, bases);
    }
}

}  // namespace

void* Upcast::cross_virtual_bases(void* object) const {
    auto* address = static_cast<std::byte*>(object);
    for (const VirtualStep& step : virtual_steps) {
        address += step.offset_before;
        address += read<std::ptrdiff_t>(read<const void*>(address, 0), step.vtable_entry);
    }
    return address;
}

std::vector<BaseClass> base_classes(const TypeInfo& type, std::span<const TypeInfo* const> /*wanted*/) {
    std::vector<BaseClass> bases;
    collect(*type.cpp_type, {}, bases);
    return bases;
}

}  // namespace bough::detail

#endif
