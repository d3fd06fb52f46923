#include <cairo-win32.h>
#include "model/text_utils.hpp"
#include "view/book/cairo_library.hpp"
#include "view/book/typeface.hpp"

namespace smartmaze {

cairo_font_face_t* Typeface::system_face(std::string_view sample, bool is_bold) {
    constexpr char32_t first_east_asian = 0x2E80;
    bool is_east_asian = false;
    while (!sample.empty()) is_east_asian |= take_character(sample) >= first_east_asian;

    // Where the family is missing, Windows takes another that has the character set.
    LOGFONTW font{};
    std::wstring_view{is_east_asian ? L"Microsoft YaHei" : L"Segoe UI"}.copy(font.lfFaceName,
                                                                             LF_FACESIZE - 1);
    font.lfCharSet = is_east_asian ? GB2312_CHARSET : ANSI_CHARSET;
    font.lfWeight = is_bold ? FW_BOLD : FW_NORMAL;
    font.lfOutPrecision = OUT_TT_ONLY_PRECIS;
    font.lfPitchAndFamily = VARIABLE_PITCH | FF_SWISS;
    return SMARTMAZE_FROM_CAIRO(cairo_win32_font_face_create_for_logfontw)(&font);
}

}  // namespace smartmaze
