#include <catch2/catch_test_macros.hpp>

#include "model/formats/json/smaze.hpp"
#include "model/limits.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

std::string with_member(const std::string& member) {
    std::string text = write_smaze(Document{generated(3, 3, {})});
    return text.insert(text.rfind('}'), ',' + member);
}

std::string list_of_zeros(std::size_t count) {
    std::string list = "[0";
    for (std::size_t i = 1; i < count; ++i) list += ",0";
    return list + ']';
}

}  // namespace

TEST_CASE("an unknown member of any size is passed over") {
    const std::string zeros = list_of_zeros(limits::json_values + 1);
    for (const std::string& value :
         {zeros, R"({"a": [)" + zeros + "]}", R"({"run": {"ghost": )" + zeros + "}}"}) {
        const auto document = read_smaze(with_member(R"("later": )" + value));
        REQUIRE(document);
        CHECK(document->maze == generated(3, 3, {}));
    }
}

TEST_CASE("nor do unknown members count against the known one that holds them") {
    std::string text = with_member(R"("later": 1)");
    const std::string zeros = list_of_zeros(15'000);
    text.insert(text.find(R"("walls")"), R"("a": )" + zeros + R"(, "b": )" + zeros + ',');
    CHECK(read_smaze(text));
}

TEST_CASE("a known member that is too large is refused by name, and never read as absent") {
    const auto document = read_smaze(with_member(R"("look": )" + list_of_zeros(30'000)));
    REQUIRE_FALSE(document);
    CHECK(document.error().key == "look");
}

TEST_CASE("space after the document is nothing, and anything else is an error") {
    const std::string text = with_member(R"("later": 1)") + std::string(2 << 20, ' ');
    CHECK(read_smaze(text));
    CHECK(read_smaze(text + "{}").error().code == ErrorCode::bad_json);
}

}  // namespace smartmaze::test
