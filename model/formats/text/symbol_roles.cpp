#include "model/formats/text/symbol_roles.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include "model/text_utils.hpp"

namespace smartmaze {

namespace {

constexpr std::string_view customary_walls = "#%@w█▉▇▓▒■⬛◼🧱🌲🌳墙";
constexpr std::string_view customary_floors = " ._o·•□░⬜◻路";
constexpr std::string_view customary_solutions = "*+:^v<>←↑→↓";
constexpr std::string_view customary_starts = "span2起入";
constexpr std::string_view customary_goals = "gefbt3$.终出🏁🧀🎯";

bool is_one_of(const std::string& name, std::string_view characters) {
    const std::string lower = name == " " ? name : normalize_input(name);
    return std::ranges::count(characters_of(characters), lower) > 0;
}

class RoleFinder {
public:
    explicit RoleFinder(const SymbolGrid& grid)
        : grid_{grid}, width_{grid.width}, height_{grid.rows.size()},
          counts_(grid.names.size() + 1), roles_(grid.names.size()) {
        // A short row is filled with one more symbol, which is floor.
        for (const SymbolGrid::Row& row : grid.rows) {
            symbols_.insert(symbols_.end(), row.symbols.begin(), row.symbols.end());
            symbols_.resize(symbols_.size() + width_ - row.symbols.size(), grid.names.size());
        }
        for (const std::size_t symbol : symbols_) ++counts_[symbol];
    }

    Result<SymbolRoles> find(const NamedSymbols& named) {
        if (!named.any() && !has_few_symbols()) return Error{ErrorCode::unknown_format};
        for (const auto& [given, role] : {std::pair{named.wall, SymbolRole::wall},
                                          {named.start, SymbolRole::start},
                                          {named.goal, SymbolRole::goal}}) {
            const auto is_given = [&, &names = given](std::size_t symbol) {
                return name(symbol) == names ||
                       std::ranges::count(characters_of(names), name(symbol)) > 0;
            };
            if (!given.empty() && assign(role, is_given) == 0)
                return Error{ErrorCode::no_such_symbol, {given}};
        }

        if (!has(SymbolRole::wall) && !find_walls()) return unclear(ErrorCode::unclear_wall);
        find_customary_ends();
        assign(SymbolRole::floor,
               [&](std::size_t symbol) { return is_floor(symbol, !named.wall.empty()); });
        const bool ends_assumed = find_other_ends();

        SymbolRoles found{{}, ends_assumed};
        for (std::size_t symbol = 0; symbol < roles_.size(); ++symbol) {
            if (!roles_[symbol]) return unexplained(symbol);
            found.roles.push_back(*roles_[symbol]);
        }
        return found;
    }

private:
    const std::string& name(std::size_t symbol) const { return grid_.names[symbol]; }
    bool has(SymbolRole role) const { return std::ranges::count(roles_, role) > 0; }
    double share(std::size_t count) const {
        return static_cast<double>(count) / static_cast<double>(symbols_.size());
    }

    /// It stands once, though it may be two characters wide.
    bool is_single(std::size_t symbol) const {
        return counts_[symbol] == 1 ||
               (counts_[symbol] == 2 && std::ranges::find(symbols_, symbol)[1] == symbol);
    }

    /// Prose has many.
    bool has_few_symbols() const {
        std::vector<std::size_t> counts = counts_;
        std::ranges::sort(counts, std::greater{});
        counts.resize(6);
        return share(std::reduce(counts.begin(), counts.end())) > 0.95 && grid_.names.size() <= 16;
    }

    /// Those of the symbols with no role yet that pass the test.
    std::vector<std::size_t> open_symbols(const std::function<bool(std::size_t)>& test) const {
        std::vector<std::size_t> found;
        for (std::size_t symbol = 0; symbol < roles_.size(); ++symbol) {
            if (!roles_[symbol] && test(symbol)) found.push_back(symbol);
        }
        return found;
    }

    std::size_t assign(SymbolRole role, const std::function<bool(std::size_t)>& test) {
        const std::vector<std::size_t> found = open_symbols(test);
        for (const std::size_t symbol : found) roles_[symbol] = role;
        return found.size();
    }

