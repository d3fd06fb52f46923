#include "app/pictures/walls.hpp"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace smartmaze::pictures {

namespace {

/// The separate pieces of ink, with the lengths of their outlines.
class InkPieces {
public:
    explicit InkPieces(const Mask& ink)
        : parts_{ink, 8}, size_{ink.size()}, lengths_{parts_.overlaps(rim_of(ink))},
          longest_{static_cast<int>(std::ranges::max_element(lengths_) - lengths_.begin())} {}

    const Components& parts() const { return parts_; }
    int longest() const { return longest_; }
    int length(int label) const { return lengths_[static_cast<std::size_t>(label)]; }
    int breadth(int label) const {
        return std::max(parts_.bounds(label).width, parts_.bounds(label).height);
    }

    /// It winds about more than a line round its bounds would.
    bool is_tangled(int label) const {
        return length(label) > 5 * (parts_.bounds(label).width + parts_.bounds(label).height);
    }

    /// A plain line all round the maze, or along the edge of the page or of a window.
    bool is_frame(int label) const {
        if (label == longest_ || is_tangled(label)) return false;
        const cv::Rect maze = parts_.bounds(longest_) + cv::Size{6, 6} - cv::Point{3, 3};
        return (parts_.bounds(label) & maze) == maze ||
               (touches_edge(label) && !touches_edge(longest_));
    }

    bool is_long(int label) const {
        return length(label) * 25 >= length(longest_) && !is_frame(label);
    }

private:
    bool touches_edge(int label) const {
        const cv::Rect bounds = parts_.bounds(label);
        return bounds.x == 0 || bounds.y == 0 || bounds.br().x == size_.width ||
               bounds.br().y == size_.height;
    }

