#include "view/book/cairo_library.hpp"

#include <wx/dynlib.h>
#include <stdexcept>

namespace smartmaze {

namespace {

/// Null if it cannot be loaded. It is never unloaded.
wxDllType cairo_handle() {
    static const wxDllType handle =
        wxDynamicLibrary{SMARTMAZE_CAIRO_FILE, wxDL_NOW | wxDL_VERBATIM | wxDL_QUIET}.Detach();
    return handle;
}

}  // namespace

std::optional<Error> check_cairo() {
    if (cairo_handle() == nullptr) return Error{ErrorCode::cairo_missing, {SMARTMAZE_CAIRO_FILE}};
    return std::nullopt;
}

void* cairo_symbol(const char* name) {
    void* const symbol =
        cairo_handle() == nullptr ? nullptr : wxDynamicLibrary::RawGetSymbol(cairo_handle(), name);
    if (symbol == nullptr)
        throw std::runtime_error{std::string{SMARTMAZE_CAIRO_FILE ": no "} + name};
    return symbol;
}

const CairoFunctions& cairo() {
    static const CairoFunctions functions;
    return functions;
}

}  // namespace smartmaze
