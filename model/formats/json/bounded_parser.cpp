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
        return add(Value(std::move(std::exchange(text_, {}).append(part))), error);
    }

    bool on_int64(std::int64_t number, Text /*text*/, ParseError& error) {
        return add(Value(number), error);
    }
    bool on_uint64(std::uint64_t number, Text /*text*/, ParseError& error) {
        return add(Value(number), error);
    }
    bool on_double(double number, Text /*text*/, ParseError& error) {
        return add(Value(number), error);
    }
    bool on_bool(bool flag, ParseError& error) { return add(Value(flag), error); }
    bool on_null(ParseError& error) { return add(Value(), error); }

    static bool on_document_begin(ParseError& /*error*/) { return true; }
    static bool on_document_end(ParseError& /*error*/) { return true; }
    static bool on_number_part(Text /*part*/, ParseError& /*error*/) { return true; }
    static bool on_comment_part(Text /*part*/, ParseError& /*error*/) { return true; }
    static bool on_comment(Text /*part*/, ParseError& /*error*/) { return true; }

    Value root;

private:
    /// More than any array that we read can hold, but for the long lists. The largest is of 1,000
    /// goals.
    static constexpr std::size_t most_in_an_array = 20'000;

    struct Container {
        Value value;  ///< Null once it has been dropped.
        bool is_in_long_list = false;
        std::string path{};  ///< The keys that lead to it, joined by dots.
        std::size_t count_before = 0;
        boost::json::string key{};
    };

    bool open(Value container) {
        constexpr std::size_t longest_key = 32;
        Container child{.value = std::move(container), .count_before = count_};
        if (!open_.empty()) {
            const Container& parent = open_.back();
            child.is_in_long_list = parent.is_in_long_list;
            if (parent.value.is_null()) {
                child.value = nullptr;
            } else if (!parent.is_in_long_list) {
                child.path = parent.path;
                if (parent.value.is_object())
                    child.path.append(open_.size() > 1 ? "." : "")
                        .append(parent.key.subview(0, longest_key));
                child.is_in_long_list = child.value.is_array() && !child.path.empty() &&
                                        std::ranges::count(long_lists_, child.path) > 0;
            }
        }
        open_.push_back(std::move(child));
        return true;
    }

    bool close(ParseError& error) {
        Value closed = std::move(open_.back().value);
        open_.pop_back();
        return add(std::move(closed), error);
    }

    bool add(Value value, ParseError& error) {
        if (open_.empty()) {
            root = std::move(value);
            return true;
        }
        Container& parent = open_.back();
        if (auto* const object = parent.value.if_object()) {
            object->insert_or_assign(parent.key, std::move(value));
        } else if (auto* const array = parent.value.if_array()) {
            array->push_back(std::move(value));
        }
        if (parent.is_in_long_list || parent.value.is_null()) return true;

        ++count_;
        if (parent.value.is_array() && count_ - parent.count_before > most_in_an_array) {
            parent.value = nullptr;
            count_ = parent.count_before;
        }
        if (count_ > limits::json_values) error = boost::json::error::object_too_large;
        return !error;
    }

    std::span<const std::string_view> long_lists_;
    std::vector<Container> open_;
    std::size_t count_ = 0;  ///< Of the values that are kept, outside the long lists.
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
