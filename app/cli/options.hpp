#pragma once

#include <iosfwd>
#include <string>
#include <variant>
#include <vector>

#include "app/programs/program_runner.hpp"
#include "model/formats/format.hpp"
#include "model/formats/picture/picture_ends.hpp"
#include "model/formats/text/symbol_roles.hpp"
#include "model/generate/generate.hpp"
#include "model/lab/solver.hpp"
#include "model/settings/setting.hpp"
#include "view/book/book.hpp"

namespace smartmaze::cli {

enum class Status { done = 0, refused = 1, wrong_usage = 2, cancelled = 130 };

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool err_is_terminal = false;
};

/// Where a batch puts the number of each file in its name.
constexpr std::string_view number_mark = "{n}";

/// What the command line asked for.
struct Options {
    enum class Command { generate, info, solve, convert, play, book, bot };

    Command command{};
    std::string input;
    std::string output;
    bool json = false;
    bool brief = false;
    bool with_solution = false;
    NamedSymbols symbols;
    PictureHints picture;

    Shape shape = Shape::square;
    std::int64_t width = 50;
    std::int64_t height = 50;
    std::int64_t floors = 1;
    Recipe recipe;  ///< Its seed is ignored: see `seed`.
    std::optional<std::string> seed;
    std::string title;
    std::optional<int> level;         ///< Of the Adventure, in place of all the above.
    std::optional<std::string> code;  ///< A share code, likewise.
    std::optional<int> count;         ///< Of a batch or a book.

    PictureOptions picture_options;
    ModelSizes model;
    PageOptions pages;

    bool trace = false;
    std::optional<Solver> solver;
    std::vector<std::string> program;
    ProgramLimits program_limits;

    std::vector<std::string> files;  ///< For a book or a program.
    BookPlan plan{.columns = {8, 20}, .rows = {8, 20}};
    std::string outline;
};

/// Also chooses the language. A status means that there is nothing more to do: the help or the
/// mistake has been printed.
std::variant<Options, Status> parse_options(std::vector<std::string> arguments, Streams streams);

}  // namespace smartmaze::cli
