#include "view/canvas/map_frame.hpp"

#include "model/play/ghost.hpp"
#include "view/canvas/fog_painter.hpp"
#include "view/canvas/lab_painter.hpp"
#include "view/canvas/marker_painter.hpp"
#include "view/canvas/overview_painter.hpp"
#include "view/canvas/shown_pieces.hpp"
#include "view/canvas/small_cell_painter.hpp"
#include "view/painting/character_figures.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/painting/symbols.hpp"
#include "view/scenery/scenery.hpp"

namespace smartmaze {
namespace {

/// The pen works on walls, and so does building.
Appearance map_appearance(const GameState& state, const Pose& pose) {
    Appearance appearance = state.appearance();
    if (state.drawing() || pose.built) appearance.style = Style::walls;
    if (state.scenery()) {
        appearance.cell_size = 100;
        appearance.wall_thickness = static_cast<int>(scenery_wall_width * 100);
    }
    return appearance;
}

class MapPainter {
public:
    MapPainter(Raster& raster, const GameState& state, Placement placement, const Pose& pose)
        : raster_{raster}, state_{state}, maze_{state.maze()}, appearance_{state.appearance()},
          palette_{appearance_.palette}, has_scenery_{state.scenery().has_value()},
          placement_{placement}, painter_{raster, maze_, map_appearance(state, pose), placement,
                                          area_in_view(raster, placement)},
          pose_{pose}, focus_{placement(pose.focus)}, radius_{std::max(painter_.room(), 5.0)},
          markers_{raster, palette_, has_scenery_ ? radius_ * 0.6 : radius_}, pieces_{shown_pieces(
                                                                                  state, pose)} {}

    /// The walls fall in the order in which the maze was made.
    void paint_building(double share) {
        const std::vector<Edge>& order = state_.documents.build_order;
        const auto done = static_cast<std::size_t>(share * static_cast<double>(order.size()));
        BitSet open;
        for (const Edge edge : std::span{order}.first(done)) open.insert(edge);

        painter_.cut_cells();
        for (std::size_t i = done - std::min<std::size_t>(done, 6); i < done; ++i) {
            raster_.disc(painter_.centre_of(order[i] / maze_.grid.edges_per_cell), radius_ * 0.8,
                         palette_.trail);
        }
        painter_.inner_walls([&](Edge edge) { return !open.contains(edge); }, palette_.wall);
        painter_.fixed_walls([](Cell) { return true; }, palette_.wall);
        painter_.border();
    }

    void paint_play() {
        painter_.cut_cells();
        painter_.ribbons();
        if (run().is_in_fog()) paint_fog(raster_, maze_, run(), placement_, fog());
        if (!has_scenery_) glow();
        paint_pieces([](const PieceFigure& figure) { return figure.is_flat(); });
        if (state_.settings().get<bool>(Setting::trail))
            painter_.trail([&](Edge edge) { return run().has_walked(edge); }, palette_.trail,
                           has_scenery_ ? 0.16 : 1);
        paint_pieces([](const PieceFigure& figure) { return !figure.is_flat(); });
        paint_solution();
        if (!has_scenery_) painter_.ends();
        painter_.floors(state_.play.hint.empty() ? state_.play.solution_edges
                                                 : edges_of(maze_.grid, state_.play.hint),
                        [&](Cell cell) { return !run().is_fogged(cell); });
        paint_markers();
        paint_walkers();

        // Last, since in small cells a walker would hide them.
        if (!has_scenery_) paint_walls();
        if (pose_.celebration) markers_.confetti(focus_, *pose_.celebration);
    }

    /// What was drawn is bold, and what filling in would replace is thin.
    void paint_drawing() {
        const auto is_drawn = [&](Edge edge) { return maze_.drawn.contains(edge); };
        const auto is_open = [&](Edge edge) { return maze_.passages.contains(edge); };

        painter_.cut_cells();
        glow();
        painter_.inner_walls(is_open, mix(palette_.background, palette_.wall, 0.12), 0);
        painter_.inner_walls([&](Edge edge) { return !is_open(edge) && !is_drawn(edge); },
                             mix(palette_.background, palette_.wall, 0.65), 0.35);
        painter_.fixed_walls([](Cell) { return true; },
                             mix(palette_.background, palette_.wall, 0.65), 0.35);
        painter_.trail([&](Edge edge) { return is_open(edge) && is_drawn(edge); }, palette_.trail);
        painter_.inner_walls([&](Edge edge) { return !is_open(edge) && is_drawn(edge); },
                             palette_.wall);
        painter_.tunnels();
        painter_.border();
        painter_.inner_walls([&](Edge edge) { return state_.editor.blocking_walls.contains(edge); },
                             palette_.goal, 1.8);
        paint_pieces([](const PieceFigure&) { return true; });
        paint_solution();
        painter_.ends();
        painter_.floors(state_.play.solution_edges);
    }

