#include "view/book/pdf_writer.hpp"

#include "model/text_utils.hpp"
#include "view/book/cairo_library.hpp"
#include "view/book/cairo_surface.hpp"
#include "view/book/page_painter.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

cairo_status_t append_to(void* text, const unsigned char* data, unsigned length) {
    try {
        static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_WRITE_ERROR;
    }
}

/// Between the last `before` and the next `after`.
std::string last_between(const std::string& pdf, const std::string& before,
                         std::string_view after) {
    const std::size_t first = pdf.rfind(before) + before.size();
    return pdf.substr(first, pdf.find(after, first) - first);
}

/// Cairo has no way to add entries to the catalog. So this appends a new version of that, as an
/// incremental update (ISO 32000-1, 7.5.6).
void add_to_catalog(std::string& pdf, const std::string& entries) {
    const std::string object = last_between(pdf, "/Root ", " ");
    const std::string opening = '\n' + object + " 0 obj\n<<";
    const std::string catalog = last_between(pdf, opening, "endobj");
    const std::string trailer = last_between(pdf, "trailer\n<<", "startxref");
    const std::string old_table = last_between(pdf, "startxref\n", "\n");

    const std::string place = std::to_string(pdf.size() + 1);
    pdf += opening + entries + catalog + "endobj\n";
    const std::string table = std::to_string(pdf.size());
    pdf += "xref\n" + object + " 1\n" + std::string(10 - place.size(), '0') + place + " 00000 n \n";
    pdf += "trailer\n<< /Prev " + old_table + trailer + "startxref\n" + table + "\n%%EOF\n";
}

std::string language_tag() {
    std::string tag{name_of(language_in_use(), language_names)};
    std::ranges::replace(tag, '_', '-');
    return tag;
}

}  // namespace

std::string write_pdf(const Book& book, Progress& progress) {
    std::string bytes;
    const Position points = book.paper * (1 / millimetres_per_point);
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> pdf{
        cairo().pdf_surface_create_for_stream(append_to, &bytes, points.x, points.y),
        cairo().surface_destroy};
    // A later version would have its catalog compressed.
    cairo().pdf_surface_restrict_to_version(pdf.get(), CAIRO_PDF_VERSION_1_4);
    const std::string title =
        book.options.title.empty() ? tr("Mazes") : without_controls(book.options.title);
    cairo().pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo().pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_CREATOR, "SmartMaze");

    CairoSurface surface{pdf.get(), 1 / millimetres_per_point, *book.typeface};
    progress.begin(book.pages.size());
    for (std::size_t i = 0; i < book.pages.size(); ++i, progress.advance()) {
        paint_page(surface, book, book.pages[i]);
        surface.finish_page();
        const std::string link = "page=" + std::to_string(i + 1);
        for (const std::string& name : book.pages[i].bookmarks)
            cairo().pdf_surface_add_outline(pdf.get(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(),
                                            link.c_str(), {});
    }
    cairo().surface_finish(pdf.get());
    throw_if_failed(cairo().surface_status(pdf.get()));

    add_to_catalog(bytes,
                   " /Lang (" + language_tag() +
                       ") /ViewerPreferences << /DisplayDocTitle true /PrintScaling /None >>");
    return bytes;
}

}  // namespace smartmaze