    Components parts_;
    cv::Size size_;
    std::vector<int> lengths_;
    int longest_;
};

Mask hull_of(const Mask& mask) {
    std::vector<cv::Point> hull;
    cv::convexHull(outline_of(mask), hull);
    return inside_of(hull, mask.size());
}

/// A closing with a disc too large for any corridor, and so for any gap.
Mask region_round(const Mask& long_ink, const Mask& longest, const Walls& walls) {
    const double radius = walls.pitch() * 1.1;
    const int room = static_cast<int>(radius) + 2;
    const auto with_room = [&](const Mask& mask) {
        Mask padded;
        cv::copyMakeBorder(mask, padded, room, room, room, room, cv::BORDER_CONSTANT, 0);
        return padded;
    };

    const Components blobs{grown(with_room(long_ink), radius), 8};
    const std::vector<int> shares = blobs.overlaps(with_room(longest));
    const Mask blob =
        blobs.select([&](int label) { return shares[static_cast<std::size_t>(label)] > 0; });
    const Mask region =
        shrunk(inside_of(outline_of(blob), blob.size()), radius + walls.wall_width * 0.45);
    return region(cv::Rect{{room, room}, longest.size()}).clone();
}

/// A drawing no larger than a cell or two is no wall, though it may stand at a gap. Nor is a ruled
/// line that is farther from the other walls than a gap is wide, such as one to write a name on.
Mask broad_ink_of(const InkPieces& pieces, double pitch) {
    const auto is_broad = [&](int label) {
        return pieces.is_long(label) && pieces.breadth(label) >= pitch * 2;
    };
    const auto is_ruled = [&](int label) {
        const cv::Rect bounds = pieces.parts().bounds(label);
        return label != pieces.longest() && std::min(bounds.width, bounds.height) < pitch / 2;
    };
    Mask broad = pieces.parts().select(is_broad);
    const Mask bent =
        pieces.parts().select([&](int label) { return is_broad(label) && !is_ruled(label); });
    if (cv::countNonZero(broad != bent) == 0) return broad;

    const std::vector<int> near_walls = pieces.parts().overlaps(grown(hull_of(bent), pitch * 1.2));
    return pieces.parts().select([&](int label) {
        return is_broad(label) && near_walls[static_cast<std::size_t>(label)] > 0;
    });
}

/// Its pixels on the picture's edge count too, where rim_of() leaves them out.
Mask border_of(const Mask& region) {
    Mask core;
    cv::erode(region, core, {}, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    return region & ~core;
}

/// Leaves out the holes in a scribbled wall, and the notches outside the outer wall.
Mask floor_of(const Walls& walls) {
    const double crack = walls.corridor_width * 0.16;
    Mask floor = walls.region & ~walls.ink;
    if (crack >= 1.2) floor &= grown(shrunk(~walls.ink, crack), crack + 0.5);

    const Components parts{floor, 4};
    const std::vector<int> on_border = parts.overlaps(border_of(walls.region));
    const double cell = walls.corridor_width * walls.corridor_width;
    return parts.select([&](int label) {
        const int along_border = on_border[static_cast<std::size_t>(label)];
        return parts.area(label) >
               (along_border > 0 ? std::max(3 * cell, along_border * walls.pitch()) : cell / 2);
    });
}

}  // namespace

std::optional<Walls> find_walls(const Mask& ink, const Progress& progress) {
    const InkPieces pieces{ink};
    if (pieces.longest() == 0 ||
        pieces.breadth(pieces.longest()) * 10 < std::max(ink.cols, ink.rows))
        return std::nullopt;
    const Mask longest =
        pieces.parts().select([&](int label) { return label == pieces.longest(); });
    const Mask long_ink = pieces.parts().select([&](int label) { return pieces.is_long(label); });

    progress.check();
    Walls walls;
    walls.corridor_width = usual_width(~long_ink, hull_of(longest));
    walls.wall_width = usual_width(longest, longest);
    if (walls.corridor_width < 2.5 || walls.pitch() * 2 > pieces.breadth(pieces.longest()))
        return std::nullopt;

    progress.check();
    walls.region = region_round(broad_ink_of(pieces, walls.pitch()), longest, walls);
    walls.ink = pieces.parts().select(
        [&](int label) { return pieces.breadth(label) > walls.pitch() * 0.85; });

    progress.check();
    walls.floor = floor_of(walls);
    const std::vector<int> inside = pieces.parts().overlaps(walls.region);
    for (int label = 1; label <= pieces.parts().count(); ++label) {
        walls.leaves_much_out |= inside[static_cast<std::size_t>(label)] == 0 &&
                                 pieces.is_tangled(label) &&
                                 pieces.length(label) * 4 > pieces.length(pieces.longest());
    }
    return walls;
}

double WallQuality::score() const {
    if (cells < 1) return 0;
    const double flaws = loops + (parts - 1) / 2.0;
    return share * share * std::pow(cells, 0.2) /
           (1 + 20 * flaws / cells + 0.02 * std::log1p(flaws));
}

WallQuality quality_of(const Walls& walls) {
    const Components parts{walls.floor, 4};
    const std::vector<int> lengths = parts.overlaps(rim_of(walls.floor));
    const auto longest = std::ranges::max_element(lengths);
    if (*longest == 0) return {};

    // A loop goes round a piece of wall that does not reach the outside.
    Mask others;
    cv::copyMakeBorder(~parts.select([&](int label) { return label == longest - lengths.begin(); }),
                       others, 1, 1, 1, 1, cv::BORDER_CONSTANT, 255);
    return {*longest / (2 * walls.pitch()),
            1.0 * *longest / std::reduce(lengths.begin(), lengths.end()), parts.count(),
            Components{others, 8}.count() - 1};
}

double agreement_with(const Walls& walls, std::span<const Position> places) {
    if (places.empty()) return 1;
    const Components parts{walls.floor, 4};
    const auto share_a_part = [&](double reach) {
        std::vector<std::size_t> places_near(static_cast<std::size_t>(parts.count()) + 1);
        for (const Position place : places) {
            Mask round_it = empty_mask(walls.floor.size());
            cv::circle(round_it, cv::Point2d{place.x * round_it.cols, place.y * round_it.rows},
                       cvRound(reach), 255, cv::FILLED);
            std::ranges::transform(
                parts.overlaps(round_it), places_near, places_near.begin(),
                [](int overlap, std::size_t count) { return count + (overlap > 0 ? 1 : 0); });
        }
        return std::ranges::count(places_near, places.size()) > 0;
    };
    return share_a_part(walls.corridor_width / 5) ? 1 : share_a_part(walls.pitch()) ? 0.6 : 0.1;
}

std::vector<cv::Point2d> gaps_of(const Walls& walls) {
    // The border may run just inside a thin wall, so only what is well clear of the ink counts.
    const Components openings{
        walls.floor & border_of(walls.region) & shrunk(~walls.ink, walls.corridor_width * 0.22), 8};
    std::vector<cv::Point2d> gaps;
    for (int label = 1; label <= openings.count(); ++label) {
        const cv::Rect bounds = openings.bounds(label);
        if (std::hypot(bounds.width, bounds.height) >= walls.corridor_width * 0.15)
            gaps.push_back(cv::Point2d{bounds.tl() + bounds.br()} / 2);
    }
    std::ranges::sort(gaps, {}, [&](cv::Point2d gap) { return gap.y + gap.x / 8; });
    return gaps;
}

}  // namespace smartmaze::pictures
