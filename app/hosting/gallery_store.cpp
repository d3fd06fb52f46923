#include "app/hosting/gallery_store.hpp"

#include "app/hosting/system.hpp"
#include "model/names.hpp"
#include "model/share/spoken_code.hpp"
#include "model/text.hpp"

namespace smartmaze::online {
namespace {

/// Each brings the schema from the version that is its index to the next. Add, and never edit.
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

/// What a maze is charged besides its file, for its listing and its best runs.
constexpr std::size_t overhead_bytes = 4096;

}  // namespace

OrRefusal<GalleryStore> GalleryStore::open(const std::filesystem::path& folder,
                                           std::size_t most_bytes) {
    const std::filesystem::path file = folder / "gallery.sqlite";
    try {
        std::error_code ignored;  // Opening the file then fails.
        std::filesystem::create_directories(folder, ignored);
        Database database{file};
        if (database.number("PRAGMA user_version") > migrations.size()) {
            return Refusal{Reason::newer_store};
        }
        return GalleryStore{std::move(database), most_bytes};
    } catch (const DatabaseFailure& failure) {
        const std::u8string name = file.u8string();
        return Refusal{Reason::store_failed, 0,
                       std::string{name.begin(), name.end()} + " (" + failure.what() + ')'};
    }
}

GalleryStore::GalleryStore(Database database, std::size_t most_bytes)
    : database_{std::move(database)}, most_bytes_{most_bytes} {
    database_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");

    Database::Transaction transaction{database_};
    for (auto i = database_.number("PRAGMA user_version"); i < migrations.size(); ++i) {
        database_.run_script(migrations[i]);
    }
    database_.run("INSERT INTO host SELECT ?1 WHERE NOT EXISTS (SELECT * FROM host)",
                  {random_token(system_entropy)});
    transaction.commit();

    auto host = database_.query("SELECT token FROM host");
    host.next();
    host_token_ = host.text(0);
}

OrRefusal<Published> GalleryStore::add(const Track& track, const std::string& author) {
    Database::Transaction transaction{database_};
    const std::size_t bytes = track.text.size() + overhead_bytes;
    if (database_.number("SELECT sum(bytes) FROM mazes") + bytes > most_bytes_) {
        return Refusal{Reason::gallery_full, most_bytes_};
    }

    Published published{random_code(system_entropy), random_token(system_entropy)};
    while (maze(published.code)) published.code = random_code(system_entropy);

    const Grid& grid = track.maze.grid;
    database_.run(
        "INSERT INTO mazes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {published.code, published.token, track.title, author, folded(track.title + '\n' + author),
         name_of(grid.shape(), shape_names), static_cast<std::size_t>(grid.width()),
         static_cast<std::size_t>(grid.height()), static_cast<std::size_t>(grid.floors()),
         track.to_go[track.maze.start], bytes, track.text});
    transaction.commit();
    return published;
}

Shelf GalleryStore::search(std::string_view words, std::size_t from) {
    const std::string wanted = folded(words);
    const std::string code = tidy_code(words).value_or("");

    Shelf shelf;
    shelf.total = database_.number("SELECT count(*) FROM mazes WHERE instr(words, ?1) OR code = ?2",
                                   {wanted, code});
    auto rows = database_.query(
        "SELECT code, title, author, shape, width, height, floors, shortest_moves FROM mazes "
        "WHERE instr(words, ?1) OR code = ?2 ORDER BY id DESC LIMIT ?3 OFFSET ?4",
        {wanted, code, listings_on_a_page, from});
    while (rows.next()) {
        const auto shape = named<Shape>(rows.text(3), shape_names).value_or(Shape::square);
        shelf.mazes.push_back({rows.text(0), rows.text(1), rows.text(2), shape, rows.number(4),
                               rows.number(5), rows.number(6), rows.number(7)});
    }
    return shelf;
}

std::optional<std::string> GalleryStore::maze(const std::string& code) {
    auto rows = database_.query("SELECT smaze FROM mazes WHERE code = ?1", {code});
    return rows.next() ? std::optional{rows.text(0)} : std::nullopt;
}

bool GalleryStore::remove(const std::string& code, std::string_view token) {
    const auto is_publisher = [&] {
        auto rows = database_.query("SELECT token FROM mazes WHERE code = ?1", {code});
        return rows.next() && is_same_secret(rows.text(0), token);
    };
    if (!is_same_secret(host_token_, token) && !is_publisher()) return false;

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
