#include "model/formats/json/backdrop_json.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include "model/formats/picture/picture_header.hpp"
#include "model/limits.hpp"

namespace smartmaze::json {

namespace {

namespace iterators = boost::archive::iterators;
using Base64Writer = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
using Base64Reader = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;

constexpr std::string_view base64_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

Value to_json(const Backdrop& backdrop) {
    const auto& [jpeg, top_left, bottom_right] = backdrop;
    std::string text{Base64Writer{jpeg.data()}, Base64Writer{jpeg.data() + jpeg.size()}};
    text.append((4 - text.size() % 4) % 4, '=');
    return Object{{"area", Array{top_left.x, top_left.y, bottom_right.x, bottom_right.y}},
                  {"jpeg", text}};
}

Backdrop backdrop_from(const Field& field) {
    constexpr int far = 1'000'000;
    const Field area = field["area"];
    if (area.size() != 4) area.fail(error_with(ErrorCode::wrong_count, area.size(), 4));
    const auto number = [&](std::size_t i, int least) {
        return static_cast<int>(area.at(i).integer(least, far));
    };

    Backdrop backdrop{{}, {number(0, -far), number(1, -far)}, {}};
    backdrop.bottom_right = {number(2, backdrop.top_left.x + 1),
                             number(3, backdrop.top_left.y + 1)};

    const Field jpeg = field["jpeg"];
    const std::string_view text = jpeg.text().substr(0, jpeg.text().find('='));
    if (text.find_first_not_of(base64_letters) != text.npos) jpeg.fail({ErrorCode::bad_picture});
    std::copy_n(Base64Reader{text.data()}, text.size() * 3 / 4, std::back_inserter(backdrop.jpeg));

    if (picture_kind(backdrop.jpeg) != PictureKind::jpeg) jpeg.fail({ErrorCode::bad_picture});
    if (auto error =
            check_picture_header(backdrop.jpeg, PictureKind::jpeg, limits::backdrop_pixels))
        jpeg.fail(*error);
    return backdrop;
}

}  // namespace smartmaze::json
