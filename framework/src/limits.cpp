#include <bough/framework/limits.hpp>

#include <bough/framework/error.hpp>

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include <algorithm>
#include <cstdint>

namespace bough {
namespace {

std::string name_of_limit(std::size_t Limits::* limit) {
    std::string name;
    boost::mp11::mp_for_each<boost::describe::describe_members<Limits, boost::describe::mod_public>>(
        [&](auto member) {
            if (member.pointer == limit) name = member.name;
        });
    return name;
}

}  // namespace

void Limits::check() const {
    const auto at_most = [&](std::size_t Limits::* limit, std::uint64_t ceiling) {
        if (this->*limit > ceiling)
            throw Error("the limit " + name_of_limit(limit) + " can be " + std::to_string(ceiling) +
                        " at most");
    };
    at_most(&Limits::file_bytes, 0xffff'fffe);
    at_most(&Limits::decoded_bytes, std::min<std::uint64_t>(std::uint64_t{1} << 48, SIZE_MAX / 2));
    at_most(&Limits::json_depth, 10'000);
    at_most(&Limits::xml_depth, 1000);
    at_most(&Limits::query_terms, most_query_terms);
}

std::string Limits::exceeded(std::size_t Limits::* limit, const std::string& unit) const {
    const std::string name = name_of_limit(limit);
    return "more than " + std::to_string(this->*limit) + ' ' + unit + "; to allow more, use --limit " + name +
           "=N or Limits::" + name;
}

}  // namespace bough
