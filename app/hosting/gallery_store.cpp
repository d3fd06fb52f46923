#include "app/hosting/gallery_store.hpp"

#include "app/hosting/platform.hpp"
#include "model/enum_names.hpp"
#include "model/share/code_alphabet.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::online {
namespace {

/// Migration N takes the schema from version N to N + 1. Append new ones, and never edit one.
constexpr std::array migrations{R"(
    CREATE TABLE host (token TEXT NOT NULL);
    CREATE TABLE mazes (
        id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, token TEXT NOT NULL,
        title TEXT NOT NULL, author TEXT NOT NULL, words TEXT NOT NULL, shape TEXT NOT NULL,
        width INTEGER NOT NULL, height INTEGER NOT NULL, floors INTEGER NOT NULL,
        shortest_moves INTEGER NOT NULL, bytes INTEGER NOT NULL, smaze TEXT NOT NULL);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, code TEXT NOT NULL REFERENCES mazes (code) ON DELETE CASCADE,
        name TEXT NOT NULL, steps INTEGER NOT NULL, UNIQUE (code, name));
    PRAGMA user_version = 1;
)"};

/// Bytes counted for each maze besides its file, to cover its listing and its best runs.
constexpr std::size_t overhead_bytes = 4096;

}  // namespace

ProtocolResult<GalleryStore> GalleryStore::open(const std::filesystem::path& folder,
                                                std::size_t most_bytes) {
    const std::filesystem::path file = folder / "gallery.sqlite";
    try {
        std::error_code ignored;  // If this fails, opening the database reports the error.
        std::filesystem::create_directories(folder, ignored);
        Database database{file};
        if (database.number("PRAGMA user_version") > migrations.size())
            return ProtocolError{ProtocolErrorCode::newer_store};
        return GalleryStore{std::move(database), most_bytes};
    } catch (const DatabaseError& error) {
        const std::u8string name = file.u8string();
        return ProtocolError{ProtocolErrorCode::store_failed, 0,
                             std::string{name.begin(), name.end()} + " (" + error.what() + ')'};
    }
}

GalleryStore::GalleryStore(Database database, std::size_t most_bytes)
    : database_{std::move(database)}, most_bytes_{most_bytes} {
    database_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");

    Database::Transaction transaction{database_};
    for (auto i = database_.number("PRAGMA user_version"); i < migrations.size(); ++i)
        database_.run_script(migrations[i]);
    database_.run("INSERT INTO host SELECT ?1 WHERE NOT EXISTS (SELECT * FROM host)",
                  {random_token(secure_random)});
    transaction.commit();

    auto host = database_.query("SELECT token FROM host");
    host.next();
    host_token_ = host.text(0);
}

ProtocolResult<Published> GalleryStore::add(const SharedMaze& shared, const std::string& author) {
    Database::Transaction transaction{database_};
    const std::size_t bytes = shared.text.size() + overhead_bytes;
    if (database_.number("SELECT sum(bytes) FROM mazes") + bytes > most_bytes_)
        return ProtocolError{ProtocolErrorCode::gallery_full, most_bytes_};

    Published published{random_code(secure_random), random_token(secure_random)};
    while (maze(published.code)) published.code = random_code(secure_random);

    const Grid& grid = shared.maze.grid;
    database_.run("INSERT INTO mazes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  {published.code, published.token, shared.title, author,
                   normalize_input(shared.title + '\n' + author),
                   name_of(grid.shape(), shape_names), static_cast<std::size_t>(grid.width()),
                   static_cast<std::size_t>(grid.height()), static_cast<std::size_t>(grid.floors()),
                   shared.to_go[shared.maze.start], bytes, shared.text});
    transaction.commit();
    return published;
}

GalleryPage GalleryStore::search(std::string_view words, std::size_t from) {
    const std::string wanted = normalize_input(words);
    const std::string code = normalize_code(words).value_or("");

    GalleryPage page;
    page.total = database_.number("SELECT count(*) FROM mazes WHERE instr(words, ?1) OR code = ?2",
                                  {wanted, code});
    auto rows = database_.query(
        "SELECT code, title, author, shape, width, height, floors, shortest_moves FROM mazes "
        "WHERE instr(words, ?1) OR code = ?2 ORDER BY id DESC LIMIT ?3 OFFSET ?4",
        {wanted, code, listings_on_a_page, from});
    while (rows.next()) {
        const auto shape = named<Shape>(rows.text(3), shape_names).value_or(Shape::square);
        page.mazes.push_back({rows.text(0), rows.text(1), rows.text(2), shape, rows.number(4),
                              rows.number(5), rows.number(6), rows.number(7)});
    }
    return page;
}

std::optional<std::string> GalleryStore::maze(const std::string& code) {
    auto rows = database_.query("SELECT smaze FROM mazes WHERE code = ?1", {code});
    return rows.next() ? std::optional{rows.text(0)} : std::nullopt;
}

bool GalleryStore::remove(const std::string& code, std::string_view token) {
    const auto is_publisher = [&] {
        auto rows = database_.query("SELECT token FROM mazes WHERE code = ?1", {code});
        return rows.next() && constant_time_equal(rows.text(0), token);
    };
    if (!constant_time_equal(host_token_, token) && !is_publisher()) return false;

    database_.run("DELETE FROM mazes WHERE code = ?1", {code});
    return true;
}

void GalleryStore::add_run(const std::string& code, const BestRun& run) {
    Database::Transaction transaction{database_};
    database_.run("DELETE FROM runs WHERE code = ?1 AND name = ?2 AND steps > ?3",
                  {code, run.name, run.steps});
    database_.run("INSERT OR IGNORE INTO runs VALUES (NULL, ?1, ?2, ?3)",
                  {code, run.name, run.steps});
    database_.run(
        "DELETE FROM runs WHERE id IN "
        "(SELECT id FROM runs WHERE code = ?1 ORDER BY steps, id LIMIT -1 OFFSET ?2)",
        {code, best_runs_kept});
    transaction.commit();
}

BestRuns GalleryStore::best_runs(const std::string& code) {
    BestRuns best;
    auto rows =
        database_.query("SELECT name, steps FROM runs WHERE code = ?1 ORDER BY steps, id", {code});
    while (rows.next()) best.runs.push_back({rows.text(0), rows.number(1)});
    return best;
}

}  // namespace smartmaze::online
