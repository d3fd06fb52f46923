#include "model/online/discovery.hpp"

#include <boost/json/serialize.hpp>
#include "model/online/json_codec.hpp"
#include "model/online/name_validation.hpp"
#include "model/share/code_alphabet.hpp"

namespace smartmaze::online {

const std::string& discovery_query() {
    static const std::string query = [] {
        std::string text = R"({"version":1,"type":"find"})";
        text.resize(512, ' ');
        return text;
    }();
    return query;
}

std::string write_discovery_answer(const NearbyGame& game) {
    return boost::json::serialize(json::Object{{"port", game.address.port},
                                               {"code", game.code},
                                               {"host", game.host_name},
                                               {"players", game.players}});
}

ProtocolResult<NearbyGame> read_discovery_answer(std::string_view text, const std::string& sender) {
    return codec::read_text<NearbyGame>(
        text, [&](const json::Field& root) -> ProtocolResult<NearbyGame> {
            const auto code = normalize_code(root["code"].text());
            const std::string name{root["host"].text()};
            if (!code || !is_one_line(name)) return ProtocolError{ProtocolErrorCode::malformed};
            return NearbyGame{
                {sender, static_cast<std::uint16_t>(root["port"].integer(1, UINT16_MAX))},
                *code,
                name,
                codec::read<std::size_t>(root["players"])};
        });
}

}  // namespace smartmaze::online
