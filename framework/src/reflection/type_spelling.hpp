// A type's full name, as g++ and clang demangle it or as MSVC gives it.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace bough::detail {

/// Whether another source file could hold a different type of the same name.
inline bool names_a_private_type(std::string_view full_name) {
    // MSVC puts an anonymous namespace, or the function around a type, in `quotes'.
    constexpr std::array marks{"(anonymous namespace)",
                               ")::",
                               " const::",
                               "{lambda",
                               "{unnamed",
                               "$_",
                               "`",
                               "<lambda_",
                               "<unnamed-"};
    return std::ranges::any_of(marks, [&](auto mark) { return full_name.find(mark) != full_name.npos; });
}

/// Files hold these names, so MSVC's `struct Pair<enum Side,int>` must become `Pair<Side, int>`, and libc++'s
/// `A<B<int>>` must become `A<B<int> >`.
inline std::string as_gnu_spells(std::string_view rest) {
    std::string name;
    for (; !rest.empty(); rest.remove_prefix(1)) {
        const bool starts_a_word = name.empty() || std::string_view{"<( "}.find(name.back()) != name.npos;
        for (const std::string_view keyword : {"struct ", "class ", "union ", "enum "}) {
            if (starts_a_word && rest.starts_with(keyword)) rest.remove_prefix(keyword.size());
        }
        name += rest.front();
        if (rest.starts_with(">>") || (rest.starts_with(',') && !rest.starts_with(", "))) name += ' ';
    }
    return name;
}

inline std::string without_namespaces(const std::string& full_name) {
    std::size_t start = 0;
    int nesting = 0;
    for (std::size_t i = 0; i < full_name.size(); ++i) {
        if (full_name[i] == '<' || full_name[i] == '(') ++nesting;
        if (full_name[i] == '>' || full_name[i] == ')') --nesting;
        if (nesting == 0 && full_name.compare(i, 2, "::") == 0) start = i + 2;
    }
    return full_name.substr(start);
}

}  // namespace bough::detail
