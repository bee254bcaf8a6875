// Types and numbers, where one compiler differs from the next.
#include "support/errors.hpp"
#include "type_spelling.hpp"

#include <bough/bough.hpp>
#include <bough/query/detail/numbers.hpp>
#include <bough/query/query.hpp>

#include <gmock/gmock.h>

namespace shipping {

template <class T>
struct Crate {};

}  // namespace shipping

namespace {

using namespace bough;
using testing::HasSubstr;

struct Hull {
    int number = 0;
};
struct Sloop : virtual Hull {
    int sails = 1;
};
struct Yacht : Sloop {
    std::array<int, 9> cabins{};
};
struct Paint {
    int colour = 0;
};
struct Regatta : Paint, Yacht {};

template <class... Ts>
struct Surveyor : Visitor<Surveyor<Ts...>, Ts...> {
    std::string log;
    void apply(const Hull& hull) { log += "hull " + std::to_string(hull.number) + ' '; }
    void apply(const Sloop& sloop) { log += "sloop " + std::to_string(sloop.number) + ' '; }
};

struct Account {
    std::int64_t balance = 0;
    std::uint64_t serial = 0;
};
BOOST_DESCRIBE_STRUCT(Account, (), (balance, serial))

struct Teller : Visitor<Teller, AnyComponent> {
    std::function<void(AnyComponent&)> serve;
    void apply(AnyComponent& account) const { serve(account); }
};

TEST(BaseHandler, GetsAVirtualBaseOfAStoredObjectAndOfAPartOfALargerOne) {
    const Scene scene;
    scene.root().create_child().add<Sloop>()->number = 1;
    scene.root().create_child().add<Sloop>()->number = 2;
    Regatta larger;
    larger.number = 3;
    Surveyor<const Hull> surveyor;

    traverse(scene.root(), surveyor);
    surveyor.visit(static_cast<Sloop&>(larger));

    EXPECT_EQ(surveyor.log, "hull 1 hull 2 hull 3 ");
}

TEST(BaseHandler, OfTheMoreDerivedBaseWinsThoughItIsListedLast) {
    const Scene scene;
    scene.root().create_child().add<Regatta>()->number = 4;
    Surveyor<const Hull, const Sloop> surveyor;

    traverse(scene.root(), surveyor);

    EXPECT_EQ(surveyor.log, "sloop 4 ");
}

TEST(TypeName, IsSpeltTheSameWhateverTheCompiler) {
    const auto short_name = [](const char* name) {
        return detail::without_namespaces(detail::as_gnu_spells(name));
    };

    EXPECT_EQ(short_name("struct Fuel"), "Fuel");
    EXPECT_EQ(short_name("class game::`anonymous namespace'::Fuel"), "Fuel");
    EXPECT_EQ(short_name("struct `int __cdecl main(void)'::`2'::Local"), "Local");
    EXPECT_EQ(short_name("struct game::Pair<enum game::Side,union Subclass>"), "Pair<game::Side, Subclass>");
    EXPECT_EQ(short_name("game::Box<Box<Subclass const*>>"), "Box<Box<Subclass const*> >");
    EXPECT_EQ(reflection::short_name(typeid(shipping::Crate<shipping::Crate<int>>)),
              "Crate<shipping::Crate<int> >");
}

TEST(TypeName, TellsAPrivateTypeAsMsvcSpellsIt) {
    EXPECT_TRUE(detail::names_a_private_type("struct `anonymous namespace'::Marker"));
    EXPECT_TRUE(detail::names_a_private_type("struct `int __cdecl main(void)'::`2'::Local"));
    EXPECT_FALSE(detail::names_a_private_type("struct game::Marker"));
}

TEST(NumberText, IsReadAlikeByEveryVersionOfFastFloat) {
    using detail::parse_number;

    EXPECT_EQ(parse_number<float>("0.1"), 0.1F);
    EXPECT_EQ(parse_number<float>("1e-45"), std::numeric_limits<float>::denorm_min());
    EXPECT_EQ(parse_number<double>("0.00e12"), 0.0);
    EXPECT_EQ(parse_number<double>("-inf"), -std::numeric_limits<double>::infinity());
    for (const char* text : {"1e39", "-1e39", "1e-50", "+1", " 1", "1 ", "1,5", "0x10", ""})
        EXPECT_EQ(parse_number<float>(text), std::nullopt) << text;
}

TEST(WholeNumber, KeepsAll64BitsInAField) {
    const Scene scene;
    const auto account = scene.root().create_child().add<Account>();
    const auto set = [&](const char* field, auto value) {
        Teller teller;
        teller.serve = [&](AnyComponent& any) { any.set(field, value); };
        traverse(scene.root(), teller);
    };

    set("balance", INT64_MIN);
    set("serial", UINT64_MAX);

    EXPECT_EQ(account->balance, INT64_MIN);
    EXPECT_EQ(account->serial, UINT64_MAX);
    EXPECT_THAT(support::error_from([&] { set("balance", std::uint64_t{1} << 63); }),
                HasSubstr("9223372036854775808"));
    EXPECT_THAT(support::error_from([&] { set("serial", -1); }), HasSubstr("to -1"));
}

TEST(WholeNumber, KeepsAll64BitsInAQuery) {
    const Scene scene;
    scene.root().create_child().add<Account>(INT64_MAX);
    scene.root().create_child().add<Account>(1 - INT64_MAX);
    const auto answer = [&](const std::string& text) {
        Value only;
        Query{scene, "Account($a)" + text}.table().for_each_row(
            [&](std::span<const Value> row) { only = row[0]; });
        return std::get<std::int64_t>(only);
    };

    EXPECT_EQ(answer(" select sum($a.Account.balance)"), 1);
    EXPECT_EQ(answer(", $a.Account.balance > 9223372036854775806 select count($a)"), 1);
    EXPECT_EQ(answer(", $a.Account.balance < 9223372036854775808.0 select count($a)"), 2);
}

}  // namespace