    void for_each_neighbour(std::size_t place,
                            const std::function<void(std::size_t)>& visit) const {
        if (place % width_ > 0) visit(place - 1);
        if (place % width_ + 1 < width_) visit(place + 1);
        if (place >= width_) visit(place - width_);
        if (place + width_ < symbols_.size()) visit(place + width_);
    }

    /// Of the places whose symbols pass the test, the share that is in their largest region.
    double connectedness(const std::function<bool(std::size_t)>& test) const {
        std::vector<bool> is_left(symbols_.size());
        for (std::size_t place = 0; place < symbols_.size(); ++place)
            is_left[place] = test(symbols_[place]);
        std::size_t total = 0;
        std::size_t largest = 0;
        for (std::size_t first = 0; first < symbols_.size(); ++first) {
            std::vector<std::size_t> region;
            const auto reach = [&](std::size_t place) {
                if (is_left[place]) region.push_back(place);
                is_left[place] = false;
            };
            reach(first);
            for (std::size_t next = 0; next < region.size();)
                for_each_neighbour(region[next++], reach);
            total += region.size();
            largest = std::max(largest, region.size());
        }
        return total == 0 ? 0 : static_cast<double>(largest) / static_cast<double>(total);
    }

    /// Whether it makes one line with no branches, as a solution does.
    bool is_one_line(std::size_t symbol) const {
        std::size_t ends = 0;
        for (std::size_t place = 0; place < symbols_.size(); ++place) {
            if (symbols_[place] != symbol) continue;
            int alike = 0;
            for_each_neighbour(
                place, [&](std::size_t next) { alike += symbols_[next] == symbol ? 1 : 0; });
            if (alike > 2) return false;
            ends += alike == 1 ? 1 : 0;
        }
        return ends == 2 && counts_[symbol] > 2 &&
               connectedness([=](std::size_t other) { return other == symbol; }) == 1;
    }

    std::size_t gaps_in_border_of(std::size_t wall) const {
        std::size_t gaps = 0;
        for (std::size_t place = 0; place < symbols_.size(); ++place) {
            const bool is_border = place < width_ || place / width_ + 1 == height_ ||
                                   place % width_ == 0 || place % width_ + 1 == width_;
            if (is_border && symbols_[place] != wall) ++gaps;
        }
        return gaps;
    }

    /// Whether every square of four places has some of this wall in it.
    bool has_narrow_corridors(std::size_t wall) const {
        for (std::size_t place = width_; place < symbols_.size(); ++place) {
            if (place % width_ > 0 &&
                std::ranges::none_of(
                    std::array{place, place - 1, place - width_, place - width_ - 1},
                    [&](std::size_t each) { return symbols_[each] == wall; }))
                return false;
        }
        return true;
    }

    bool find_walls() {
        const auto is_common = [&](std::size_t symbol) { return share(counts_[symbol]) >= 0.1; };
        if (assign(SymbolRole::wall, [&](std::size_t symbol) {
                return is_one_of(name(symbol), customary_walls) && is_common(symbol);
            }) > 0)
            return true;

        // A drawing of lines has its posts in the corners.
        const auto is_line = [&](std::size_t symbol) {
            return name(symbol) == "-" || name(symbol) == "|";
        };
        if (!grid_.has_fields && open_symbols(is_line).size() == 2)
            return assign(SymbolRole::wall, [&](std::size_t symbol) {
                       return is_line(symbol) || symbol == symbols_.front();
                   }) > 0;

        const auto wall = wall_by_shape(open_symbols([&](std::size_t symbol) {
            return is_common(symbol) && !is_one_of(name(symbol), customary_floors) &&
                   !is_one_line(symbol);
        }));
        if (wall) roles_[*wall] = SymbolRole::wall;
        return wall.has_value();
    }

