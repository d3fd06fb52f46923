#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace smartmaze::online {

struct DatabaseError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An SQLite file. Whatever fails throws DatabaseError.
class Database {
public:
    using Values = std::initializer_list<std::variant<std::size_t, std::string_view>>;

    class Rows {
    public:
        explicit Rows(sqlite3_stmt* statement);

        /// Goes to the first row, and then to each after it.
        bool next();
        std::size_t number(int column) const;
        std::string text(int column) const;

    private:
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    };

    /// Undoes all that was done in its lifetime, unless that was committed.
    class Transaction {
    public:
        explicit Transaction(Database& database);
        ~Transaction();
        Transaction(const Transaction&) = delete;
        Transaction& operator=(const Transaction&) = delete;

        void commit() { database_.run_script("COMMIT"); }

    private:
        Database& database_;
    };

    explicit Database(const std::filesystem::path& file);

    /// The values are bound to ?1, ?2 and so on, and never become part of the SQL.
    Rows query(const char* sql, Values values = {});
    void run(const char* sql, Values values) { query(sql, values).next(); }
    std::size_t number(const char* sql, Values values = {});
    void run_script(const char* sql);
    /// Lets SQL call a function from one text to another.
    void define_function(const char* name, std::string (*function)(std::string_view));

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace smartmaze::online
