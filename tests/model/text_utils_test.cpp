#include <catch2/catch_test_macros.hpp>

#include "model/online/name_validation.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::test {

TEST_CASE("a name that shows nothing is refused") {
    for (const char* const blank :
         {"", " ", "\u3000", "\u00A0\u200B", "\u3164", "\u2028", "\u2800"}) {
        CAPTURE(blank);
        CHECK_FALSE(online::check_name(blank));
    }
    for (const char* const name : {"A", "小波", "דנה", "🙂"})
        CHECK(*online::check_name(name) == name);
}

TEST_CASE("only right-to-left text is set between marks, and only once") {
    CHECK(isolated("Ann 小波") == "Ann 小波");
    CHECK(isolated("מבוך 2") == "\u200Eמבוך 2\u200E");
    CHECK(isolated(isolated("مرحبا")) == isolated("مرحبا"));
    CHECK(isolated("a\uFFFFb\u2029c") == "ab c");
}

}  // namespace smartmaze::test