    void paint_walkers() {
        if (!state_.level()) star_walker(position_of(End::goal));
        for (const Rival rival : state_.rivals()) {
            const Position centre = painter_.centre_of(rival.cell);
            const Colour colour = rival_colour(palette_, rival.colour);
            if (rival.is_hunter) {
                markers_.pursuer(centre, colour);
            } else if (is_leading()) {
                raster_.disc(centre, std::max(radius_ * 0.3, 3.0),
                             colour);  // the panel adds its number
            } else {
                markers_.rival(centre, colour);
            }
        }
        if (state_.level()) return paint_characters();
        if (!is_leading()) round_walker(position_of(End::start));
        if (run().pursuer() && run().begun())
            markers_.pursuer(painter_.centre_of(run().pursuer()->cell()), pursuer_colour(palette_));
    }

    void paint_cursors() {
        if (state_.drawing()) pen();
        if (state_.play.cursor || state_.own_walker()) brackets(palette_.wall);
        if (state_.input.chosen_exit) pointer(*state_.input.chosen_exit);
        for (const auto [arrow, way] : state_.input.arrow_choice.branches) pointer(way);
    }

private:
    const Run& run() const { return state_.run(); }
    /// Whoever leads a class has no walker of their own.
    bool is_leading() const { return state_.shows_round() && state_.room_session->is_leader(); }
    Sketch sketch_at(Position centre, double size) const {
        return Sketch{raster_, centre, radius_ * size}.as_in(appearance_);
    }

    Fog fog() const {
        if (has_scenery_) return {0x0D0918_rgb, 0.5, pose_.focus};
        return {mix(palette_.background, palette_.wall, 0.5), 1, pose_.focus};
    }

    void paint_pieces(bool (*is_wanted)(const PieceFigure&)) {
        const Area area = area_in_view(raster_, placement_);
        for (const auto& [cell, position, figure] : pieces_) {
            const bool is_in_view = position.x > area.least.x && position.x < area.most.x &&
                                    position.y > area.least.y && position.y < area.most.y;
            if (is_in_view && is_wanted(figure))
                figure.paint(sketch_at(placement_(position), has_scenery_ ? 0.98 : 0.88));
        }
    }

    void paint_characters() {
        const auto paint = [&](End end, Character character) {
            const Walker& walker = run().walker(end);
            Stance stance{.stride = end == state_.end() && !state_.play.cursor ? pose_.stride : 0};
            if (walker.visited().size() > 1 && !run().over())
                stance.look = unit_towards(maze_.grid.bearing(walker.cell(), walker.facing()));

            // Two who have met stand side by side, and so does one who has met the minotaur.
            const bool shares_cell = run().over() && (maze_.is_for_two() || !run().finished());
            const Position aside{shares_cell ? radius_ * (end == End::start ? -0.55 : 0.55) : 0, 0};
            paint_character(sketch_at(position_of(end) + aside, has_scenery_ ? 0.95 : 0.8),
                            character, stance);
        };
        const Character character = state_.settings().player().character;
        if (maze_.is_for_two()) {
            if (!is_leading()) paint(End::goal, partner_of(character));
        } else if (!run().finished()) {
            paint_fallen_star(sketch_at(position_of(End::goal), has_scenery_ ? 0.92 : 0.7));
        }
        if (!is_leading()) paint(End::start, character);
    }

    bool is_seen(Edge edge) const {
        const Cell owner = edge / maze_.grid.edges_per_cell;
        if (!run().is_fogged(owner)) return true;
        return std::ranges::any_of(maze_.grid.links(owner), [&](Link link) {
            return link.edge == edge && !run().is_fogged(link.to);
        });
    }

    void paint_walls() {
        if (state_.shows_backdrop()) {
            // The picture has the walls, but for those that were mended.
            const auto drawn = [&](bool is_open) {
                return [this, is_open](Edge edge) {
                    return maze_.drawn.contains(edge) && maze_.passages.contains(edge) == is_open;
                };
            };
            painter_.inner_walls(drawn(true), palette_.background, 2);
            painter_.inner_walls(drawn(false), palette_.wall);
        } else if (run().is_in_fog() &&
                   style_for(maze_.grid, state_.appearance().style) == Style::walls) {
            painter_.inner_walls(
                [&](Edge edge) { return !maze_.passages.contains(edge) && is_seen(edge); },
                palette_.wall);
            painter_.fixed_walls([&](Cell cell) { return !run().is_fogged(cell); }, palette_.wall);
            painter_.border();
        } else if (!paint_small_cells(raster_, maze_, state_.appearance(), placement_)) {
            painter_.walls();
        }
    }

