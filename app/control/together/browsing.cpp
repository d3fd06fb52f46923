#include "app/control/together/browsing.hpp"

#include "app/online/gallery_client.hpp"
#include "model/online/track.hpp"
#include "model/text.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/gallery_words.hpp"
#include "view/narration/online_errors.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/room_words.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

using online::GalleryClient;

template <class Call>
auto Browsing::ask_server(Call call) {
    auto answer = desk_.work(tr("Asking the server…"), [&, address = server()](Progress& progress) {
        GalleryClient gallery{address, progress};
        return call(gallery);
    });

    if (answer && !*answer) desk_.presenter.alert(explain(answer->error()));
    return answer && *answer ? std::optional{**std::move(answer)} : std::nullopt;
}

Browsing::~Browsing() {
    submitting_.cancel();
}

void Browsing::open() {
    Enquiry enquiry{desk_, Action::gallery};
    add_who_and_where(enquiry);
    words_.clear();
    if ((!state_.party && !enquiry.ask()) || !search(0)) return;

    const bool wants_to_play = desk_.presenter.browse_gallery();
    auto chosen = std::exchange(state_.gallery, {}).chosen;
    if (!wants_to_play || !chosen) return;

    taken_ = {server(), chosen->listing.code, chosen->document.maze};
    chosen->document.was_opened = true;
    desk_.replace(Deed::open, std::move(chosen->document), Mover::start);
    desk_.presenter.focus_maze();
    desk_.say(sentences({introduce(state_.document), state_.narrator().where(state_.focus()),
                         state_.narrator().open_ways(state_.focus())}));
}

void Browsing::publish() {
    Document& document = state_.document;
    std::string title;
    Enquiry enquiry{desk_, Action::publish};
    enquiry.add({{tr("Title"), tr("Others find the maze by it.")}, document.title},
                [&](const Question& answer) {
                    const auto name = parse_name(answer.text);
                    if (name) title = *name;
                    return name ? "" : explain(name.error());
                });
    add_who_and_where(enquiry);
    if (!enquiry.ask()) return;
    if (std::exchange(document.title, title) != title) document.stamp = 0;

    const auto published = ask_server([&](GalleryClient& gallery) {
        return gallery.publish(document, state_.settings.player_name);
    });
    if (!published) return;

    state_.settings.gallery_tokens[place_of(published->code)] = published->token;
    desk_.say(sentences({tr("Published."), tr("Code: {0}.", spelled(published->code))}));
}

void Browsing::browse(const Browse& wish) {
    switch (wish.how) {
    case Browse::How::search:
        words_ = wish.text;
        search(0);
        return;
    case Browse::How::more: search(state_.gallery.shelf.mazes.size()); return;
    case Browse::How::choose: return choose(wish.text);
    case Browse::How::remove: return remove();
    }
}

void Browsing::settle() {
    const bool has_just_won =
        std::exchange(wins_seen_, state_.happenings.wins) != state_.happenings.wins;
    if (!has_just_won || !taken_ || taken_->maze != state_.maze() || state_.is_in_round()) return;

    const auto walks = online::plain_walks(state_.run());
    if (!walks) return desk_.say(tr("The gallery ranks only runs on foot and without help."));

    const auto submit = [this, server = taken_->server, code = taken_->code,
                         attempt = online::Attempt{state_.settings.player_name, *walks}] {
        return GalleryClient{server, submitting_}.submit(code, attempt);
    };
    submissions_.push_back(std::async(std::launch::async, submit));
}

void Browsing::tick() {
    if (submissions_.empty() || desk_.clock() < desk_.quiet_at()) return;
    if (submissions_.front().wait_for(Millis{0}) != std::future_status::ready) return;

    const auto best = submissions_.front().get();
    submissions_.pop_front();
    desk_.say(best ? describe_rank(*best, state_.settings.player_name) : explain(best.error()));
}

std::optional<Millis> Browsing::delay() const {
    return submissions_.empty() ? std::nullopt : std::optional{Millis{250}};
}

void Browsing::add_who_and_where(Enquiry& enquiry) const {
    if (state_.party) return;
    enquiry.add_name();
    enquiry.add_server();
}

online::Address Browsing::server() const {
    return state_.party ? meeting_.address()
                        : online::parse_address(state_.settings.server).value_or(online::Address{});
}

bool Browsing::search(std::size_t from) {
    const auto found =
        ask_server([&](GalleryClient& gallery) { return gallery.search(words_, from); });
    if (!found) return false;

    auto& [mazes, total] = state_.gallery.shelf;
    mazes.resize(from);
    mazes.insert(mazes.end(), found->mazes.begin(), found->mazes.end());
    total = found->total;

    state_.gallery.chosen.reset();
    if (!mazes.empty()) choose(mazes[std::min(from, mazes.size() - 1)].code);
    return true;
}

void Browsing::choose(const std::string& code) {
    const auto& mazes = state_.gallery.shelf.mazes;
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

void Browsing::remove() {
    if (!state_.gallery.chosen) return;
    const online::Listing listing = state_.gallery.chosen->listing;

    auto& tokens = state_.settings.gallery_tokens;
    std::optional token = meeting_.host_token();
    if (token->empty() && tokens.contains(place_of(listing.code)))
        token = tokens.at(place_of(listing.code));

    if (token->empty()) {
        token = desk_.presenter.ask_text(
            {tr("Host's token"), tr("Only the host can remove another player's maze. The server "
                                    "prints this token when it starts.")},
            "");
    } else if (!desk_.presenter.confirm(tr("Remove “{0}” for everyone?", describe_listing(listing)),
                                        tr("Remove"))) {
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
