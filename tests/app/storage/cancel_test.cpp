#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <future>

#include "app/pictures/picture_decoder.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_export.hpp"
#include "app/storage/maze_import.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/formats/picture/exif_orientation.hpp"
#include "model/limits.hpp"
#include "tests/app/storage/images.hpp"
#include "tests/support/fixtures.hpp"
#include "view/canvas/wx_image.hpp"
#include "view/painting/raster.hpp"

/// Long work on files is done in pieces, so that it can be cancelled between them.
namespace smartmaze::test {
namespace {

/// Cancels the work once it is under way. False if it finished all the same.
template <class Work>
bool is_stopped_midway(Work work) {
    Progress progress;
    auto done = std::async(std::launch::async, work, std::ref(progress));
    const auto is_done = [&] {
        return done.wait_for(std::chrono::microseconds{50}) == std::future_status::ready;
    };
    while (progress.percent() == 0 && !is_done()) {
    }
    progress.cancel();
    try {
        done.get();
        return false;
    } catch (const Cancelled&) {
        return true;
    }
}

std::ptrdiff_t count_of_files(const ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator{to_path(folder.path())}, {});
}

std::string random_bytes(std::size_t count) {
    Random random{1};
    std::string bytes(count, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.next());
    return bytes;
}

/// Large enough for several bands.
wxImage speckled_image() {
    wxImage image{1300, 1100};
    const std::string rgb = random_bytes(std::size_t{1300} * 1100 * 3);
    std::ranges::copy(rgb, image.GetData());
    return image;
}

/// The JPEG with an Exif segment that holds only its orientation.
std::string with_exif_orientation(std::string jpeg, int value) {
    using namespace std::string_literals;
    const std::string segment = "\xFF\xE1\0\x22"s + "Exif\0\0MM\0\x2A\0\0\0\x08"s +
                                "\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + static_cast<char>(value) +
                                std::string(6, '\0');
    return jpeg.insert(2, segment);
}

}  // namespace

TEST_CASE("a file of several pieces is written and read whole, with progress") {
    const ScratchFolder folder;
    const std::string bytes =
        random_bytes(GENERATE(std::size_t{0}, file_chunk_bytes, file_chunk_bytes * 2 + 1));
    Progress writing;
    Progress reading;

    CHECK_FALSE(write_file(folder / "file", bytes, writing));
    CHECK((*read_file(folder / "file", reading) == bytes));
    CHECK((bytes.empty() || (writing.percent() >= 99 && reading.percent() >= 99)));
}

TEST_CASE("a cancelled write leaves the old file and nothing else") {
    const ScratchFolder folder;
    const std::string path = folder / "file";
    const std::string bytes(file_chunk_bytes * 8, 'x');
    REQUIRE_FALSE(write_file(path, "old"));

    const bool is_stopped =
        is_stopped_midway([&](Progress& progress) { write_file(path, bytes, progress); });

    CHECK((*read_file(path) == (is_stopped ? "old" : bytes)));
    CHECK(count_of_files(folder) == 1);
}

TEST_CASE("a file that stops being made leaves the old one and nothing else") {
    const ScratchFolder folder;
    const std::string path = folder / "file";
    REQUIRE_FALSE(write_file(path, "old"));
    const auto stop_midway = [](const TextSink& sink) {
        sink(std::string(file_chunk_bytes, 'x'));
        throw Cancelled{};
    };

    CHECK_THROWS_AS(write_file_from(path, stop_midway), Cancelled);

    CHECK(*read_file(path) == "old");
    CHECK(count_of_files(folder) == 1);
}

TEST_CASE("a write that is cancelled after its last byte leaves the old file") {
    const ScratchFolder folder;
    const std::string path = folder / "file";
    REQUIRE_FALSE(write_file(path, "old"));
    Progress progress;
    const auto produce = [&](const TextSink& sink) {
        sink("new");
        progress.cancel();
    };

    CHECK_THROWS_AS(write_file_from(path, produce, progress), Cancelled);

    CHECK(*read_file(path) == "old");
}

TEST_CASE("a file that grows past the limit as it is made is refused") {
    const ScratchFolder folder;
    const std::string too_much(limits::file_bytes, 'x');

    const auto error = write_file_from(folder / "file", [&](const TextSink& sink) {
        sink("x");
        sink(too_much);
    });

    CHECK(error.value().code == ErrorCode::file_too_large);
    CHECK(count_of_files(folder) == 0);
}

