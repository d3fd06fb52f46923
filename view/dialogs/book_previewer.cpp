#include "view/dialogs/book_previewer.hpp"

#include "view/book/book_text.hpp"
#include "view/book/page_preview.hpp"
#include "view/text/error_messages.hpp"

namespace smartmaze {

void BookPreviewer::request(const Settings& settings, std::size_t page, Position pixels) {
    stop();
    progress_.emplace();
    work_ = std::async(std::launch::async, [=, this] {
        Preview preview;
        try {
            preview = preview_for(settings, page, pixels);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& thrown) {
            preview.summary = explain(error_from(thrown));
        }
        CallAfter([this, preview] { show_(preview); });
    });
}

void BookPreviewer::stop() {
    if (progress_) progress_->cancel();
    if (work_.valid()) work_.get();
}

BookPreviewer::Preview BookPreviewer::preview_for(const Settings& settings, std::size_t page,
                                                  Position pixels) {
    if (made_for_ != settings) {
        book_ = form_.make_book(settings, progress_.value());
        made_for_ = settings;
    }
    const Result<Book>& book = book_.value();
    if (!book) return {explain(book.error())};

    const BookPage& shown = book->pages.at(std::min(page, book->pages.size() - 1));
    return {describe_book(*book), book->pages.size(), preview_of(*book, shown, pixels),
            std::ranges::count(shown.mazes, PlacedMaze::Role::answer, &PlacedMaze::role) > 0};
}

}  // namespace smartmaze
