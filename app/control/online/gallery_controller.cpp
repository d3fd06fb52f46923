#include "app/control/online/gallery_controller.hpp"

#include "app/client/gallery_client.hpp"
#include "model/online/shared_maze.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/gallery_text.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/online_error_messages.hpp"
#include "view/text/room_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

using online::GalleryClient;

template <class Call>
auto GalleryController::ask_server(Call call) {
    auto answer =
        context_.work(tr("Asking the server…"), [&, address = server()](Progress& progress) {
            GalleryClient gallery{address, progress};
            return call(gallery);
        });

    if (answer && !*answer) context_.presenter.alert(explain(answer->error()));
    return answer && *answer ? std::optional{**std::move(answer)} : std::nullopt;
}

GalleryController::~GalleryController() {
    submitting_.cancel();
}

void GalleryController::open() {
    FormPrompt form{context_, Action::gallery};
    add_who_and_where(form);
    words_.clear();
    if ((!state_.room_session && !form.ask()) || !search(0)) return;

    const bool wants_to_play = context_.presenter.browse_gallery();
    auto chosen = std::exchange(state_.gallery, {}).chosen;
    if (!wants_to_play || !chosen) return;

    taken_ = {server(), chosen->listing.code, chosen->document.maze};
    chosen->document.was_opened = true;
    context_.replace(EditKind::open, std::move(chosen->document), Mover::start);
    context_.presenter.focus_maze();
    context_.say(
        sentences({describe_document(state_.document), state_.narrator().where(state_.focus()),
                   state_.narrator().open_ways(state_.focus())}));
}

void GalleryController::publish() {
    Document& document = state_.document;
    std::string title;
    FormPrompt form{context_, Action::publish};
    form.add({{tr("Title"), tr("Others find the maze by it.")}, document.title},
             [&](const FormField& answer) {
                 const auto name = parse_name(answer.text);
                 if (name) title = *name;
                 return name ? "" : explain(name.error());
             });
    add_who_and_where(form);
    if (!form.ask()) return;
    if (std::exchange(document.title, title) != title) document.autosave_id = 0;

    const auto published = ask_server([&](GalleryClient& gallery) {
        return gallery.publish(document, state_.settings.player_name);
    });
    if (!published) return;

    state_.settings.gallery_tokens[place_of(published->code)] = published->token;
    context_.say(sentences({tr("Published."), tr("Code: {0}.", spell_out(published->code))}));
}

void GalleryController::browse(const GalleryRequest& wish) {
    switch (wish.how) {
    case GalleryRequest::How::search:
        words_ = wish.text;
        search(0);
        return;
    case GalleryRequest::How::more: search(state_.gallery.page.mazes.size()); return;
    case GalleryRequest::How::choose: return choose(wish.text);
    case GalleryRequest::How::remove: return remove();
    }
}

void GalleryController::update() {
    const bool has_just_won = std::exchange(wins_seen_, state_.events.wins) != state_.events.wins;
    if (!has_just_won || !taken_ || taken_->maze != state_.maze() || state_.is_in_round()) return;

    const auto walks = online::rankable_walks(state_.run());
    if (!walks) return context_.say(tr("The gallery ranks only runs on foot and without help."));

    const auto submit = [this, server = taken_->server, code = taken_->code,
                         attempt = online::Attempt{state_.settings.player_name, *walks}] {
        return GalleryClient{server, submitting_}.submit(code, attempt);
    };
    submissions_.push_back(std::async(std::launch::async, submit));
}

void GalleryController::tick() {
    if (submissions_.empty() || context_.clock() < context_.quiet_at()) return;
    if (submissions_.front().wait_for(Millis{0}) != std::future_status::ready) return;

    const auto best = submissions_.front().get();
    submissions_.pop_front();
    context_.say(best ? describe_rank(*best, state_.settings.player_name) : explain(best.error()));
}

std::optional<Millis> GalleryController::delay() const {
    return submissions_.empty() ? std::nullopt : std::optional{Millis{250}};
}

void GalleryController::add_who_and_where(FormPrompt& form) const {
    if (state_.room_session) return;
    form.add_name();
    form.add_server();
}

online::Address GalleryController::server() const {
    return state_.room_session
               ? room_.address()
               : online::parse_address(state_.settings.server).value_or(online::Address{});
}

bool GalleryController::search(std::size_t from) {
    const auto found =
        ask_server([&](GalleryClient& gallery) { return gallery.search(words_, from); });
    if (!found) return false;

    auto& [mazes, total] = state_.gallery.page;
    mazes.resize(from);
    mazes.insert(mazes.end(), found->mazes.begin(), found->mazes.end());
    total = found->total;

    state_.gallery.chosen.reset();
    if (!mazes.empty()) choose(mazes[std::min(from, mazes.size() - 1)].code);
    return true;
}

void GalleryController::choose(const std::string& code) {
    const auto& mazes = state_.gallery.page.mazes;
    const auto listing = std::ranges::find(mazes, code, &online::Listing::code);
    state_.gallery.chosen.reset();
    if (listing == mazes.end()) return;

    auto document = ask_server([&](GalleryClient& gallery) { return gallery.fetch(code); });
    if (!document) return;
    const auto best = ask_server([&](GalleryClient& gallery) { return gallery.best_runs(code); });
    const Analysis analysis = analyse(document->maze);
    state_.gallery.chosen = {*listing, *std::move(document), analysis,
                             best.value_or(online::BestRuns{})};
}

void GalleryController::remove() {
    if (!state_.gallery.chosen) return;
    const online::Listing listing = state_.gallery.chosen->listing;

    auto& tokens = state_.settings.gallery_tokens;
    std::optional token = room_.host_token();
    if (token->empty() && tokens.contains(place_of(listing.code)))
        token = tokens.at(place_of(listing.code));

    if (token->empty()) {
        token = context_.presenter.ask_text(
            {tr("Host's token"), tr("Only the host can remove another player's maze. The server "
                                    "prints this token when it starts.")},
            "");
    } else if (!context_.presenter.confirm(
                   tr("Remove “{0}” for everyone?", describe_listing(listing)), tr("Remove"))) {
        return;
    }

    const auto call = [&](GalleryClient& gallery) {
        return gallery.remove(listing.code, std::string{trimmed(*token)});
    };
    if (!token || !ask_server(call)) return;
    tokens.erase(place_of(listing.code));
    search(0);
}

}  // namespace smartmaze
