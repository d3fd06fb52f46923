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
)",
                                R"(
    ALTER TABLE host RENAME COLUMN token TO token_hash;
    ALTER TABLE mazes RENAME COLUMN token TO token_hash;
    UPDATE host SET token_hash = hash_of(token_hash);
    UPDATE mazes SET token_hash = hash_of(token_hash);
    CREATE TABLE held (code TEXT PRIMARY KEY REFERENCES mazes (code) ON DELETE CASCADE);
    PRAGMA user_version = 2;
)"};

/// Tokens are random and long, so they need no salt and no slow hash.
std::string hash_of(std::string_view token) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const std::size_t byte : sha256(token)) text += {digits[byte / 16], digits[byte % 16]};
    return text;
}

/// So that mazes that nobody has approved cannot fill the gallery.
constexpr std::size_t share_for_held = 4;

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
    : database_{std::move(database)}, most_bytes_{most_bytes}, host_token_{
                                                                   random_token(secure_random)} {
    database_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; "
        "PRAGMA secure_delete = ON");
    database_.define_function("hash_of", hash_of);

    Database::Transaction transaction{database_};
    const std::size_t version = database_.number("PRAGMA user_version");
    for (std::size_t i = version; i < migrations.size(); ++i) database_.run_script(migrations[i]);
    database_.run("INSERT INTO host VALUES (hash_of(?1))", {host_token_});
    transaction.commit();

    // The first schema's tokens must not be left in the unused parts of the file or its log.
    if (version == 1) database_.run_script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
}

void GalleryStore::forget_earlier_host_tokens() {
    database_.run("DELETE FROM host WHERE token_hash != hash_of(?1)", {host_token_});
}

bool GalleryStore::is_host(std::string_view token) {
    return database_.number("SELECT count(*) FROM host WHERE token_hash = ?1", {hash_of(token)}) >
           0;
}

ProtocolResult<Published> GalleryStore::add(const SharedMaze& shared, const std::string& author,
                                            bool is_held) {
    Database::Transaction transaction{database_};
    const std::size_t bytes = shared.text.size() + overhead_bytes;
    if (database_.number("SELECT sum(bytes) FROM mazes") + bytes > most_bytes_)
        return ProtocolError{ProtocolErrorCode::gallery_full, most_bytes_};

    if (is_held && database_.number("SELECT sum(bytes) FROM mazes WHERE code IN held") + bytes >
                       most_bytes_ / share_for_held)
        return ProtocolError{ProtocolErrorCode::gallery_full, most_bytes_ / share_for_held};

    Published published{random_code(secure_random), random_token(secure_random), is_held};
    while (maze(published.code, host_token_)) published.code = random_code(secure_random);

    const Grid& grid = shared.maze.grid;
    database_.run("INSERT INTO mazes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  {published.code, hash_of(published.token), shared.title, author,
                   normalize_input(shared.title + '\n' + author),
                   name_of(grid.shape(), shape_names), static_cast<std::size_t>(grid.width()),
                   static_cast<std::size_t>(grid.height()), static_cast<std::size_t>(grid.floors()),
                   shared.to_go[shared.maze.start], bytes, shared.text});
    if (is_held) database_.run("INSERT INTO held VALUES (?1)", {published.code});
    transaction.commit();
    return published;
}

GalleryPage GalleryStore::search(std::string_view words, std::size_t from, bool among_held) {
    const std::size_t held = among_held ? 1 : 0;
    const std::string wanted = normalize_input(words);
    const std::string code = normalize_code(words).value_or("");

    GalleryPage page;
    page.total = database_.number(
        "SELECT count(*) FROM mazes "
        "WHERE (instr(words, ?1) OR code = ?2) AND (code IN held) = ?3",
        {wanted, code, held});
    auto rows = database_.query(
        "SELECT code, title, author, shape, width, height, floors, shortest_moves FROM mazes "
        "WHERE (instr(words, ?1) OR code = ?2) AND (code IN held) = ?3 "
        "ORDER BY id DESC LIMIT ?4 OFFSET ?5",
        {wanted, code, held, listings_on_a_page, from});
    while (rows.next()) {
        const auto shape = named<Shape>(rows.text(3), shape_names).value_or(Shape::square);
        page.mazes.push_back({rows.text(0), rows.text(1), rows.text(2), shape, rows.number(4),
                              rows.number(5), rows.number(6), rows.number(7)});
        Listing& listing = page.mazes.back();
        if (shape > Shape::circle)
            listing.newer_shape = std::exchange(listing.shape, Shape::square);
    }
    return page;
}

std::optional<std::string> GalleryStore::maze(const std::string& code, std::string_view token) {
    auto rows = database_.query(
        "SELECT smaze FROM mazes WHERE code = ?1 AND "
        "(code NOT IN held OR token_hash = ?2 OR ?2 IN host)",
        {code, hash_of(token)});
    return rows.next() ? std::optional{rows.text(0)} : std::nullopt;
}

void GalleryStore::approve(const std::string& code) {
    database_.run("DELETE FROM held WHERE code = ?1", {code});
}

bool GalleryStore::remove(const std::string& code, std::string_view token) {
    const bool is_publisher =
        database_.number("SELECT count(*) FROM mazes WHERE code = ?1 AND token_hash = ?2",
                         {code, hash_of(token)}) > 0;
    if (!is_publisher && !is_host(token)) return false;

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
