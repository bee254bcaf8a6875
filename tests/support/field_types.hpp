// Types for the tests of what can be saved.
#pragma once

#include <bough/bough.hpp>

#include <map>

namespace field_types {

template <class T>
struct Holder {
    T field{};
    BOOST_DESCRIBE_CLASS(Holder, (), (field), (), ())
};

struct Attack {
    bough::Node target;
    bool operator==(const Attack&) const = default;
};
BOOST_DESCRIBE_STRUCT(Attack, (), (target))

struct Link {
    int number = 0;
    std::unique_ptr<Link> next;
};
BOOST_DESCRIBE_STRUCT(Link, (), (number, next))

struct Partner {
    bough::Ref<Partner> other;
};
BOOST_DESCRIBE_STRUCT(Partner, (), (other))

class Code {
public:
    explicit Code(std::string text = "A") : text_{std::move(text)} {
        if (text_.empty()) throw std::invalid_argument("a code has a letter");
    }
    const std::string& text() const { return text_; }
    auto operator<=>(const Code&) const = default;

private:
    std::string text_;
};

class Leash {
public:
    explicit Leash(bough::Node dog = {}) : dog_{dog} {}
    bough::Node dog() const { return dog_; }

private:
    bough::Node dog_;
};

struct Eager {
    float mass = 0;
};

struct Boxed {
    int number = 0;
    bool operator==(const Boxed&) const = default;
};

struct PathCache {
    bough::Node goal;
};

struct Enemy : bough::Visitable<Enemy> {
    bough::Node target;
    PathCache path;
};
BOOST_DESCRIBE_STRUCT(Enemy, (), (target, path))
struct Boss : bough::Visitable<Boss, Enemy> {
    static constexpr bool copyable = true;
    std::array<int, 4> rage{};
};

struct Cache {
    explicit Cache(int size) : bytes{std::make_unique<int>(size)} {}
    std::unique_ptr<int> bytes;
};
struct GpuImage {
    unsigned handle = 0;
};
struct Sprite {
    int frame = 0;
    GpuImage texture;
    std::map<std::string, std::vector<GpuImage>> atlas{};
    std::pair<int, GpuImage> layer{};
};
BOOST_DESCRIBE_STRUCT(Sprite, (), (frame, texture, atlas, layer))

struct Bag : std::map<int, int> {
    int gold = 0;
};
struct Animal {
    virtual ~Animal() = default;
};
BOOST_DESCRIBE_STRUCT(Animal, (), ())
struct Undefined;
struct NoDefault {
    explicit NoDefault(int /*number*/) {}
};

}  // namespace field_types

template <>
struct bough::SaveTraits<field_types::Code> {
    static std::string save(const field_types::Code& code) { return code.text(); }
    static field_types::Code load(const std::string& text) { return field_types::Code{text}; }
};

template <>
struct bough::SaveTraits<field_types::Leash> {
    static field_types::Attack save(const field_types::Leash& leash) { return {leash.dog()}; }
    static field_types::Leash load(field_types::Attack saved) { return field_types::Leash{saved.target}; }
};

template <>
struct bough::SaveTraits<field_types::Eager> {
    static Ref<const RigidBody> save(const field_types::Eager& /*eager*/) { return {}; }
    static field_types::Eager load(Ref<const RigidBody> body) { return {body->mass}; }
};

template <>
struct bough::SaveTraits<field_types::Cache> {
    static constexpr bool transient = true;
};

template <>
struct bough::SaveTraits<field_types::GpuImage> {
    static constexpr bool transient = true;
};

template <>
struct bough::SaveTraits<field_types::PathCache> {
    static constexpr bool transient = true;
};

template <>
struct bough::SaveTraits<field_types::Boxed> {
    static std::shared_ptr<const int> save(field_types::Boxed boxed) {
        return std::make_shared<int>(boxed.number);
    }
    static field_types::Boxed load(const std::shared_ptr<const int>& box) { return {box ? *box : 0}; }
};
