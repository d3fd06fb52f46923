#include "model/formats/json/seat_file.hpp"

#include "model/formats/json/json.hpp"

namespace smartmaze {

namespace {

constexpr json::Format seat_format{"smartmaze-seat", 1};

}  // namespace

std::string write_seat(const SavedSeat& seat) {
    json::Object file = seat_format.header();
    file["server"] = to_text(seat.server);
    file["room"] = seat.rejoin.room;
    file["token"] = seat.rejoin.token;
    return json::pretty(file);
}

Result<SavedSeat> read_seat(std::string_view text) {
    return json::read(text, seat_format, [](const json::Field& file) {
        const auto server = online::parse_address(file["server"].text());
        if (!server) file["server"].fail({ErrorCode::bad_value});
        return SavedSeat{*server,
                         {std::string{file["room"].text()}, std::string{file["token"].text()}}};
    });
}

}  // namespace smartmaze
