#include "value.hpp"

#include <bough/framework/text.hpp>

#include "faults.hpp"
#include "numbers.hpp"

#include <algorithm>
#include <utility>

namespace bough::detail::json {

bool Value::boolean() const {
    require(Kind::boolean, "true or false");
    return token().length != 0;
}

std::string_view Value::string() const {
    require(Kind::string, "a string");
    return text();
}

float Value::f32() const {
    require(Kind::number, "a number");
    return at_value(*this, [&] { return real_from<float>(text()); });
}

double Value::f64() const {
    require(Kind::number, "a number");
    return at_value(*this, [&] { return real_from<double>(text()); });
}

std::int64_t Value::integer(std::int64_t lowest, std::int64_t highest) const {
    if (!is(Kind::number)) fail_expecting(describe_range(lowest, highest));
    return at_value(*this, [&] { return whole_from(text(), lowest, highest); });
}

std::uint64_t Value::natural(std::uint64_t highest) const {
    if (!is(Kind::number)) fail_expecting(describe_range<std::uint64_t>(0, highest));
    return at_value(*this, [&] { return whole_from<std::uint64_t>(text(), 0, highest); });
}

void Value::floats(std::span<float> out) const {
    if (!is(Kind::array) || size() != out.size())
        fail_expecting("a list of " + std::to_string(out.size()) + " numbers");
    Value element = first();
    for (float& number : out) number = std::exchange(element, element.next()).f32();
}

std::size_t Value::size() const {
    require(Kind::array, "a list");
    return token().length;
}

std::vector<Value> Value::elements() const {
    std::vector<Value> all;
    all.reserve(size());
    for (Value element = first(); contains(element); element = element.next()) all.push_back(element);
    return all;
}

std::vector<Member> Value::members() const {
    require(Kind::object, "an object");
    std::vector<Member> all;
    std::vector<std::pair<std::string_view, std::uint32_t>> keys;
    all.reserve(token().length);
    keys.reserve(token().length);
    for (Value key = first(); contains(key); key = key.next().next()) {
        all.push_back({key, key.next()});
        keys.emplace_back(key.text(), key.index_);
    }
    std::ranges::sort(keys);
    const auto twice = std::ranges::adjacent_find(keys, {}, [](const auto& key) { return key.first; });
    if (twice != keys.end())
        Value{*document_, twice[1].second}.fail(in_quotes(twice->first) + " is given twice");
    return all;
}

std::optional<Value> Value::find(std::string_view key) const {
    require(Kind::object, "an object");
    const std::uint32_t end = token().offset;
    for (std::uint32_t index = index_ + 1; index < end;) {
        const Token& name = document_->token(index);
        if (name.length == key.size() && document_->text(name) == key) return Value{*document_, index + 1};
        const Token& value = document_->token(index + 1);
        index = value.kind >= Kind::array ? value.offset : index + 2;
    }
    return std::nullopt;
}

Value Value::at(std::string_view key) const {
    if (const std::optional<Value> found = find(key)) return *found;
    fail(in_quotes(key) + " is missing");
}

std::string Value::outline() const {
    std::string all;
    for (std::uint32_t index = index_, end = next().index_; index < end; ++index) {
        const Token& part = document_->token(index);
        all += static_cast<char>(part.kind);
        all.append(reinterpret_cast<const char*>(&part.length), sizeof part.length);
        if (part.kind == Kind::number || part.kind == Kind::string) all += document_->text(part);
    }
    return all;
}

std::string Value::path_to(Value inner) const {
    std::string path;
    for (Value outer = *this; outer.index_ != inner.index_ && outer.contains(inner);) {
        Value item = outer.first();
        if (outer.is(Kind::array)) {
            std::size_t position = 0;
            for (; !item.contains(inner); ++position) item = item.next();
            path += '[' + std::to_string(position) + ']';
            outer = item;
        } else {
            while (!item.contains(inner) && !item.next().contains(inner)) item = item.next().next();
            if (item.contains(inner)) break;  // A key belongs to its object.
            path += (path.empty() ? "" : ".") + printable(item.text());
            outer = item.next();
        }
    }
    return path;
}

void Value::fail(const std::string& cause) const { throw Fault{*this, cause}; }

void Value::fail_expecting(const std::string& what) const {
    std::string found;
    switch (token().kind) {
        case Kind::null: found = "null"; break;
        case Kind::boolean: found = token().length != 0 ? "true" : "false"; break;
        case Kind::number: found = text().substr(0, longest_number_shown); break;
        case Kind::string: found = "the string " + in_quotes(text()); break;
        case Kind::array: found = "a list of " + std::to_string(token().length); break;
        case Kind::object: found = "an object"; break;
    }
    fail("expected " + what + ", found " + found);
}

}  // namespace bough::detail::json