    /// The right wall leaves the floor in one piece. If several do, it is the one all round the
    /// border, or else the one that leaves corridors and no rooms.
    std::optional<std::size_t> wall_by_shape(const std::vector<std::size_t>& candidates) const {
        std::vector<std::pair<double, std::size_t>> ranked;
        ranked.reserve(candidates.size());
        for (const std::size_t wall : candidates)
            ranked.emplace_back(connectedness([=](std::size_t other) { return other != wall; }),
                                wall);
        std::ranges::sort(ranked, std::greater{});
        if (ranked.empty()) return std::nullopt;

        const auto [best, likeliest] = ranked.front();
        if (ranked.size() == 1) return likeliest;
        for (const auto& [whole, wall] : ranked) {
            const std::size_t gaps = gaps_in_border_of(wall);
            if (gaps <= 2 && whole == best) return wall;
            if (gaps == 0) return std::nullopt;  // a maze with no route, or one with a margin
        }
        if (ranked[1].first == best &&
            has_narrow_corridors(likeliest) != has_narrow_corridors(ranked[1].second))
            return has_narrow_corridors(likeliest) ? likeliest : ranked[1].second;
        const bool is_clear =
            best == 1 ? ranked[1].first < 1 : best >= 0.8 && ranked[1].first < best - 0.2;
        return is_clear ? std::optional{likeliest} : std::nullopt;
    }

    void find_customary_ends() {
        if (!has(SymbolRole::start)) {
            const auto starts = open_symbols([&](std::size_t symbol) {
                return is_single(symbol) && is_one_of(name(symbol), customary_starts);
            });
            if (starts.size() == 1) roles_[starts.front()] = SymbolRole::start;
        }
        if (!has(SymbolRole::goal)) {
            const auto goals = open_symbols([&](std::size_t symbol) {
                const bool may_be_several =
                    is_one_of(name(symbol), "ge") && share(counts_[symbol]) < 0.05;
                return may_be_several ||
                       (is_single(symbol) && is_one_of(name(symbol), customary_goals));
            });
            if (goals.size() == 1) roles_[goals.front()] = SymbolRole::goal;
        }
    }

    /// Once the walls have been named, whatever else is common is floor.
    bool is_floor(std::size_t symbol, bool are_walls_named) const {
        if (is_one_of(name(symbol), customary_floors)) return true;
        if (is_single(symbol))
            return are_walls_named && has(SymbolRole::start) && has(SymbolRole::goal);
        if (are_walls_named || is_one_of(name(symbol), customary_solutions) || is_one_line(symbol))
            return true;

        // Otherwise it must be the commonest that is no wall, or it might be a second kind of wall.
        for (std::size_t other = 0; other < roles_.size(); ++other) {
            if (roles_[other] != SymbolRole::wall && counts_[other] > counts_[symbol] &&
                !is_one_line(other))
                return false;
        }
        return true;
    }

    /// Takes the marks that are left for the ends that are lacking, if they match in number. One
    /// alone in a maze with no ends is more likely a slip.
    bool find_other_ends() {
        std::vector<SymbolRole> lacking{SymbolRole::start, SymbolRole::goal};
        std::erase_if(lacking, [&](SymbolRole role) { return has(role); });
        const auto marks = open_symbols([&](std::size_t symbol) { return is_single(symbol); });
        if (marks.empty() || marks.size() != lacking.size()) return false;

        for (std::size_t i = 0; i < marks.size(); ++i) roles_[marks[i]] = lacking[i];
        return true;
    }

    Error unclear(ErrorCode code) const {
        Error error{code, {""}};
        for (const std::string& symbol : grid_.names) {
            if (symbol != " ")
                error.details.front() += (error.details.front().empty() ? "" : " ") + symbol;
        }
        return error;
    }

    Error unexplained(std::size_t symbol) const {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(symbols_, symbol) - symbols_.begin());
        Error error = unclear(ErrorCode::unclear_symbol);
        error.details.push_back(name(symbol));
        error.line = grid_.rows[place / width_].line;
        return error;
    }

    const SymbolGrid& grid_;
    std::size_t width_;
    std::size_t height_;
    std::vector<std::size_t> symbols_;  ///< Row by row.
    std::vector<std::size_t> counts_;
    std::vector<std::optional<SymbolRole>> roles_;
};

}  // namespace

Result<SymbolRoles> find_roles(const SymbolGrid& grid, const NamedSymbols& named) {
    return RoleFinder{grid}.find(named);
}

}  // namespace smartmaze
