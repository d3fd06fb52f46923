#include "app/pictures/page_reader.hpp"

#include <opencv2/imgproc.hpp>
#include <span>
#include "app/pictures/bent_grid.hpp"
#include "app/pictures/centre_lines.hpp"
#include "app/pictures/corridors.hpp"
#include "app/pictures/ink.hpp"
#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/straighten.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/picture/picture_ends.hpp"
#include "model/solve/maze_stats.hpp"

namespace smartmaze {

namespace {

using namespace pictures;

/// Large enough for a blurred thumbnail's walls to have smooth edges, and small enough to be quick.
cv::Mat3b working_copy(const DecodedPicture& picture) {
    static_assert(sizeof(Colour) == sizeof(cv::Vec3b));
    cv::Mat3b original(picture.height, picture.width);
    std::memcpy(original.data, picture.pixels.data(), picture.pixels.size() * sizeof(Colour));

    const double longest = std::max(picture.width, picture.height);
    const double scale = std::clamp(longest, 1000.0, 1500.0) / longest;
    cv::Mat3b copy;
    cv::resize(
        original, copy,
        {std::max(8, cvRound(picture.width * scale)), std::max(8, cvRound(picture.height * scale))},
        0, 0, scale < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
    return copy;
}

/// One choice of which marks are walls, and how much like a maze it makes the page.
struct WallChoice {
    cv::Mat3b page;
    Walls walls;
    WallQuality quality;
    double agreement;  ///< With the ends that are known.

    double score() const { return quality.score() * agreement; }
};

/// Which marks are walls is not known beforehand. So it tries the likeliest choices in turn, until
/// one gives a perfect maze, and otherwise keeps the one that is most like a maze.
class WallSearch {
public:
    WallSearch(std::span<const Position> ends, Progress& progress)
        : ends_{ends}, progress_{progress} {}

    std::optional<WallChoice> best_in(const cv::Mat3b& picture) && {
        const auto [likely, unlikely] = polarities_of(picture);
        const std::span all{thresholds};
        progress_.begin(all.size() + 3);

        const cv::Mat3b page = on_white_paper(picture, likely);
        try_page(page, page, all);
        if (!is_convincing()) try_page(page, without_hairlines(page), all.first(1));
        if (!is_convincing()) {
            const cv::Mat3b inverse = on_white_paper(picture, unlikely);
            try_page(inverse, inverse, all.first(2));
        }
        return std::move(best_);
    }

private:
    /// Half way; then lower for faint lines, higher for graph paper and blur, and lower again.
    static constexpr std::array thresholds{128, 85, 170, 50};
    static constexpr double convincing_cells = 30;

    bool is_convincing() const {
        return best_ && best_->agreement == 1 && best_->quality.share > 0.85 &&
               best_->quality.cells > convincing_cells;
    }

    void try_page(const cv::Mat3b& page, const cv::Mat3b& cleaned, std::span<const int> levels) {
        const std::array strengths{ink_strength(cleaned, InkColours::grey),
                                   ink_strength(cleaned, InkColours::any)};
        for (const int threshold : levels) {
            progress_.advance();
            Mask tried = empty_mask(page.size());
            for (const auto& strength : strengths) {
                if (!strength || (is_convincing() && best_->quality.is_perfect())) continue;
                const Mask ink = *strength > threshold;
                if (cv::countNonZero(ink != tried) * 20 > cv::countNonZero(ink)) try_ink(page, ink);
                tried = ink;
            }
        }
    }

    void try_ink(const cv::Mat3b& page, const Mask& ink) {
        auto walls = find_walls(ink, progress_);
        if (!walls) return;
        const WallQuality quality = quality_of(*walls);
        const double agreement = agreement_with(*walls, ends_);
        WallChoice choice{page, *std::move(walls), quality, agreement};
        if (!best_ || choice.score() > best_->score()) best_ = std::move(choice);
    }

    std::span<const Position> ends_;
    Progress& progress_;
    std::optional<WallChoice> best_;
};

/// A word or a drawing has few corridors, and a grid of boxes none that are long.
bool could_be_maze(const WallQuality& quality) {
    return quality.cells >= 12 && quality.share >= 0.3 && quality.loops * 3 < quality.cells;
}

Homography from_plane(Position extent, Area in_pixels) {
    return Homography::between({{}, extent}, in_pixels);
}

std::optional<PageReading> as_square_grid(const Walls& walls, const WallQuality& quality,
                                          const cv::Rect2d& rectangle, Progress& progress) {
    const auto blocks = read_bent_grid(walls, rectangle);
    if (!blocks) return std::nullopt;
    auto square = reading_of(*blocks, BlockMeaning::lattice,
                             {position_of(rectangle.tl()), position_of(rectangle.br())}, progress);
    if (!square) return std::nullopt;

    // A grid may mend a crack or a smudge, but must not add parts or loops that the ink has not.
    const MazeStats stats = maze_stats(square->document.maze, progress);
    if (std::cmp_greater(stats.regions, quality.parts) ||
        std::cmp_greater(stats.loops(), quality.loops))
        return std::nullopt;

    square->document.to_picture = from_plane(square->document.maze.grid.extent(), square->bounds);
    return PageReading{std::move(square->document), std::move(square->gaps)};
}

std::shared_ptr<const Backdrop> backdrop_of(const cv::Mat& page, const Walls& walls) {
    // The page fades away round the maze, or a title would end in the middle of its letters.
    const double pitch = walls.pitch();
    cv::Mat straight;
    depth_in(~walls.region).convertTo(straight, CV_8U, 255 / (pitch * 0.6), -255 * 0.4 / 0.6);
    cv::cvtColor(straight, straight, cv::COLOR_GRAY2RGB);
    cv::max(straight, page, straight);

    const double scale = std::min(1.0, 1900.0 / std::max(straight.cols, straight.rows));
    cv::Mat3b small;
    cv::resize(straight, small, {}, scale, scale, cv::INTER_AREA);
    DecodedPicture picture{small.cols, small.rows, std::vector<Colour>(small.total())};
    std::memcpy(static_cast<void*>(picture.pixels.data()), small.data,
                small.total() * sizeof(Colour));

    const Position half_pixel{0.5, 0.5};
    return std::make_shared<const Backdrop>(Backdrop{
        encode_jpeg(std::move(picture)), FixedPoint::nearest_to(half_pixel * (-1 / pitch)),
        FixedPoint::nearest_to((Position{1.0 * straight.cols, 1.0 * straight.rows} - half_pixel) *
                               (1 / pitch))});
}

Result<PageReading> as_traced(const Walls& walls, const cv::Mat& straight, Progress& progress) {
    const double pitch = walls.pitch();
    auto traced = maze_from_corridors(
        corridors_along(centre_lines_of(walls, progress), walls, progress), progress);
    if (!traced) return traced.error();

    PageReading reading{Document{std::move(traced->maze), progress}, {}};
    reading.document.leaves_ink_out = !traced->is_whole;
    for (const cv::Point2d gap : gaps_of(walls))
        reading.gaps.push_back(cell_nearest(reading.document.maze, position_of(gap) * (1 / pitch)));
    reading.document.ends_assumed = true;
    reading.document.to_picture = from_plane({1, 1}, {{}, {pitch, pitch}});
    reading.document.backdrop = backdrop_of(straight, walls);
    return reading;
}

}  // namespace

Result<PageReading> read_page(const DecodedPicture& picture, std::span<const Position> ends,
                              Progress& progress) {
    const auto found = WallSearch{ends, progress}.best_in(working_copy(picture));
    if (!found || !could_be_maze(found->quality)) return Error{ErrorCode::no_grid};

    const StraightView view = straight_view_of(found->walls);
    const Walls walls = view.walls_of(found->walls);
    auto square = view.rectangle ? as_square_grid(walls, found->quality, *view.rectangle, progress)
                                 : std::nullopt;
    auto reading =
        square ? *std::move(square)
               : as_traced(walls, view.picture_of(found->page, cv::Scalar::all(255)), progress);
    if (!reading) return reading;

    // The library counts from the middle of the first pixel.
    const Area page{{-0.5, -0.5}, {found->page.cols - 0.5, found->page.rows - 0.5}};
    auto& to_picture = reading->document.to_picture;
    to_picture = to_picture.value()
                     .then(view.from_page.inverse())
                     .then(Homography::between(page, whole_picture));
    reading->is_round = view.is_round;
    reading->document.leaves_ink_out |= walls.leaves_much_out;
    return reading;
}

}  // namespace smartmaze
