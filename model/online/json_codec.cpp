#include "model/online/json_codec.hpp"

#include <boost/json/parse.hpp>

#include <boost/json/monotonic_resource.hpp>
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::online::codec {

namespace {

constexpr std::string_view second_walker = "second ";
constexpr std::string_view jump_to = "jump ";

Walk walk_named(std::string_view text, const json::Field& field) {
    const auto space = text.find(' ');
    const auto stride = named<Stride>(text.substr(0, space), stride_names);
    const auto direction = named<Direction>(text.substr(space + 1), direction_names);
    if (!stride || !direction) field.fail({ErrorCode::bad_value});
    return {*direction, *stride};
}

}  // namespace

std::string name_of(Walk walk) {
    return std::string{smartmaze::name_of(walk.stride, stride_names)}.append(" ").append(
        smartmaze::name_of(walk.direction, direction_names));
}

Walk walk_from(const json::Field& field) {
    return walk_named(field.text(), field);
}

std::string name_of(const RoundMove& move) {
    std::string name{move.walker == End::goal ? second_walker : ""};
    if (const auto* const walk = std::get_if<Walk>(&move.move)) return name + name_of(*walk);
    if (const auto* const jump = std::get_if<Teleport>(&move.move))
        return name.append(jump_to) + std::to_string(jump->to);
    return name + "undo";
}

RoundMove move_from(const json::Field& field) {
    std::string_view text = field.text();
    const End walker = text.starts_with(second_walker) ? End::goal : End::start;
    if (walker == End::goal) text.remove_prefix(second_walker.size());
    if (text == "undo") return {Undo{}, walker};
    if (!text.starts_with(jump_to)) return {walk_named(text, field), walker};

    const auto cell = parse_number<Cell>(text.substr(jump_to.size()));
    if (!cell) field.fail({ErrorCode::bad_value});
    return {Teleport{*cell}, walker};
}

json::Value write_refusal(const ProtocolError& error) {
    const ProtocolErrorCode reason = in_first_revision(error.code);
    json::Object object{{"reason", smartmaze::name_of(reason, protocol_error_names)},
                        {"limit", error.limit},
                        {"detail", error.detail}};
    if (reason != error.code)
        object["cause"] = smartmaze::name_of(error.code, protocol_error_names);
    return object;
}

ProtocolError refusal_from(const json::Field& field) {
    ProtocolError error{field["reason"].choice<ProtocolErrorCode>(protocol_error_names),
                        read<std::size_t>(field["limit"]), read<std::string>(field["detail"])};
    if (const auto cause = field.find("cause"))
        error.code =
            named<ProtocolErrorCode>(cause->text(), protocol_error_names).value_or(error.code);
    return error;
}

json::Value parse(std::string_view text) {
    boost::json::parse_options options;
    options.max_depth = limits::json_depth;
    boost::json::error_code error;
    // All its parts are freed at once, which is quicker.
    return boost::json::parse(
        text, error, boost::json::make_shared_resource<boost::json::monotonic_resource>(), options);
}

}  // namespace smartmaze::online::codec