    void paint_markers() {
        std::vector<Position> streak;
        for (const Position place : pose_.afterimage) streak.push_back(placement_(place));
        if (!has_scenery_) markers_.afterimage(streak, pose_.afterimage_left);

        for (const Bookmark& bookmark : run().bookmarks())
            markers_.flag(painter_.centre_of(bookmark.cell));
        for (std::size_t i = 1; i < state_.play.hint.size(); ++i) {
            const std::size_t from = std::min(i, state_.play.hint.size() - 2);
            // There is no link through a portal.
            const auto link =
                maze_.grid.links(state_.play.hint[from]).to(state_.play.hint[from + 1]);
            if (link && !is_stairs(link->direction))
                markers_.arrow(painter_.centre_of(state_.play.hint[i]),
                               maze_.grid.bearing(state_.play.hint[from], link->direction));
        }
        for (const Ball ball : run().setup().balls) {
            if (run().is_collected(ball) || run().is_fogged(ball.cell)) continue;
            const Position centre = painter_.centre_of(ball.cell);
            state_.level() ? paint_toy_ball(sketch_at(centre, 0.48)) : markers_.ball(centre);
        }
        if (const auto ghost = ghost_now(run(), state_.scoring()))
            markers_.ghost(painter_.centre_of(ghost->cell));
    }

    Position position_of(End end) const {
        const bool is_focus = end == state_.end() && !state_.play.cursor && !state_.drawing();
        return is_focus ? focus_ : painter_.centre_of(state_.run().walker(end).cell());
    }

    void paint_solution() {
        if (state_.play.shows_solution)
            painter_.solution(state_.play.solution_edges, placement_.scale / 20);
    }

    Colour glow_of(Colour colour) const { return mix(palette_.background, colour, 0.22); }

    /// Lets the eye find both ends, and what the keys move, in a maze of small cells.
    void glow() {
        const auto around = [&](Position centre, Colour colour) {
            const double reach = std::max(placement_.scale * 0.44, 16.0);
            raster_.disc(centre, reach, glow_of(colour));
        };
        around(position_of(End::goal), palette_.goal);
        if (state_.drawing()) around(painter_.centre_of(maze_.start), palette_.start);
        around(state_.drawing() ? focus_ : position_of(End::start), palette_.start);
    }

    void round_walker(Position centre) {
        raster_.disc(centre, radius_ * 0.88 + 1, palette_.background);
        raster_.disc(centre, radius_ * 0.88, palette_.start);
        if (state_.play.passing && state_.end() == End::start)
            raster_.disc(centre, radius_ * 0.4, palette_.background);
    }

    void star_walker(Position centre) {
        raster_.disc(centre, radius_ * 1.17, glow_of(palette_.goal));
        painter_.star(centre, radius_ * 1.12, palette_.goal);
    }

    void pen() {
        brackets(palette_.start);
        if (state_.editor.pen_down) raster_.disc(focus_, radius_ * 0.55, palette_.start);
    }

    /// Four corners around the focus.
    void brackets(Colour colour) {
        const double half = std::max(placement_.scale * 0.42, 8.0);
        const double width = std::max(2.0, half / 6);
        for (const auto& [stroke, ink] :
             {std::pair{width + 3, palette_.background}, {width, colour}}) {
            for (const Position way : {Position{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
                const Position corner = focus_ + way * half;
                raster_.line(corner, corner - Position{way.x * half / 2, 0}, stroke, ink);
                raster_.line(corner, corner - Position{0, way.y * half / 2}, stroke, ink);
            }
        }
    }

    /// An arrowhead towards the exit on offer.
    void pointer(Direction way) {
        if (is_stairs(way)) {
            const bool up = way == Direction::stairs_up;
            return StairsSign{up, !up}.paint(raster_, focus_, radius_ * 0.6, palette_.background,
                                             palette_.start);
        }

        const Bearing bearing = maze_.grid.bearing(state_.focus(), way);
        const Position ahead = unit_towards(bearing) * radius_;
        const Position aside = unit_towards(bearing + 90) * (radius_ * 0.6);
        const Position base = focus_ + ahead * 1.15;
        raster_.disc(base + ahead * 0.3, radius_ * 0.75, palette_.background);
        raster_.polygon(
            std::array{base - aside, base + ahead * 0.9, base + aside, base + ahead * 0.25},
            palette_.start);
    }

    Raster& raster_;
    const GameState& state_;
    const Maze& maze_;
    Appearance appearance_;
    Palette palette_;
    bool has_scenery_;  ///< Then the walls are on the raster already.
    Placement placement_;
    MazePainter painter_;
    const Pose& pose_;
    Position focus_;
    double radius_;
    MarkerPainter markers_;
    std::vector<ShownPiece> pieces_;
};

}  // namespace

void paint_map(Raster& raster, const GameState& state, Placement placement, const Pose& pose) {
    MapPainter frame{raster, state, placement, pose};
    if (state.lab) {
        paint_lab(raster, state, placement);
    } else if (placement.scale < least_scale_with_walls) {
        paint_overview(raster, state, placement);
        frame.paint_walkers();
    } else if (pose.built) {
        frame.paint_building(*pose.built);
    } else if (state.drawing()) {
        frame.paint_drawing();
    } else {
        frame.paint_play();
    }
    frame.paint_cursors();
}

}  // namespace smartmaze
