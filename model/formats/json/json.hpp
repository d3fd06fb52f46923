#pragma once

#include <boost/json/value.hpp>

#include <map>
#include "model/enum_names.hpp"
#include "model/error.hpp"
#include "model/progress.hpp"
#include "model/text_sink.hpp"
#include "model/topology/topology.hpp"

/// What our own JSON files have in common.
namespace smartmaze::json {

using Value = boost::json::value;
using Object = boost::json::object;
using Array = boost::json::array;

/// Thrown inside a reader's nested calls. read() catches it and returns the Error.
struct ReadError : std::exception {
    explicit ReadError(Error cause) : error{std::move(cause)} {}
    Error error;
};

/// A value in a JSON file being read. If it has the wrong type or lacks a member, it throws a
/// ReadError that names its key. It must not outlive the field that it came from.
class Field {
public:
    explicit Field(const Value& root) : value_{&root} {}

    Field operator[](std::string_view name) const;
    Field at(std::size_t index) const;
    std::optional<Field> find(std::string_view name) const;
    std::size_t size() const;

    bool flag() const;
    std::string_view text() const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    std::uint64_t natural() const;
    Point point() const;

    template <class Enum>
    Enum choice(Names names) const {
        const auto value = named<Enum>(text(), names);
        if (!value) fail({ErrorCode::bad_value});
        return *value;
    }

    /// The result's value, or its error placed at this field.
    template <class T>
    T accept(Result<T> result) const {
        if (!result) fail(result.error());
        return *std::move(result);
    }

    [[noreturn]] void fail(Error error) const;

private:
    Field(const Value* value, const Field* parent, std::string_view name, std::size_t index)
        : value_{value}, parent_{parent}, name_{name}, index_{index} {}

    const Value* value_;
    const Field* parent_ = nullptr;
    std::string_view name_;
    std::size_t index_ = 0;
};

/// The format's name and version, which every file of ours begins with.
struct Format {
    std::string_view name;
    int version;
    /// The paths of the arrays that have no limit of their own, such as "maze.walls". See
    /// parse_bounded().
    std::array<std::string_view, 6> long_lists{};

    Object header() const;
};

/// Parses a file, and checks that it is of the format and not of a later version.
Result<Value> parse(std::string_view text, Format format, Progress& progress = Progress::none());

/// Parses a file and hands its root to the reader.
template <class Reader>
auto read(std::string_view text, Format format, Reader reader,
          Progress& progress = Progress::none()) -> Result<std::invoke_result_t<Reader, Field>> {
    const auto root = parse(text, format, progress);
    if (!root) return root.error();
    try {
        return reader(Field{*root});
    } catch (const ReadError& thrown) {
        return thrown.error;
    }
}

/// Whether the text can be a JSON string. One that cannot would spoil a whole file or message.
bool is_utf8(std::string_view text);

/// A list of strings that need no escapes. It is made as the file is written, since as a Value it
/// would take as much memory as the file.
struct StreamedStringList {
    std::size_t count;
    TextProducer write_next;  ///< Called once for each, in order.
};

/// Each takes the place of the one null member that has its name, at any depth.
using StreamedStringLists = std::map<std::string_view, StreamedStringList>;

/// Indented, with a line for each member and each row, so that it reads and diffs well.
std::string pretty(const Value& value);
void write_pretty(const Value& value, const StreamedStringLists& lists, const TextSink& sink,
                  const Progress& progress);

}  // namespace smartmaze::json
