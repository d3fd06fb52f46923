#include "app/pictures/bent_grid.hpp"

#include <complex>
#include <opencv2/imgproc.hpp>

namespace smartmaze::pictures {

namespace {

/// The upright lines of a grid. The level ones are those of the transposed picture.
class UprightLines {
public:
    UprightLines(const Mask& ink, const Walls& walls, double left, double width) : left_{left} {
        const int length = static_cast<int>(walls.wall_width + walls.corridor_width * 0.55) + 1;
        cv::morphologyEx(ink, upright_, cv::MORPH_OPEN,
                         cv::getStructuringElement(cv::MORPH_RECT, {1, length | 1}));
        upright_.colRange(0, std::max(0, static_cast<int>(left - walls.pitch() / 2))) = 0;
        upright_.colRange(std::min(ink.cols, static_cast<int>(left + width + walls.pitch() / 2)),
                          ink.cols) = 0;

        cells_ = count_cells(width, walls.pitch());
        pitch_ = width / cells_;
        measure_drift();
    }

    const Mask& ink() const { return upright_; }
    int cells() const { return cells_; }
    double pitch() const { return pitch_; }

    /// Where a line, or a place between two, lies at some height.
    double x_of(double line, double y) const {
        const double x = left_ + line * pitch_;
        const cv::Vec2f wave = waves_(
            std::clamp(static_cast<int>(y * waves_.rows / upright_.rows), 0, waves_.rows - 1),
            std::clamp(static_cast<int>(x * waves_.cols / upright_.cols), 0, waves_.cols - 1));
        return x + std::atan2(wave[1], wave[0]) / CV_2PI * pitch_;
    }

private:
    std::complex<double> wave_at(int x, double pitch) const {
        return std::polar(1.0, CV_2PI * (x - left_) / pitch);
    }

    /// The fewest whose lines fall on the ink nearly as well as any.
    int count_cells(double width, double usual_pitch) const {
        cv::Mat1d profile;
        cv::reduce(upright_, profile, 0, cv::REDUCE_SUM, CV_64F);
        const int fewest = std::max(2, static_cast<int>(width / usual_pitch / 1.8));
        std::vector<double> fits;
        for (int cells = fewest; cells <= std::max<double>(fewest, width / usual_pitch * 1.8);
             ++cells) {
            std::complex<double> sum;
            for (int x = 0; x < profile.cols; ++x) sum += profile(x) * wave_at(x, width / cells);
            fits.push_back(std::abs(sum) + sum.real());
        }
        const double best = std::ranges::max(fits);
        return fewest + static_cast<int>(std::ranges::find_if(
                                             fits, [&](double fit) { return fit >= best * 0.85; }) -
                                         fits.begin());
    }

    /// The phase of the ink against evenly spaced lines, over a few cells, is how far they have
    /// drifted.
    void measure_drift() {
        cv::Mat2f row(1, upright_.cols);
        for (int x = 0; x < row.cols; ++x) {
            const std::complex<float> wave{wave_at(x, pitch_)};
            row(x) = {wave.real(), wave.imag()};
        }
        cv::Mat2f waves(upright_.size(), {0, 0});
        cv::repeat(row, upright_.rows, 1).copyTo(waves, upright_);

        constexpr double samples_in_cell = 2;
        cv::resize(waves, waves_, {}, samples_in_cell / pitch_, samples_in_cell / pitch_,
                   cv::INTER_AREA);
        cv::GaussianBlur(waves_, waves_, {}, 1.5 * samples_in_cell);
    }

    double left_;
    Mask upright_;
    int cells_;
    double pitch_;
    cv::Mat2f waves_;
};

/// The share of some places along a line that have ink within reach on either side.
double inked_share(const Mask& ink, cv::Point2d middle, cv::Point2d half_along, cv::Point2d reach) {
    constexpr int places = 7;
    const int steps = static_cast<int>(cv::norm(reach)) + 1;
    int inked = 0;
    for (int place = 0; place < places; ++place) {
        const cv::Point2d at = middle + half_along * (2.0 * place / (places - 1) - 1);
        bool has_ink = false;
        for (int step = -steps; step <= steps && !has_ink; ++step) {
            const cv::Point pixel = at + reach * (1.0 * step / steps);
            has_ink = pixel.inside({{}, ink.size()}) && has(ink, pixel);
        }
        inked += has_ink ? 1 : 0;
    }
    return 1.0 * inked / places;
}

}  // namespace

std::optional<BlockGrid> read_bent_grid(const Walls& walls, const cv::Rect2d& rectangle) {
    const UprightLines across{walls.ink, walls, rectangle.x, rectangle.width};
    const UprightLines down{walls.ink.t(), walls, rectangle.y, rectangle.height};
    // Slanting or curved walls can lie where a grid has its sides, too.
    const Mask level_ink = down.ink().t();
    const Mask straight_ink = across.ink() | level_ink;
    if (cv::countNonZero(straight_ink & walls.region) <
        cv::countNonZero(walls.ink & walls.region) * 0.8)
        return std::nullopt;

    auto blocks = BlockGrid::make(static_cast<std::size_t>(across.cells()) * 2 + 1,
                                  static_cast<std::size_t>(down.cells()) * 2 + 1);
    if (!blocks) return std::nullopt;

    const double open_share = walls.corridor_width / walls.pitch();
    const cv::Point2d right{across.pitch() * open_share * 0.22, 0};
    const cv::Point2d below{0, down.pitch() * open_share * 0.22};
    for (int y = 0; y < blocks->height(); ++y) {
        for (int x = 0; x < blocks->width(); ++x) {
            const cv::Point2d at{across.x_of(x / 2.0, rectangle.y + down.pitch() * y / 2),
                                 down.x_of(y / 2.0, rectangle.x + across.pitch() * x / 2)};
            const double share = x % 2 == 0 ? inked_share(walls.ink, at, below, right)
                                            : inked_share(walls.ink, at, right, below);
            const bool is_post = x % 2 == 0 && y % 2 == 0;
            const bool is_cell = x % 2 == 1 && y % 2 == 1;
            if (!is_post && share > 0.3 && (share < 0.9 || is_cell)) return std::nullopt;
            blocks->set(x, y, is_post || share > 0.5);
        }
    }
    return *std::move(blocks);
}

}  // namespace smartmaze::pictures