TEST_CASE("a save that is written as it is made equals one made in memory, and opens the same") {
    const ScratchFolder folder;
    const std::string path = folder / "maze.smaze";
    // A row is written in pieces of 4096 cells, and the file in pieces of 256 KB.
    const int width = GENERATE(2, 23, 25, 4096, 4097);
    Maze sheet{*Grid::make(GENERATE(Shape::square, Shape::hexagon), width, 35, GENERATE(1, 2))};
    if (GENERATE(false, true)) sheet.cut.insert(static_cast<Cell>(width) * 2 - 1);
    Document document{generate(sheet, {})};
    document.maze.drawn = document.maze.passages;

    REQUIRE_FALSE(export_file(document, path, Format::smaze, {}, Progress::none()));

    const std::string text = *read_file(path);
    CHECK((text == write_smaze(document)));
    CHECK((read_smaze(text)->maze == document.maze));
}

TEST_CASE("work on a file that is cancelled already does nothing") {
    const ScratchFolder folder;
    const std::string path = folder / "maze.png";
    const Document document{generated(5, 5, {})};
    REQUIRE_FALSE(export_file(document, path, Format::png, {}, Progress::none()));
    const std::string bytes = *read_file(path);
    Progress progress;
    progress.cancel();

    CHECK_THROWS_AS(read_file(path, progress), Cancelled);
    CHECK_THROWS_AS(decode_picture(bytes, progress), Cancelled);
    CHECK_THROWS_AS(read_photo_file(path, progress), Cancelled);
    CHECK_THROWS_AS(read_photo_file(path, progress), Cancelled);
    CHECK_THROWS_AS(import_file(path, progress), Cancelled);
    CHECK_THROWS_AS(write_file(path, "new", progress), Cancelled);
    CHECK(*read_file(path) == bytes);
    CHECK(count_of_files(folder) == 1);
}

TEST_CASE("a picture that is cancelled midway is neither called damaged nor cut short") {
    const auto encode =
        GENERATE(&encoded<wxPNGHandler>, &encoded<wxJPEGHandler>, &encoded<wxBMPHandler>);
    const std::string bytes = encode(speckled_image());

    std::optional<Result<PagePicture>> picture;
    if (!is_stopped_midway(
            [&](Progress& progress) { picture = decode_picture(bytes, progress); })) {
        REQUIRE(static_cast<bool>(*picture));
        CHECK(((*picture)->grey.pixels == decode_picture(bytes)->grey.pixels));
    }
}

TEST_CASE("a photo that is turned in bands is as if it were turned whole") {
    static const std::string plain = encoded<wxJPEGHandler>(speckled_image());
    const int value = GENERATE(1, 2, 3, 4, 5, 6, 7, 8);
    const std::string bytes = with_exif_orientation(plain, value);
    const Orientation orientation = orientation_of(bytes);
    REQUIRE((orientation == Orientation{}) == (value == 1));

    wxMemoryInputStream stream{plain.data(), plain.size()};
    wxImage whole;
    REQUIRE(wxJPEGHandler{}.LoadFile(&whole, stream));
    if (orientation.mirrored) whole = whole.Mirror();
    for (int i = 0; i < orientation.quarter_turns; ++i) whole = whole.Rotate90();

    const GreyPicture picture = decode_picture(bytes)->grey;
    CHECK(picture.width == whole.GetWidth());
    CHECK((picture.pixels == to_grey(picture_of(whole)).pixels));
}

TEST_CASE("a photo that is shrunk in bands keeps each part in its place") {
    wxImage image{3200, 1000};
    image.SetRGB({0, 500, 3200, 500}, 0, 200, 0);
    const ScratchFolder folder;
    REQUIRE_FALSE(write_file(folder / "photo.bmp", encoded<wxBMPHandler>(image)));

    const DecodedPicture photo = *read_photo_file(folder / "photo.bmp");

    REQUIRE(photo.width == 2560);
    REQUIRE(photo.height == 800);
    for (std::size_t y = 0; y < 800; ++y) {
        if (y != 399 && y != 400)
            CHECK(photo.pixels.at(y * 2560 + 2559).green == (y < 400 ? 0 : 200));
    }
}

}  // namespace smartmaze::test
