#pragma once

#include "document.hpp"

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace bough::detail::json {

struct Member;

/// One value of a Document. Asking for what it is not throws a Fault.
class Value {
public:
    explicit Value(const Document& document, std::uint32_t index = 0) : document_{&document}, index_{index} {}

    bool is(Kind kind) const { return token().kind == kind; }

    bool boolean() const;
    std::string_view string() const;
    float f32() const;
    double f64() const;

    /// A number as it is written.
    std::string_view digits() const {
        require(Kind::number, "a number");
        return text();
    }

    /// `3.0` and `3e2` are whole numbers too.
    std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
    std::uint64_t natural(std::uint64_t highest) const;

    /// An array of exactly that many numbers.
    void floats(std::span<float> out) const;

    /// Of an array.
    std::size_t size() const;
    std::vector<Value> elements() const;

    /// Of an object. Throws if a key occurs twice.
    std::vector<Member> members() const;
    std::optional<Value> find(std::string_view key) const;
    Value at(std::string_view key) const;

    /// In an array, the first element; and for an element, the one after it.
    Value first() const { return Value{*document_, index_ + 1}; }
    Value next() const {
        return Value{*document_, token().kind >= Kind::array ? token().offset : index_ + 1};
    }

    /// A text that is the same only for values that are written alike, but for spaces.
    std::string outline() const;

    bool is_in(const Document& document) const { return document_ == &document; }
    bool contains(Value other) const { return index_ <= other.index_ && other.index_ < next().index_; }

    /// The way from here to a value within, such as `nodes[3].mesh`.
    std::string path_to(Value inner) const;

    const std::string& file_name() const { return document_->file_name(); }

    /// `file:line:column`
    std::string place() const { return document_->place_of(index_); }

    [[noreturn]] void fail(const std::string& cause) const;

    /// "expected `what`, found ..."
    [[noreturn]] void fail_expecting(const std::string& what) const;

private:
    const Token& token() const { return document_->token(index_); }
    std::string_view text() const { return document_->text(token()); }
    void require(Kind kind, const char* what) const {
        if (!is(kind)) fail_expecting(what);
    }

    const Document* document_;
    std::uint32_t index_;
};

struct Member {
    Value key;
    Value value;
};

/// What is wrong with a value. The reader that catches it adds the place and makes it an Error.
struct Fault : std::runtime_error {
    Fault(Value at, const std::string& cause) : std::runtime_error{cause}, value{at} {}

    Value value;
};

}  // namespace bough::detail::json
