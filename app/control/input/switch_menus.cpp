#include "app/control/input/switch_menus.hpp"

#include <algorithm>

#include "app/control/input/key_actions.hpp"
#include "app/control/input/steering_controller.hpp"
#include "model/share/code_alphabet.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/class_text.hpp"
#include "view/text/gallery_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/narrator.hpp"
#include "view/text/records_text.hpp"
#include "view/text/room_text.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

using Page = ScanMenu::Page;

constexpr std::size_t characters_in_a_group = 6;

class MenuBuilder {
public:
    explicit MenuBuilder(const GameState& state) : state_{state} {}

    void top(std::optional<Direction> first_exit) {
        using enum Action;
        if (state_.replay)
            return add({pause, replay_forward, replay_back, replay_faster, replay_slower,
                        replay_skip, end_replay});

        for (const Action key : {confirm, escape}) {
            if (const Action meant = action_in_context(state_, key); meant != key) add({meant});
        }

        if (state_.room_session && state_.run().over()) {
            if (state_.run().can_undo()) add({undo_move});
            add({rivals});
        } else if (state_.run().over() && !state_.drawing()) {
            if (state_.run().can_undo()) add({undo_move});
            if (!state_.run().finished()) {
                add({restart, new_maze});
            } else if (!state_.level()) {
                add({new_maze, restart, status});
            } else {
                if (AdventureProgress{state_.scores.records}.level_after(*state_.level()))
                    add({next});
                add({restart, status});
                add_submenu(label_of(world_map).name, {Page::worlds});
            }
        } else {
            if (state_.is_stuck()) add({undo_move});
            auto ways = available_directions(state_);
            std::rotate(ways.begin(), std::ranges::find(ways, first_exit), ways.end());
            for (const Direction way : ways)
                list.push_back({narrator_for(state_).describe_exit(state_.focus(), way), Go{way}});
            if (state_.maze().is_for_two() && !state_.drawing() && !state_.own_walker())
                add({swap_walker});
        }
        add_submenu(tr("More"), {Page::more});
    }

    void more() {
        using enum Action;
        if (state_.drawing()) {
            return add({pen_down, next_tool, fill_in, undo, status, place_start, place_goal,
                        place_piece, next_piece, next_mark, solid_sheet, save, draw});
        }
        if (state_.room_session && state_.room_session->is_host() &&
            state_.room_session->room.is_under_way())
            add({stop_round});
        if (state_.is_in_round())
            return add({rivals, state_.maze().pieces.empty() ? last_junction : undo_move, where,
                        next_stride, status, give_up});
        if (state_.room_session) add({rivals, leave});
        if (state_.run().is_puzzle()) {
            add({undo_move, hint, next_stride, where, where_pieces, where_ball, status});
        } else {
            add({last_junction, next_stride, hint, where, where_ball, status, pass, undo, pause});
        }
        add_submenu(label_of(world_map).name, {Page::worlds});
        add_submenu(tr("Modes"), {Page::modes});
        add_submenu(tr("Online"), {Page::online});
        add_submenu(label_of(records).name, {Page::records});
        add_submenu(label_of(Setting::music).name, {Page::sound});
        add({first_person, swap_walker, solution, restart, new_maze, draw});
    }

    void modes() {
        int index = 0;
        for (const std::string& name : choices_of(Setting::mode))
            list.push_back({name, SetSetting{Setting::mode, index++}});
        cycle(Setting::shape);
        cycle(Setting::difficulty);
        cycle(Setting::time_limit_scale);
    }

    void worlds() {
        const AdventureProgress progress{state_.scores.records};
        for (const WorldSpec& world : all_worlds()) {
            const ScanMenu levels{Page::levels, static_cast<std::size_t>(world.id)};
            add_submenu(describe_world(progress, world.id),
                        progress.is_open(world.id) ? levels : ScanMenu{Page::worlds});
        }
        for (std::size_t i = 0; i < character_names.size(); ++i) {
            const auto character = static_cast<Character>(i);
            if (stars_to_open(character) <= progress.stars())
                list.push_back({label_of(character).name, SetCharacter{character}});
        }
        const Settings& settings = state_.settings();
        for (std::size_t i = 0; i < settings.players.size(); ++i) {
            if (i != settings.player_index)
                list.push_back({name_of_player(settings, i), SetPlayer{i}});
        }
    }

    void levels(World world) {
        const AdventureProgress progress{state_.scores.records};
        for (int level = first_level_of(world); level < first_level_of(world) + levels_in_a_world;
             ++level) {
            if (progress.is_open(level))
                list.push_back({describe_level(progress, level), PlayLevel{level}});
        }
    }

    void records(std::size_t first) {
        constexpr std::size_t on_a_page = 5;
        const Records& all = state_.scores.records;
        for (std::size_t i = first; i < std::min(all.size(), first + on_a_page); ++i) {
            const Record& record = all[all.size() - 1 - i];
            add_submenu(
                tr("{0}, score {1}", name_of_mode(record.mode, record.number), record.score),
                {Page::past_run, i});
        }
        if (first + on_a_page < all.size())
            add_submenu(tr("Earlier runs"), {Page::records, first + on_a_page});
        add_submenu(tr("Achievements"), {Page::achievements});
    }

