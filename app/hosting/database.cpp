#include "app/hosting/database.hpp"

#include <sqlite3.h>

namespace smartmaze::online {
namespace {

void check(int status) {
    if (status != SQLITE_OK) throw DatabaseError{sqlite3_errstr(status)};
}

int bind(sqlite3_stmt* statement, int place, std::size_t number) {
    return sqlite3_bind_int64(statement, place, static_cast<sqlite3_int64>(number));
}

int bind(sqlite3_stmt* statement, int place, std::string_view text) {
    // A null pointer would be bound as NULL, not as an empty string.
    const char* const bytes = text.empty() ? "" : text.data();
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how SQLite defines SQLITE_TRANSIENT
    return sqlite3_bind_text64(statement, place, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

}  // namespace

Database::Rows::Rows(sqlite3_stmt* statement) : statement_{statement, sqlite3_finalize} {}

bool Database::Rows::next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) check(status);
    return status == SQLITE_ROW;
}

std::size_t Database::Rows::number(int column) const {
    return static_cast<std::size_t>(sqlite3_column_int64(statement_.get(), column));
}

std::string Database::Rows::text(int column) const {
    const unsigned char* const bytes = sqlite3_column_text(statement_.get(), column);
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

Database::Transaction::Transaction(Database& database) : database_{database} {
    database_.run_script("BEGIN IMMEDIATE");
}

Database::Transaction::~Transaction() {
    sqlite3* const handle = database_.handle_.get();
    if (sqlite3_get_autocommit(handle) == 0)
        sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
}

Database::Database(const std::filesystem::path& file) : handle_{nullptr, sqlite3_close} {
    const std::u8string name = file.u8string();
    sqlite3* handle = nullptr;
    const int status = sqlite3_open(std::string{name.begin(), name.end()}.c_str(), &handle);
    handle_.reset(handle);
    check(status);

    // Two windows of the game can host from the same folder.
    check(sqlite3_busy_timeout(handle, 2000));
}

Database::Rows Database::query(const char* sql, Values values) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));

    Rows rows{statement};
    int place = 0;
    for (const auto& value : values)
        check(std::visit([&](auto held) { return online::bind(statement, ++place, held); }, value));
    return rows;
}

std::size_t Database::number(const char* sql, Values values) {
    Rows rows = query(sql, values);
    return rows.next() ? rows.number(0) : 0;
}

void Database::define_function(const char* name, std::string (*function)(std::string_view)) {
    const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
        try {
            const unsigned char* const bytes = sqlite3_value_text(*arguments);
            const auto defined = reinterpret_cast<decltype(function)>(sqlite3_user_data(context));
            const std::string result =
                defined(std::string{bytes, bytes + sqlite3_value_bytes(*arguments)});
            // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how SQLite defines
            // SQLITE_TRANSIENT
            sqlite3_result_text64(context, result.data(), result.size(), SQLITE_TRANSIENT,
                                  SQLITE_UTF8);
        } catch (const std::exception& thrown) {
            sqlite3_result_error(context, thrown.what(), -1);
        }
    };
    check(sqlite3_create_function(handle_.get(), name, 1, SQLITE_UTF8,
                                  reinterpret_cast<void*>(function), call, nullptr, nullptr));
}

void Database::run_script(const char* sql) {
    check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

}  // namespace smartmaze::online
