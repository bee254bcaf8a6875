#pragma once

#include <bough/framework/limits.hpp>

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace bough::detail::json {

enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

/// A value, or an object's key. What an array or an object holds follows it.
struct Token {
    std::uint32_t offset = 0;  ///< Of the text; for an array or an object, the index of the token after it.
    std::uint32_t length = 0;  ///< Of the text; or how many elements or members; or a boolean's value.
    Kind kind = Kind::null;
    bool unescaped = false;  ///< The text is not the source's own.
};

/// Grows in blocks, as a deque does, but finds a token with a shift.
class TokenList {
public:
    std::size_t size() const {
        return blocks_.empty() ? 0 : (blocks_.size() - 1) * block_size + blocks_.back().size();
    }
    Token& operator[](std::size_t index) { return blocks_[index / block_size][index % block_size]; }
    const Token& operator[](std::size_t index) const {
        return blocks_[index / block_size][index % block_size];
    }

    void push_back(const Token& token) {
        if (blocks_.empty()) blocks_.emplace_back();  // Most documents are one short cell of a table.
        if (blocks_.back().size() == block_size) blocks_.emplace_back().reserve(block_size);
        blocks_.back().push_back(token);
    }

private:
    static constexpr std::size_t block_size = 4096;
    std::vector<std::vector<Token>> blocks_;
};

/// Parsed JSON as a flat list of tokens that point into the source. Beside a document tree it is small,
/// keeps every digit of a number, and can say where any value stands.
class Document {
public:
    static constexpr std::size_t max_bytes = std::numeric_limits<std::uint32_t>::max() - 1;

    /// Comments and trailing commas are fine. Throws with `file:line:column`.
    Document(std::string utf8, std::string file_name, const Limits& limits = {});

    const Token& token(std::uint32_t index) const { return tokens_[index]; }
    std::string_view text(const Token& token) const {
        return std::string_view{token.unescaped ? unescaped_ : source_}.substr(token.offset, token.length);
    }

    std::string_view source() const { return source_; }
    const std::string& file_name() const { return file_name_; }

    /// `file:line:column`. It reads the source again, so it is for errors only.
    std::string place_of(std::uint32_t token_index) const;

private:
    class Builder;

    std::string place_at(std::size_t offset) const;

    std::string source_;
    std::string file_name_;
    std::string unescaped_;
    TokenList tokens_;
};

}  // namespace bough::detail::json
