#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace amrlens::session {

/// A change could not be saved: the file is read-only or in use, or the disk is full.
struct WriteError : std::runtime_error {
    WriteError(std::filesystem::path path, const std::string& cause)
        : std::runtime_error(path.string() + ": cannot save: " + cause), file(std::move(path)) {}
    std::filesystem::path file;
};

/// The current row of a query.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : m_statement(statement) {}

    std::int64_t integer(int column) const;
    int number(int column) const { return static_cast<int>(integer(column)); }
    double real(int column) const;
    /// Text or a blob; empty for NULL.
    std::string bytes(int column) const { return std::string(view(column)); }
    /// The same, until the next row.
    std::string_view view(int column) const;

private:
    sqlite3_stmt* m_statement;
};

/// An SQLite connection. Values are always bound, never pasted into SQL. Errors are std::runtime_error with the
/// file's name. One thread at a time may use it.
class Database {
public:
    /// Opens a file that exists; read-only if it cannot be written.
    explicit Database(std::filesystem::path path);

    const std::filesystem::path& path() const { return m_path; }
    bool isReadOnly() const;

    /// Several statements, without values.
    void script(const std::string& sql);

    /// Calls `onRow` for each row of the result. `sql` must be a literal: its statement is kept.
    template <typename... Values>
    void query(const char* sql, const std::function<void(const Row&)>& onRow, const Values&... values) {
        sqlite3_stmt* statement = prepare(sql);
        [[maybe_unused]] int index = 0; // NOLINT(misc-const-correctness): it changes unless there are no values
        (bind(statement, ++index, values), ...);
        step(statement, onRow);
    }

    template <typename... Values>
    void execute(const char* sql, const Values&... values) {
        query(sql, {}, values...);
    }

    /// The first column of the result's last row, or 0.
    template <typename... Values>
    std::int64_t integer(const char* sql, const Values&... values) {
        std::int64_t result = 0;
        query(sql, [&](const Row& row) { result = row.integer(0); }, values...);
        return result;
    }

    /// All of `work` is kept, or none.
    void transaction(const std::function<void()>& work);
    /// A transaction that a read-only file allows too: it changes a temporary copy, which is then read in its place.
    void upgrade(const std::function<void()>& work);
    /// Writes all of it to a new file.
    void copyTo(const std::filesystem::path& path);

private:
    using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

    /// An empty name gives a temporary database.
    Connection connect(const std::filesystem::path& name, int flags) const;
    Connection copy(const std::filesystem::path& name) const;
    sqlite3_stmt* prepare(const char* sql);
    void step(sqlite3_stmt* statement, const std::function<void(const Row&)>& onRow);
    [[noreturn]] void fail(sqlite3* connection) const;

    static void bind(sqlite3_stmt* statement, int index, std::int64_t value);
    static void bind(sqlite3_stmt* statement, int index, int value) { bind(statement, index, std::int64_t{value}); }
    static void bind(sqlite3_stmt* statement, int index, double value);
    static void bind(sqlite3_stmt* statement, int index, std::string_view value);
    static void bind(sqlite3_stmt* statement, int index, std::span<const std::byte> value);
    template <typename Value>
    static void bind(sqlite3_stmt* statement, int index, const std::optional<Value>& value) {
        if (value)
            bind(statement, index, *value);
    }

    std::filesystem::path m_path;
    Connection m_connection;
    bool m_isCopy = false;
    std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> m_statements;
};

} // namespace amrlens::session
