#include "app/pictures/corridors.hpp"

#include <map>
#include <opencv2/imgproc.hpp>
#include <set>
#include <span>
#include "model/disjoint_sets.hpp"

namespace smartmaze::pictures {

namespace {

/// The pixels of a centre line from one fork or end to the next.
using Stretch = std::vector<cv::Point>;

const std::array<cv::Point, 4> four_ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

std::ptrdiff_t ways_from(const Mask& lines, cv::Point pixel) {
    return std::ranges::count_if(four_ways, [&](cv::Point way) { return has(lines, pixel + way); });
}

Stretch follow(const Mask& lines, cv::Point from, cv::Point first) {
    Stretch stretch{from, first};
    while (ways_from(lines, stretch.back()) == 2) {
        const cv::Point here = stretch.back();
        const cv::Point before = stretch.end()[-2];
        stretch.push_back(here + *std::ranges::find_if(four_ways, [&](cv::Point way) {
                              return has(lines, here + way) && here + way != before;
                          }));
    }
    return stretch;
}

/// Each once. A ring with no fork is left out, since nothing leads to it.
std::vector<Stretch> stretches_of(const Mask& lines) {
    const auto order_of = [](cv::Point end, cv::Point next) {
        return std::tuple{end.y, end.x, next.y, next.x};
    };
    std::vector<cv::Point> pixels;
    cv::findNonZero(lines, pixels);
    std::vector<Stretch> stretches;
    for (const cv::Point pixel : pixels) {
        if (ways_from(lines, pixel) == 2) continue;
        for (const cv::Point way : four_ways) {
            if (!has(lines, pixel + way)) continue;
            Stretch stretch = follow(lines, pixel, pixel + way);
            if (order_of(stretch[0], stretch[1]) < order_of(stretch.back(), stretch.end()[-2]))
                stretches.push_back(std::move(stretch));
        }
    }
    return stretches;
}

double reach_of(const Stretch& stretch) {
    double reach = 0;
    for (const cv::Point pixel : stretch)
        reach = std::max(reach, cv::norm(pixel - stretch.front()));
    return reach;
}

/// Takes off the branches that lead only into a dent of the wall, the shortest first.
void prune(Mask& lines, const Walls& walls) {
    const cv::Mat1f depth = depth_in(walls.floor);
    std::vector<Stretch> stretches = stretches_of(lines);
    std::ranges::sort(stretches, {}, &Stretch::size);
    for (Stretch& stretch : stretches) {
        if (ways_from(lines, stretch.front()) == 1) std::ranges::reverse(stretch);
        if (ways_from(lines, stretch.front()) < 3 || ways_from(lines, stretch.back()) != 1)
            continue;

        const double beyond_fork =
            reach_of(stretch) + depth(stretch.back()) - depth(stretch.front());
        if (beyond_fork > walls.pitch() * 0.45 && reach_of(stretch) > walls.pitch() * 0.5) continue;
        for (const cv::Point pixel : std::span{stretch}.subspan(1))
            lines.at<std::uint8_t>(pixel) = 0;
    }
}

class GraphBuilder {
public:
    GraphBuilder(const std::vector<Stretch>& stretches, double pitch) : pitch_{pitch} {
        // Forks that are close together are one junction, at their middle.
        std::map<std::pair<int, int>, Cell> ends;
        const auto index_of = [&](cv::Point end) {
            return ends.try_emplace({end.x, end.y}, static_cast<Cell>(ends.size())).first->second;
        };
        DisjointSets junctions{static_cast<Cell>(stretches.size() * 2), Progress::none()};
        for (const Stretch& stretch : stretches) {
            const Cell from = index_of(stretch.front());
            const Cell to = index_of(stretch.back());
            if (is_short(stretch)) junctions.join(from, to);
        }

        std::map<Cell, std::vector<std::pair<int, int>>> members;
        for (const auto& [end, index] : ends) members[junctions.find(index)].push_back(end);
        for (const auto& [root, forks] : members) {
            Position sum;
            for (const auto& fork : forks) {
                sum = sum + Position{fork.first / pitch, fork.second / pitch};
                place_at_[fork] = static_cast<Cell>(graph_.places.size());
            }
            graph_.places.push_back(sum * (1.0 / static_cast<double>(forks.size())));
        }
    }

    void add(const Stretch& stretch) {
        if (is_short(stretch)) return;
        const Cell first = place_at_.at({stretch.front().x, stretch.front().y});
        const Cell last = place_at_.at({stretch.back().x, stretch.back().y});
        const std::vector<Position> corners =
            corners_of(stretch, graph_.places[first], graph_.places[last]);

        Cell previous = first;
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const Position way = corners[i] - corners[i - 1];
            const int steps = std::max(1, static_cast<int>(length_of(way) + 0.6));
            for (int step = 1; step <= steps; ++step) {
                const bool is_last = i + 1 == corners.size() && step == steps;
                if (!is_last) graph_.places.push_back(corners[i - 1] + way * (1.0 * step / steps));
                const Cell next = is_last ? last : static_cast<Cell>(graph_.places.size() - 1);
                if (next != previous) passages_.insert(std::minmax(previous, next));
                previous = next;
            }
        }
    }

    CorridorGraph finish() && {
        graph_.passages.assign(passages_.begin(), passages_.end());
        return std::move(graph_);
    }

private:
    static constexpr double closest_places = 0.5;

    bool is_short(const Stretch& stretch) const {
        return reach_of(stretch) < pitch_ * closest_places;
    }

    std::vector<Position> corners_of(const Stretch& stretch, Position first, Position last) const {
        // The library takes a line that ends where it began for a ring, and may begin it elsewhere.
        const Stretch open{stretch.begin(), stretch.end() - 1};
        Stretch simple;
        cv::approxPolyDP(open, simple, pitch_ * 0.22, false);

        std::vector corners{first};
        for (const cv::Point pixel : simple) {
            const Position corner = position_of(pixel) * (1 / pitch_);
            if (std::min(length_of(corner - corners.back()), length_of(corner - last)) >
                    closest_places * 1.1 &&
                pixel != open.front() && pixel != open.back())
                corners.push_back(corner);
        }
        corners.push_back(last);
        return corners;
    }

    double pitch_;
    CorridorGraph graph_;
    std::map<std::pair<int, int>, Cell> place_at_;
    std::set<std::pair<Cell, Cell>> passages_;
};

}  // namespace

CorridorGraph corridors_along(Mask centre_lines, const Walls& walls, const Progress& progress) {
    for (int round = 0; round < 3; ++round) {
        progress.check();
        prune(centre_lines, walls);
    }

    const std::vector<Stretch> stretches = stretches_of(centre_lines);
    GraphBuilder builder{stretches, walls.pitch()};
    for (const Stretch& stretch : stretches) builder.add(stretch);
    return std::move(builder).finish();
}

}  // namespace smartmaze::pictures
