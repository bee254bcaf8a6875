#include <bough/framework/saved_value.hpp>

#include <bough/framework/error.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

namespace bough {
namespace {

std::string kind_in_words(SavedValue::Kind kind) {
    constexpr std::array words{"null", "true or false", "a number", "a string", "a list", "an object"};
    return words.at(static_cast<std::size_t>(kind));
}

/// A file has the others as text.
SavedValue::Kind kind_for(double number) {
    return std::isfinite(number) ? SavedValue::Kind::number : SavedValue::Kind::text;
}

template <class Whole>
std::optional<Whole> whole_in(const std::string& digits) {
    Whole whole = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), whole);
    if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return whole;
}

}  // namespace

SavedValue::SavedValue(Kind kind, std::string text, double value)
    : kind_{kind}, text_{std::move(text)}, number_{value} {}

SavedValue::SavedValue(float number)
    : SavedValue{kind_for(number), reflection::number_text(number), number} {}
SavedValue::SavedValue(double number)
    : SavedValue{kind_for(number), reflection::number_text(number), number} {}
SavedValue::SavedValue(const SavedValue& other) = default;
SavedValue::SavedValue(SavedValue&& other) noexcept = default;
SavedValue::~SavedValue() = default;

SavedValue& SavedValue::operator=(SavedValue other) noexcept {
    kind_ = other.kind_;
    number_ = other.number_;
    text_.swap(other.text_);
    items_.swap(other.items_);
    fields_.swap(other.fields_);
    return *this;
}

SavedValue SavedValue::number(std::string digits, double value) {
    return {Kind::number, std::move(digits), value};
}

SavedValue SavedValue::record() { return {Kind::record, "", 0}; }

SavedValue SavedValue::list(std::vector<SavedValue> items) {
    SavedValue made{Kind::list, "", 0};
    made.items_ = std::move(items);
    return made;
}

std::vector<SavedValue>& SavedValue::items() {
    checked(Kind::list);
    return items_;
}

std::list<SavedValue::Field>& SavedValue::fields() {
    checked(Kind::record);
    return fields_;
}

const std::list<SavedValue::Field>& SavedValue::fields() const { return checked(Kind::record).fields_; }

bool SavedValue::has(std::string_view name) const {
    return std::ranges::count(fields(), name, &Field::name) > 0;
}

SavedValue& SavedValue::at(std::string_view name) {
    return const_cast<SavedValue&>(std::as_const(*this).at(name));
}

const SavedValue& SavedValue::at(std::string_view name) const {
    const auto found = std::ranges::find(fields(), name, &Field::name);
    if (found == fields_.end()) throw Error("the field " + in_quotes(name) + " is missing");
    return found->value;
}

SavedValue& SavedValue::operator[](std::string_view name) {
    if (kind_ == Kind::null) kind_ = Kind::record;
    return has(name) ? at(name) : fields_.emplace_back(Field{std::string{name}, {}}).value;
}

SavedValue SavedValue::take(std::string_view name) {
    SavedValue taken = std::move(at(name));
    erase(name);
    return taken;
}

void SavedValue::erase(std::string_view name) {
    fields().remove_if([&](const Field& field) { return field.name == name; });
}

const SavedValue& SavedValue::checked(Kind wanted) const {
    if (kind_ != wanted) refuse(kind_in_words(wanted));
    return *this;
}

void SavedValue::refuse(const std::string& expected) const {
    std::string found = kind_in_words(kind_);
    if (kind_ == Kind::boolean) found = number_ != 0 ? "true" : "false";
    if (kind_ == Kind::number) found = reflection::number_text(number_);
    if (kind_ == Kind::text) found = "the string " + in_quotes(text_);
    throw Error("expected " + expected + ", found " + found);
}

double SavedValue::real() const {
    using Double = std::numeric_limits<double>;
    for (const double special : {Double::quiet_NaN(), Double::infinity(), -Double::infinity()}) {
        if (kind_ == Kind::text && text_ == reflection::number_text(special)) return special;
    }
    return checked(Kind::number).number_;
}

std::uint64_t SavedValue::whole(std::int64_t lowest, std::uint64_t highest) const {
    if (kind_ == Kind::number) {
        const bool is_exact =
            number_ == std::trunc(number_) && std::abs(number_) < 0x1p53;  // As 3.0 and 3e2 are.
        const std::string plain = is_exact ? std::to_string(static_cast<std::int64_t>(number_)) : text_;
        if (const auto natural = whole_in<std::uint64_t>(plain)) {
            if (*natural <= highest) return *natural;
        } else if (const auto negative = whole_in<std::int64_t>(plain); negative && *negative >= lowest) {
            return static_cast<std::uint64_t>(*negative);
        }
    }
    refuse("a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
}

}  // namespace bough
