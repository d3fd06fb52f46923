#include "model/online/json_codec.hpp"

#include <boost/json/parse.hpp>

#include "model/limits.hpp"

namespace smartmaze::online::codec {

std::string name_of(Walk walk) {
    return std::string{smartmaze::name_of(walk.stride, stride_names)}.append(" ").append(
        smartmaze::name_of(walk.direction, direction_names));
}

Walk walk_from(const json::Field& field) {
    const std::string_view text = field.text();
    const auto space = text.find(' ');
    const auto stride = named<Stride>(text.substr(0, space), stride_names);
    const auto direction = named<Direction>(text.substr(space + 1), direction_names);
    if (!stride || !direction) field.fail({ErrorCode::bad_value});
    return {*direction, *stride};
}

json::Value parse(std::string_view text) {
    boost::json::parse_options options;
    options.max_depth = limits::json_depth;
    boost::json::error_code error;
    return boost::json::parse(text, error, {}, options);
}

}  // namespace smartmaze::online::codec
