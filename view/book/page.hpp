#pragma once

#include <string>
#include <vector>
#include "model/pieces/piece.hpp"
#include "model/topology/geometry.hpp"
#include "view/painting/surface.hpp"

namespace smartmaze {

constexpr double millimetres_per_point = 25.4 / 72;

struct TextStyle {
    double points;
    bool is_bold = false;

    double size() const { return points * millimetres_per_point; }
    double line_height() const { return size() * 1.3; }
};

struct TextLine {
    std::string text;
    Position start;  ///< The left end of its baseline.
    double width;
    TextStyle style;
};

struct PlacedMaze {
    enum class Role { puzzle, answer, cover, by_touch };

    std::size_t index;  ///< Among the mazes of the book, except on the cover.
    Placement placement;
    Role role;
};

/// A row of five, of which some are filled.
struct LevelStars {
    Position first;
    double radius;
    int filled;
};

struct PieceSymbol {
    Piece piece;
    Position centre;
    double radius;
};

struct StraightLine {
    Position from;
    Position to;
    double width;
};

/// All that is on a page, in millimetres from its top left corner.
struct BookPage {
    std::vector<TextLine> texts;
    std::vector<PlacedMaze> mazes;
    std::vector<LevelStars> stars;
    std::vector<PieceSymbol> symbols;
    std::vector<StraightLine> rules;
    std::vector<std::string> bookmarks;
};

/// What a page is painted on: a PDF, a preview or a printer.
class PageSurface : public Surface {
public:
    /// Shapes come in these units, which are fine enough for a printer to round to.
    static constexpr double units_per_millimetre = 40;

    /// In black, and in millimetres.
    virtual void text(const TextLine& line) = 0;
};

}  // namespace smartmaze
