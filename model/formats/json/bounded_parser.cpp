#include "model/formats/json/bounded_parser.hpp"

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>

#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::json {
namespace {

using ParseError = boost::json::error_code;
using Text = boost::json::string_view;

Error syntax_error(std::string_view before) {
    const auto line_begins = before.rfind('\n') + 1;  // npos + 1 is 0
    return {.code = ErrorCode::bad_json,
            .line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
            .column = length_of(before.substr(line_begins)) + 1};
}

/// The handler of a boost::json::basic_parser.
class TreeBuilder {
public:
    static constexpr std::size_t max_object_size = Object::max_size();
    static constexpr std::size_t max_array_size = Array::max_size();
    static constexpr std::size_t max_key_size = boost::json::string::max_size();
    static constexpr std::size_t max_string_size = boost::json::string::max_size();

    explicit TreeBuilder(std::span<const std::string_view> long_lists) : long_lists_{long_lists} {}

    bool on_object_begin(ParseError& /*error*/) { return open(Object{}); }
    bool on_array_begin(ParseError& /*error*/) { return open(Array{}); }
    bool on_object_end(std::size_t /*size*/, ParseError& error) { return close(error); }
    bool on_array_end(std::size_t /*size*/, ParseError& error) { return close(error); }

    bool on_key_part(Text part, std::size_t size, ParseError& error) {
        return on_string_part(part, size, error);
    }
    bool on_key(Text part, std::size_t /*size*/, ParseError& /*error*/) {
        open_.back().key = std::exchange(text_, {}).append(part);
        return true;
    }

    bool on_string_part(Text part, std::size_t /*size*/, ParseError& /*error*/) {
        text_.append(part);
        return true;
    }
    bool on_string(Text part, std::size_t /*size*/, ParseError& error) {
        return add(Value(std::move(std::exchange(text_, {}).append(part))), 1, error);
    }

    bool on_int64(std::int64_t number, Text /*text*/, ParseError& error) {
        return add(Value(number), 1, error);
    }
    bool on_uint64(std::uint64_t number, Text /*text*/, ParseError& error) {
        return add(Value(number), 1, error);
    }
    bool on_double(double number, Text /*text*/, ParseError& error) {
        return add(Value(number), 1, error);
    }
    bool on_bool(bool flag, ParseError& error) { return add(Value(flag), 1, error); }
    bool on_null(ParseError& error) { return add(Value(), 1, error); }

    static bool on_document_begin(ParseError& /*error*/) { return true; }
    static bool on_document_end(ParseError& /*error*/) { return true; }
    static bool on_number_part(Text /*part*/, ParseError& /*error*/) { return true; }
    static bool on_comment_part(Text /*part*/, ParseError& /*error*/) { return true; }
    static bool on_comment(Text /*part*/, ParseError& /*error*/) { return true; }

    Value root;

private:
    /// More than any member that we read can hold. The largest is a maze with 1,000 goals.
    static constexpr std::size_t most_in_a_member = 20'000;

    struct Container {
        Value value;  ///< Null once it has been dropped.
        bool is_in_long_list;
        std::size_t count = 1;  ///< Of the values in it that are outside long lists.
        boost::json::string key{};
    };

    bool open(Value container) {
        const Container* const parent = open_.empty() ? nullptr : &open_.back();
        const bool is_dropped = parent != nullptr && parent->value.is_null();
        const bool is_long = parent != nullptr &&
                             (parent->is_in_long_list ||
                              (container.is_array() && !parent->key.empty() &&
                               std::ranges::count(long_lists_, std::string_view{parent->key}) > 0));
        open_.push_back({is_dropped ? Value() : std::move(container), is_long});
        return true;
    }

    bool close(ParseError& error) {
        Container closed = std::move(open_.back());
        open_.pop_back();
        const bool counts_as_one = closed.value.is_null() || closed.is_in_long_list;
        return add(std::move(closed.value), counts_as_one ? 1 : closed.count, error);
    }

    bool add(Value value, std::size_t count, ParseError& error) {
        if (open_.empty()) {
            root = std::move(value);
            return true;
        }
        Container& parent = open_.back();
        if (auto* const object = parent.value.if_object())
            object->insert_or_assign(parent.key, std::move(value));
        if (auto* const array = parent.value.if_array()) array->push_back(std::move(value));
        if (parent.is_in_long_list) return true;

        parent.count += count;
        const bool is_root = open_.size() == 1;
        if (!is_root && parent.count > most_in_a_member) parent.value = nullptr;
        if (is_root && parent.count > limits::json_values)
            error = boost::json::error::object_too_large;
        return !error;
    }

    std::span<const std::string_view> long_lists_;
    std::vector<Container> open_;
    boost::json::string text_;
};

}  // namespace

Result<Value> parse_bounded(std::string_view text, std::span<const std::string_view> long_lists,
                            Progress& progress) {
    boost::json::parse_options options;
    options.max_depth = limits::json_depth;
    options.allow_trailing_commas = true;
    boost::json::basic_parser<TreeBuilder> parser{options, long_lists};

    ParseError error;
    std::size_t taken = 0;
    progress.begin(text.size());
    do {
        const std::string_view piece = text.substr(taken, 1 << 20);
        const bool has_more = taken + piece.size() < text.size();
        const std::size_t used = parser.write_some(has_more, piece.data(), piece.size(), error);
        if (!error && used < piece.size()) error = boost::json::error::extra_data;
        taken += used;
        progress.advance(used);
    } while (taken < text.size() && !error);

    if (error == boost::json::error::too_deep)
        return error_with(ErrorCode::json_too_deep, limits::json_depth);
    if (error == boost::json::error::object_too_large)
        return error_with(ErrorCode::json_too_large, limits::json_values);
    if (error) return syntax_error(text.substr(0, taken));
    return Result<Value>(std::move(parser.handler().root));
}

}  // namespace smartmaze::json