    void past_run(std::size_t index) {
        const std::uint64_t id =
            state_.scores.records.at(state_.scores.records.size() - 1 - index).id;
        list.push_back({tr("Replay"), PastRunChoice{id, PastRunChoice::How::replay}});
        list.push_back({tr("Race the ghost"), PastRunChoice{id, PastRunChoice::How::race}});
    }

    /// They are only to be heard, and any of them leads back.
    void achievements() {
        add_submenu(describe_totals(state_.scores.records), {});
        for (const std::string& line : describe_achievements(state_.scores.records))
            add_submenu(line, {});
        for (const std::string& line : describe_bests(state_.scores.records)) add_submenu(line, {});
    }

    void online() {
        if (!state_.room_session) {
            list.push_back({label_of(Action::join).name, FindGames{}, {Page::games}});
            list.push_back({tr("Host on the local network"), HostGame{true}});
            list.push_back({tr("Host on this computer"), HostGame{false}});
        } else {
            add({Action::spell_code});
            if (state_.room_session->is_host()) {
                add({Action::lock_room, Action::friendly_names});
                for (const Setting rule : {Setting::contest, Setting::ranking, Setting::visibility})
                    cycle(rule);
            }
        }
        list.push_back({label_of(Action::gallery).name, ListGallery{0}, {Page::gallery}});
        list.push_back({label_of(Action::publish).name, PublishMaze{}});
    }

    void games() {
        for (const online::NearbyGame& game : state_.nearby_games)
            list.push_back({describe_nearby_game(game), JoinGame{game.address, game.code}});
        add_submenu(tr("Room code"), {Page::code});
    }

    /// The room is on the server that was last used.
    void code(const std::string& picked) {
        constexpr std::size_t shortest = 6;
        if (const auto whole = normalize_code(picked); whole && picked.size() >= shortest) {
            const auto server = online::parse_address(state_.settings().server);
            list.push_back({tr("Join {0}", spell_out(*whole)),
                            JoinGame{server.value_or(online::Address{}), *whole}});
        }
        for (std::size_t first = 0; first < code_alphabet.size(); first += characters_in_a_group)
            add_submenu(spell_out(code_alphabet.substr(first, characters_in_a_group)),
                        {Page::code_characters, first, picked});
        if (!picked.empty())
            add_submenu(tr("Delete the last of {0}", spell_out(picked)),
                        {Page::code, 0, picked.substr(0, picked.size() - 1)});
    }

    void code_characters(const ScanMenu& menu) {
        for (const char character : code_alphabet.substr(menu.index, characters_in_a_group))
            add_submenu({character}, {Page::code, 0, menu.code + character});
        add_submenu(tr("None of these"), {Page::code, 0, menu.code});
    }

    void gallery() {
        const auto& [mazes, total] = state_.gallery.page;
        for (const online::Listing& maze : mazes)
            list.push_back({describe_listing(maze), PlayFromGallery{maze.code}});
        if (mazes.size() < total)
            list.push_back({tr("Show more"), ListGallery{mazes.size()}, {Page::gallery}});
    }

    void sound() {
        cycle(Setting::music);
        add({Action::mute});
    }

    void add_submenu(std::string name, ScanMenu menu) {
        list.push_back({std::move(name), std::move(menu)});
    }

    std::vector<ScanOption> list;

private:
    void add(std::initializer_list<Action> actions) {
        for (const Action action : actions) list.push_back({label_of(action).name, action});
    }

    void cycle(Setting setting) { list.push_back({label_of(setting).name, NextChoice{setting}}); }

    const GameState& state_;
};

}  // namespace

std::vector<ScanOption> options_of(const ScanMenu& menu, const GameState& state,
                                   std::optional<Direction> first_exit) {
    MenuBuilder builder{state};
    if (menu.page != Page::top)
        builder.add_submenu(tr("Exits"), {});  // first, so that an accidental press is easy to undo

    switch (menu.page) {
    case Page::top: builder.top(first_exit); break;
    case Page::more: builder.more(); break;
    case Page::modes: builder.modes(); break;
    case Page::worlds: builder.worlds(); break;
    case Page::levels: builder.levels(static_cast<World>(menu.index)); break;
    case Page::records: builder.records(menu.index); break;
    case Page::past_run:
        if (menu.index < state.scores.records.size()) builder.past_run(menu.index);
        break;
    case Page::achievements: builder.achievements(); break;
    case Page::sound: builder.sound(); break;
    case Page::online: builder.online(); break;
    case Page::games: builder.games(); break;
    case Page::code: builder.code(menu.code); break;
    case Page::code_characters: builder.code_characters(menu); break;
    case Page::gallery: builder.gallery(); break;
    }
    return std::move(builder.list);
}

}  // namespace smartmaze
