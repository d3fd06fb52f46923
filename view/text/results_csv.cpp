#include "view/text/results_csv.hpp"

#include <algorithm>
#include "model/text_utils.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

std::string csv_field(std::string_view text) {
    std::string field = "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

/// A spreadsheet would take it for a formula, a number, a date or a truth value.
bool needs_apostrophe(const std::string& name) {
    const std::string plain = normalize_input(name);
    if (plain.find_first_of("=+-@") == 0 || plain == "true" || plain == "false") return true;

    std::string rest = plain;
    const auto is_of_number = [](char c) {
        return std::string_view{"0123456789 .,:/-%$()"}.find(c) != std::string_view::npos;
    };
    std::erase_if(rest, is_of_number);
    constexpr auto words_of_numbers =
        std::to_array<std::string_view>({"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug",
                                         "sep", "oct", "nov", "dec", "年", "月", "时"});
    const auto begins_rest = [&](std::string_view word) { return rest.starts_with(word); };
    return plain.find_first_of("0123456789") != plain.npos &&
           (rest.empty() || rest == "e" || rest == "am" || rest == "pm" ||
            std::ranges::any_of(words_of_numbers, begins_rest));
}

std::string fields_of_round(const std::vector<online::Player>& players, online::PlayerId id) {
    const auto player = std::ranges::find(players, id, &online::Player::id);
    if (player == players.end()) return ",,,";

    const std::string place = player->place > 0
                                  ? std::to_string(player->place)
                                  : csv_field(player->gave_up ? tr("gave up") : tr("no place"));
    const auto tenths = (player->time.value_or(Millis{0}).count() + 50) / 100;
    const std::string seconds =
        player->time ? std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) : "";
    return ',' + place + ',' + seconds + ',' + std::to_string(player->steps);
}

}  // namespace

std::string write_results_csv(const online::RoundResults& results) {
    std::string table = "\uFEFF" + csv_field(tr("Name")) + ',' + csv_field(tr("Points"));
    std::map<online::PlayerId, online::Player> latest;
    for (std::size_t number = 0; const auto& [round, players] : results) {
        ++number;
        for (const std::string& heading :
             {tr("Round {0} place", number), tr("Round {0} seconds", number),
              tr("Round {0} steps", number)})
            table += ',' + csv_field(heading);
        for (const online::Player& player : players) latest[player.id] = player;
    }

    std::vector<online::Player> players;
    players.reserve(latest.size());
    for (const auto& [id, player] : latest) players.push_back(player);
    std::ranges::stable_sort(players, std::greater{}, &online::Player::points);
    for (const online::Player& player : players) {
        table += "\r\n" + csv_field((needs_apostrophe(player.name) ? "'" : "") + player.name) +
                 ',' + std::to_string(player.points);
        for (const auto& [round, in_round] : results) table += fields_of_round(in_round, player.id);
    }
    return table + "\r\n";
}

}  // namespace smartmaze
