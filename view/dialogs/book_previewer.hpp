#pragma once

#include <wx/event.h>
#include <future>
#include "view/painting/raster.hpp"
#include "view/presenter.hpp"

namespace smartmaze {

/// Makes a book and pictures of its pages on another thread. A new request cancels the one before.
class BookPreviewer : private wxEvtHandler {
public:
    struct Preview {
        std::string summary;  ///< Or why there is no book.
        std::size_t pages = 0;
        std::optional<Raster> picture{};
        bool shows_answer = false;
    };

    /// It calls `show` on the UI thread.
    BookPreviewer(const BookForm& form, std::function<void(const Preview&)> show)
        : form_{form}, show_{std::move(show)} {}
    ~BookPreviewer() override { stop(); }

    /// The page counts from 0, and one past the end stands for the last.
    void request(const Settings& settings, std::size_t page, Position pixels);

private:
    void stop();
    Preview preview_for(const Settings& settings, std::size_t page, Position pixels);

    const BookForm& form_;
    std::function<void(const Preview&)> show_;
    std::optional<Progress> progress_;
    std::future<void> work_;

    // Only the other thread uses these, so that turning a page does not make the book again.
    std::optional<Settings> made_for_;
    std::optional<Result<Book>> book_;
};

}  // namespace smartmaze
