#pragma once

#include "model/progress.hpp"

namespace smartmaze {

/// A limit on the steps of a search. It keeps the time linear in the picture's size, even for a
/// picture that nearly fits every grid.
class SearchBudget {
public:
    SearchBudget(std::uint64_t steps, Progress& progress) : left_{steps}, progress_{progress} {
        progress.begin(steps);
    }

    /// Takes a step, or returns false when there are none left.
    bool spend() {
        if (left_ == 0) return false;
        --left_;
        progress_.advance();
        return true;
    }

    /// Whether test(x, y) holds all over a rectangle, at a step each.
    template <class Test>
    bool all_of(int width, int height, Test test) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                if (!spend() || !test(x, y)) return false;
            }
        }
        return true;
    }

    Progress& progress() const { return progress_; }

private:
    std::uint64_t left_;
    Progress& progress_;
};

}  // namespace smartmaze
