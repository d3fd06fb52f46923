#include "app/storage/maze_import.hpp"

#include <wx/image.h>

#include <future>

#include "app/pictures/picture_decoder.hpp"
#include "app/storage/files.hpp"
#include "model/formats/block_grid.hpp"
#include "model/limits.hpp"
#include "tests/app/storage/images.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

using namespace std::string_literals;

const std::string posts = "+-+-+\r\n|S G|\r\n+-+-+\r\n";

/// Under a name that tells nothing of the content.
Result<Document> import_bytes(std::string_view bytes) {
    const ScratchFolder folder;
    REQUIRE_FALSE(write_file(folder / "迷宫.map", bytes));
    return import_file(folder / "迷宫.map", Progress::none());
}

/// A pixel for each block. Passages are transparent black if asked for, and otherwise white.
wxImage image_of(const Maze& maze, bool transparent = false) {
    const BlockGrid lattice = BlockGrid::lattice_of(maze, Progress::none());
    wxImage image{lattice.width(), lattice.height()};
    if (transparent) image.InitAlpha();
    for (int y = 0; y < lattice.height(); ++y) {
        for (int x = 0; x < lattice.width(); ++x) {
            if (lattice.is_solid(x, y)) continue;
            transparent ? image.SetAlpha(x, y, 0) : image.SetRGB(x, y, 255, 255, 255);
        }
    }
    return image.Scale(lattice.width() * 5, lattice.height() * 5);
}

}  // namespace

TEST_CASE("text opens in the encodings that Notepad saves") {
    std::string utf16 = "\xFF\xFE\xF7\x8F\xAB\x5B\n\0"s;
    for (const char c : posts) utf16 += {c, '\0'};

    for (const std::string& bytes :
         {"迷宫\n" + posts, "\xEF\xBB\xBF迷宫\n" + posts, "\xC3\xD4\xB9\xAC\n" + posts, utf16}) {
        const Document document = opened(import_bytes(bytes));
        CHECK(document.title == "迷宫");
        CHECK(document.maze == maze_in(posts));
        CHECK(document.file.empty());
    }
}

TEST_CASE("PNG, JPEG and BMP files open, and transparent is open") {
    const Maze maze = generated(9, 7, {});
    for (const std::string& bytes :
         {encoded<wxPNGHandler>(image_of(maze)), encoded<wxPNGHandler>(image_of(maze, true)),
          encoded<wxJPEGHandler>(image_of(maze)), encoded<wxBMPHandler>(image_of(maze))}) {
        CHECK(opened(import_bytes(bytes)).maze == maze);
        CHECK(error_of(import_bytes(bytes.substr(0, bytes.size() / 2))).code ==
              ErrorCode::bad_picture);
    }
}

TEST_CASE("a picture decodes on a worker thread") {
    const std::string bytes = encoded<wxPNGHandler>(image_of(generated(4, 3, {})));
    const auto picture =
        std::async(std::launch::async, [&] { return decode_picture(bytes); }).get();

    REQUIRE(picture);
    CHECK(picture->grey.width == 45);
}

TEST_CASE("a picture just past the limit is refused from its header alone") {
    static_assert(limits::picture_pixels == 16'000LL * 8'000);  // 0x3E80 by 0x1F40
    for (const std::string& header : {
             "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\x3E\x80\0\0\x1F\x41"s,
             "\xFF\xD8\xFF\xE0\0\x02\xFF\xC2\0\x11\x08\x1F\x41\x3E\x80"s,
             "GIF89a\x80\x3E\x41\x1F"s,
             "BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x80\x3E\0\0\xBF\xE0\xFF\xFF"s,
         }) {
        CHECK(error_of(import_bytes(header)).code == ErrorCode::picture_too_large);
    }
}

TEST_CASE("a file that cannot be a maze is refused with the reason") {
    const ScratchFolder folder;
    const std::string path = folder / "maze.txt";
    const auto fault_of = [](const std::string& file) {
        return error_of(import_file(file, Progress::none())).code;
    };

    CHECK(fault_of(path) == ErrorCode::file_missing);
    CHECK(fault_of(folder.path()) == ErrorCode::is_folder);
    REQUIRE_FALSE(write_file(path, ""));
    CHECK(fault_of(path) == ErrorCode::empty_file);
    CHECK(error_of(read_photo_file(path)).code == ErrorCode::not_a_picture);
    std::filesystem::resize_file(to_path(path), limits::file_bytes + 1);
    CHECK(fault_of(path) == ErrorCode::file_too_large);
    CHECK(error_of(import_bytes("\x7F\xFF\xFF\x80\0"s)).code == ErrorCode::unknown_format);

    CHECK(error_of(import_bytes("%PDF-1.7\n")).details == std::vector<std::string>{"PDF"});
    CHECK(error_of(import_bytes("\0\0\0 ftypheic\0"s)).details == std::vector<std::string>{"HEIC"});
}

}  // namespace smartmaze::test
