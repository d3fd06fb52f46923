#include "model/formats/json/json.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <limits>

#include "model/formats/json/bounded_parser.hpp"

namespace smartmaze::json {
namespace {

std::optional<Error> check_format(const Value& root, Format format) {
    const Value* const name = root.is_object() ? root.get_object().if_contains("format") : nullptr;
    if (name == nullptr || *name != Value(format.name)) return Error{ErrorCode::unknown_format};
    try {
        const auto version = Field{root}["version"].integer(1, std::numeric_limits<int>::max());
        if (version > format.version)
            return error_with(ErrorCode::newer_version, version, format.version);
    } catch (const ReadError& thrown) {
        return thrown.error;
    }
    return std::nullopt;
}

/// A point or a journal entry begins with a number, and is short enough for one line.
bool fits_a_line(const Value& value) {
    if (value.is_array()) return value.get_array().empty() || value.at(0).is_number();
    return !value.is_object() || value.get_object().empty();
}

struct IndentedJsonWriter {
    const StreamedStringLists& lists;
    const TextSink& sink;
    const Progress& progress;
    std::string indent{};

    void write(const Value& value) {
        if (fits_a_line(value)) {
            sink(boost::json::serialize(value));
        } else if (value.is_object()) {
            const auto* member = value.get_object().begin();
            write_lines('{', value.get_object().size(), '}', [&] { write_member(*member++); });
        } else {
            const Value* item = value.get_array().begin();
            write_lines('[', value.get_array().size(), ']', [&] { write(*item++); });
        }
    }

    void write_member(const Object::value_type& member) {
        sink(boost::json::serialize(member.key()) + ": ");
        const auto list = member.value().is_null() ? lists.find(member.key()) : lists.end();
        if (list == lists.end()) return write(member.value());

        write_lines('[', list->second.count, ']', [&] {
            sink("\"");
            list->second.write_next(sink);
            sink("\"");
        });
    }

    template <class WriteNext>
    void write_lines(char opening, std::size_t count, char closing, WriteNext write_next) {
        sink({&opening, 1});
        indent += "  ";
        for (std::size_t i = 0; i < count; ++i) {
            progress.check();
            sink((i == 0 ? "\n" : ",\n") + indent);
            write_next();
        }
        indent.resize(indent.size() - 2);
        sink('\n' + indent + closing);
    }
};

}  // namespace

Field Field::operator[](std::string_view name) const {
    if (const auto member = find(name)) return *member;
    Field{nullptr, this, name, 0}.fail({ErrorCode::missing_value});
}

Field Field::at(std::size_t index) const {
    if (index >= size()) Field{nullptr, this, {}, index}.fail({ErrorCode::missing_value});
    return {&value_->get_array()[index], this, {}, index};
}

std::optional<Field> Field::find(std::string_view name) const {
    if (!value_->is_object()) fail({ErrorCode::bad_value});
    const Value* const member = value_->get_object().if_contains(name);
    if (member == nullptr) return std::nullopt;
    return Field{member, this, name, 0};
}

std::size_t Field::size() const {
    if (!value_->is_array()) fail({ErrorCode::bad_value});
    return value_->get_array().size();
}

bool Field::flag() const {
    if (!value_->is_bool()) fail({ErrorCode::bad_value});
    return value_->get_bool();
}

std::string_view Field::text() const {
    if (!value_->is_string()) fail({ErrorCode::bad_value});
    return value_->get_string();
}

std::int64_t Field::integer(std::int64_t least, std::int64_t most) const {
    boost::json::error_code error;
    const auto number = value_->to_number<std::int64_t>(error);
    if (error) fail({ErrorCode::bad_value});
    if (number < least || number > most)
        fail(error_with(ErrorCode::out_of_range, number, least, most));
    return number;
}

std::uint64_t Field::natural() const {
    boost::json::error_code error;
    const auto number = value_->to_number<std::uint64_t>(error);
    if (error) fail({ErrorCode::bad_value});
    return number;
}

Point Field::point() const {
    using Range = std::numeric_limits<int>;
    if (size() != 2 && size() != 3) fail({ErrorCode::bad_value});
    const auto number = [&](std::size_t index) {
        return static_cast<int>(at(index).integer(Range::min(), Range::max()));
    };
    return {number(0), number(1), size() == 3 ? number(2) : 1};
}

void Field::fail(Error error) const {
    for (const Field* field = this; field->parent_ != nullptr; field = field->parent_) {
        error.key.insert(0, field->name_.empty() ? '[' + std::to_string(field->index_) + ']'
                                                 : '.' + std::string{field->name_});
    }
    if (error.key.starts_with('.')) error.key.erase(0, 1);
    throw ReadError{std::move(error)};
}

Object Format::header() const {
    return {{"format", name}, {"version", version}};
}

Result<Value> parse(std::string_view text, Format format, Progress& progress) {
    auto root = parse_bounded(text, format.long_lists, progress);
    if (!root) return root;
    if (auto error = check_format(*root, format)) return *error;
    return root;
}

std::string pretty(const Value& value) {
    std::string text;
    write_pretty(
        value, {}, [&](std::string_view piece) { text += piece; }, Progress::none());
    return text;
}

void write_pretty(const Value& value, const StreamedStringLists& lists, const TextSink& sink,
                  const Progress& progress) {
    IndentedJsonWriter{lists, sink, progress}.write(value);
    sink("\n");
}

bool is_utf8(std::string_view text) {
    boost::json::error_code error;
    return boost::json::parse(boost::json::serialize(Value(text)), error).is_string();
}

}  // namespace smartmaze::json
