#pragma once

#include "model/topology/geometry.hpp"

namespace smartmaze {

/// A change of perspective from one plane to another, as a 3 by 3 matrix row by row.
struct Homography {
    std::array<double, 9> m{1, 0, 0, 0, 1, 0, 0, 0, 1};

    /// The one that scales and moves an area onto another.
    static Homography between(Area from, Area to) {
        const double x = (to.most.x - to.least.x) / (from.most.x - from.least.x);
        const double y = (to.most.y - to.least.y) / (from.most.y - from.least.y);
        return {
            {x, 0, to.least.x - from.least.x * x, 0, y, to.least.y - from.least.y * y, 0, 0, 1}};
    }

    Position operator()(Position p) const {
        return Position{m[0] * p.x + m[1] * p.y + m[2], m[3] * p.x + m[4] * p.y + m[5]} *
               (1 / (m[6] * p.x + m[7] * p.y + m[8]));
    }

    /// This one, and then the next.
    Homography then(const Homography& next) const {
        Homography both{{}};
        for (std::size_t i = 0; i < 9; ++i) {
            for (std::size_t k = 0; k < 3; ++k)
                both.m.at(i) += next.m.at(i / 3 * 3 + k) * m.at(k * 3 + i % 3);
        }
        return both;
    }

    /// The adjugate, since a common factor changes nothing.
    Homography inverse() const {
        const auto at = [&](std::size_t row, std::size_t column) {
            return m.at(row % 3 * 3 + column % 3);
        };
        Homography back;
        for (std::size_t i = 0; i < 9; ++i) {
            const std::size_t row = i % 3;
            const std::size_t column = i / 3;
            back.m.at(i) = at(row + 1, column + 1) * at(row + 2, column + 2) -
                           at(row + 1, column + 2) * at(row + 2, column + 1);
        }
        return back;
    }
};

/// The whole of a picture, in fractions of its width and height.
constexpr Area whole_picture{{0, 0}, {1, 1}};

}  // namespace smartmaze
