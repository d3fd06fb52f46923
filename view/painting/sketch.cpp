#include "view/painting/sketch.hpp"
#include <utility>

namespace smartmaze {

Sketch Sketch::at(Position centre, double scale) const {
    Sketch part = *this;
    part.origin_ = place(centre);
    part.across_ = across_ * scale;
    part.down_ = down_ * scale;
    part.outline_ = outline_ / scale;
    return part;
}

Sketch Sketch::turned_by(double degrees_clockwise) const {
    const Position up = unit_towards(degrees_clockwise);
    Sketch part = *this;
    part.across_ = place(right_of(up)) - origin_;
    part.down_ = origin_ - place(up);
    return part;
}

Sketch Sketch::mirrored() const {
    Sketch part = *this;
    part.across_ = across_ * -1;
    return part;
}

Sketch Sketch::faded(Colour towards, double share) const {
    Sketch part = *this;
    part.haze_ = towards;
    part.haze_share_ = share;
    return part;
}

Sketch Sketch::as_in(const Appearance& appearance) const {
    Sketch part = *this;
    if (appearance.has_two_colours) part.two_colours_ = appearance.palette;
    return part;
}

void Sketch::disc(Position centre, double radius, Colour colour) const {
    surface_->disc(place(centre), (radius + outline_) * unit_length(), shown(colour));
}

void Sketch::stroke(const Curve& curve, double width, Colour colour) const {
    const double turn = cross(across_, down_) > 0 ? curve.turn : -curve.turn;
    surface_->stroke({place(curve.from), place(curve.to), turn},
                     (width + 2 * outline_) * unit_length(), shown(colour));
}

void Sketch::line(Position from, Position to, double width, Colour colour) const {
    stroke({from, to}, width, colour);
}

void Sketch::shape(std::span<const Position> corners, Colour colour) const {
    if (outline_ > 0) {
        Position last = corners.back();
        for (const Position corner : corners) line(std::exchange(last, corner), corner, 0, colour);
        return;
    }
    std::vector<Position> placed;
    for (const Position corner : corners) placed.push_back(place(corner));
    surface_->polygon(placed, shown(colour));
}

void Sketch::shape(std::initializer_list<Position> corners, Colour colour) const {
    shape(std::span{corners}, colour);
}

void Sketch::box(Position least, Position most, Colour colour) const {
    shape({least, {most.x, least.y}, most, {least.x, most.y}}, colour);
}

void Sketch::star(Position centre, double radius, Colour colour) const {
    std::array<Position, 10> corners;
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners.at(i) =
            centre + unit_towards(static_cast<int>(i) * 36) * (i % 2 == 0 ? radius : radius * 0.54);
    shape(corners, colour);
}

Colour Sketch::shown(Colour colour) const {
    if (outline_ > 0) colour = dark;
    if (two_colours_)
        colour = contrast(colour, white) > 7 ? two_colours_->wall : two_colours_->background;
    return haze_share_ > 0 ? mix(colour, haze_, haze_share_) : colour;
}

}  // namespace smartmaze
