#include <cairo-ft.h>
#include "model/text_utils.hpp"
#include "view/book/cairo_library.hpp"
#include "view/book/typeface.hpp"

namespace smartmaze {

cairo_font_face_t* Typeface::system_face(std::string_view sample, bool is_bold) {
    const std::unique_ptr<FcCharSet, void (*)(FcCharSet*)> characters{
        SMARTMAZE_FROM_CAIRO(FcCharSetCreate)(), SMARTMAZE_FROM_CAIRO(FcCharSetDestroy)};
    const auto add_character = SMARTMAZE_FROM_CAIRO(FcCharSetAddChar);
    while (!sample.empty()) add_character(characters.get(), take_character(sample));

    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted{
        SMARTMAZE_FROM_CAIRO(FcPatternBuild)(nullptr, FC_FAMILY, FcTypeString, "sans-serif",
                                             FC_WEIGHT, FcTypeInteger,
                                             is_bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR,
                                             FC_CHARSET, FcTypeCharSet, characters.get(), nullptr),
        SMARTMAZE_FROM_CAIRO(FcPatternDestroy)};
    if (!wanted) throw std::bad_alloc{};
    return SMARTMAZE_FROM_CAIRO(cairo_ft_font_face_create_for_pattern)(wanted.get());
}

}  // namespace smartmaze
