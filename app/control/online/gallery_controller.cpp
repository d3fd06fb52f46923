#include "app/control/online/gallery_controller.hpp"

#include "app/client/gallery_client.hpp"
#include "model/online/shared_maze.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/gallery_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/room_text.hpp"

namespace smartmaze {

using online::GalleryClient;

template <class Call>
auto GalleryController::ask_server(Call call) {
    auto answer = tasks_.run(tr("Asking the server…"), [&, address = server()](Progress& progress) {
        GalleryClient gallery{address, progress};
        return call(gallery);
    });

    if (answer && !*answer) {
        const std::string error = explain(answer->error());
        state_.scanning() ? say(error) : prompts_.alert(error);
    }
    return answer && *answer ? std::optional{**std::move(answer)} : std::nullopt;
}

void GalleryController::open() {
    FormPrompt form{prompts_, Action::gallery};
    add_name_and_server(form);
    words_.clear();
    gallery_ = {};
    if ((!state_.room_session && !form.ask()) || !search(0)) return;

    if (!dialogs_.browse_gallery()) gallery_ = {};
    play_chosen();
}

void GalleryController::list(std::size_t from) {
    settings_.choose_name_if_missing();
    words_.clear();
    gallery_.lists_held = false;
    if (from == 0) gallery_.page = {};
    if (search(from) && gallery_.page.mazes.empty()) say(tr("No mazes found."));
}

void GalleryController::play(const std::string& code) {
    choose(code);
    play_chosen();
}

void GalleryController::play_chosen() {
    auto chosen = std::exchange(gallery_, {}).chosen;
    if (!chosen) return;

    opened_ = {server(), chosen->listing.code, chosen->document.maze};
    chosen->document.was_opened = true;
    documents_.replace(EditKind::open, std::move(chosen->document), Mover::start);
    feedback_.focus_maze();
    say(sentences(
        {describe_document(state_.document()), narrator().where(state_.focus()), open_ways()}));
}

void GalleryController::publish() {
    const Document& document = state_.document();
    if (!document.maze.pieces.empty()) return say(explain({online::ProtocolErrorCode::has_pieces}));

    std::string title;
    FormPrompt form{prompts_, Action::publish};
    form.add({{tr("Title"), tr("Others find the maze by it.")}, document.title},
             [&](const FormField& answer) {
                 const auto name = parse_name(answer.text);
                 if (name) title = *name;
                 return name ? "" : explain(name.error());
             });
    add_name_and_server(form);
    if (!form.ask()) return;
    documents_.set_title(title);
    publish_as_it_is();
}

void GalleryController::publish_as_it_is() {
    settings_.choose_name_if_missing();
    const Document& document = state_.document();

    const auto published = ask_server([&](GalleryClient& gallery) {
        return gallery.publish(document, state_.settings().player_name);
    });
    if (!published) return;
    documents_.reveal(Revealed::walls);

    settings_.set_gallery_token(token_key(published->code), published->token);
    say(sentences({published->is_held
                       ? tr("Sent. Others will see it once the host has approved it.")
                       : tr("Published."),
                   tr("Code: {0}.", spell_out(published->code))}));
}

void GalleryController::handle(const GalleryRequest& request) {
    switch (request.how) {
    case GalleryRequest::How::search:
        words_ = request.text;
        search(0);
        return;
    case GalleryRequest::How::more: search(gallery_.page.mazes.size()); return;
    case GalleryRequest::How::choose: return choose(request.text);
    case GalleryRequest::How::remove: return remove();
    case GalleryRequest::How::toggle_held: return toggle_held();
    case GalleryRequest::How::approve: return approve();
    }
}

void GalleryController::update() {
    const bool has_just_won =
        std::exchange(wins_seen_, state_.play.win_count) != state_.play.win_count;
    if (!has_just_won || !opened_ || opened_->maze != state_.maze() || state_.is_in_round()) return;

    const auto walks = online::rankable_walks(state_.run());
    if (!walks) return say(tr("The gallery ranks only runs on foot and without help."));

    const auto submit = [this, server = opened_->server, code = opened_->code,
                         attempt = online::Attempt{state_.settings().player_name, *walks}] {
        return GalleryClient{server, submitting_}.submit(code, attempt);
    };
    submissions_.push_back(std::async(std::launch::async, submit));
}

void GalleryController::tick() {
    if (submissions_.empty() || feedback_.time_until_quiet() > Millis{0}) return;
    if (submissions_.front().wait_for(Millis{0}) != std::future_status::ready) return;

    auto submission = std::move(submissions_.front());
    submissions_.pop_front();
    const auto best = submission.get();
    say(best ? describe_rank(*best, state_.settings().player_name) : explain(best.error()));
}

void GalleryController::add_name_and_server(FormPrompt& form) {
    if (state_.room_session) return;
    form.add_name(state_.settings(), settings_);
    form.add_server(state_.settings(), settings_);
}

online::Address GalleryController::server() const {
    return state_.room_session
               ? room_.address()
               : online::parse_address(state_.settings().server).value_or(online::Address{});
}

bool GalleryController::search(std::size_t from) {
    const auto found = ask_server([&](GalleryClient& gallery) {
        return gallery_.lists_held ? gallery.search_held(words_, from, known_host_token())
                                   : gallery.search(words_, from);
    });
    if (!found) return false;

    auto& [mazes, total] = gallery_.page;
    mazes.resize(from);
    mazes.insert(mazes.end(), found->mazes.begin(), found->mazes.end());
    total = found->total;

    gallery_.chosen.reset();
    if (!mazes.empty()) choose(mazes[std::min(from, mazes.size() - 1)].code);
    return true;
}

void GalleryController::choose(const std::string& code) {
    const auto& mazes = gallery_.page.mazes;
    const auto listing = std::ranges::find(mazes, code, &online::Listing::code);
    gallery_.chosen.reset();
    if (listing == mazes.end()) return;

    const std::string token = gallery_.lists_held ? known_host_token() : "";
    auto document = ask_server([&](GalleryClient& gallery) { return gallery.fetch(code, token); });
    if (!document) return;
    const auto best =
        ask_server([&](GalleryClient& gallery) { return gallery.best_runs(code, token); });
    const Analysis analysis = analyse(document->maze);
    gallery_.chosen = {*listing, *std::move(document), analysis, best.value_or(online::BestRuns{})};
}

void GalleryController::toggle_held() {
    const bool must_ask = !gallery_.lists_held && known_host_token().empty();
    if (must_ask) {
        const auto token = ask_host_token();
        if (!token) return;
        typed_host_token_ = {server(), *token};
    }
    gallery_.lists_held = !gallery_.lists_held;
    if (search(0)) return;

    gallery_.lists_held = !gallery_.lists_held;
    if (must_ask) typed_host_token_ = {};
}

void GalleryController::approve() {
    if (!gallery_.chosen) return;
    const std::string code = gallery_.chosen->listing.code;
    if (!ask_server(
            [&](GalleryClient& gallery) { return gallery.approve(code, known_host_token()); }))
        return;
    say(tr("Approved."));
    search(0);
}

std::string GalleryController::known_host_token() const {
    const bool has_typed = typed_host_token_.first == server() && room_.host_token().empty();
    return has_typed ? typed_host_token_.second : room_.host_token();
}

std::optional<std::string> GalleryController::ask_host_token() {
    const auto typed = prompts_.ask_text(
        {tr("Host's token"), tr("Only the host can approve a maze, or remove another player's. The "
                                "server prints this token when it starts.")},
        "");
    return typed ? std::optional{std::string{trimmed(*typed)}} : std::nullopt;
}

void GalleryController::remove() {
    if (!gallery_.chosen) return;
    const online::Listing listing = gallery_.chosen->listing;

    const auto& tokens = state_.settings().gallery_tokens;
    std::optional token = known_host_token();
    if (token->empty() && tokens.contains(token_key(listing.code)))
        token = tokens.at(token_key(listing.code));

    if (token->empty()) {
        token = ask_host_token();
    } else if (!prompts_.confirm(tr("Remove “{0}” for everyone?", describe_listing(listing)),
                                 tr("Remove"))) {
        return;
    }

    const auto call = [&](GalleryClient& gallery) { return gallery.remove(listing.code, *token); };
    if (!token || !ask_server(call)) return;
    settings_.set_gallery_token(token_key(listing.code), "");
    search(0);
}

}  // namespace smartmaze
