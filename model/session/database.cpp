#include "model/session/database.h"

#include <sqlite3.h>

#include <stdexcept>

namespace amrlens::session {
namespace {

constexpr int busyMilliseconds = 10'000;

} // namespace

std::int64_t Row::integer(int column) const {
    return sqlite3_column_int64(m_statement, column);
}

double Row::real(int column) const {
    return sqlite3_column_double(m_statement, column);
}

std::string_view Row::view(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return data ? std::string_view(data, sqlite3_column_bytes(m_statement, column)) : std::string_view();
}

// An absolute path can never be taken for ":memory:" or a "file:" URI.
Database::Database(std::filesystem::path path)
    : m_path(std::move(path)), m_connection(connect(std::filesystem::absolute(m_path), SQLITE_OPEN_READWRITE)) {}

Database::Connection Database::connect(const std::filesystem::path& name, int flags) const {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    Connection owner(connection, sqlite3_close_v2);
    if (status != SQLITE_OK)
        fail(connection);
    sqlite3_busy_timeout(connection, busyMilliseconds);
    // Sessions are mailed around, so nothing in a file's schema may run.
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
        sqlite3_db_config(connection, feature, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
    return owner;
}

Database::Connection Database::copy(const std::filesystem::path& name) const {
    Connection target = connect(name, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    sqlite3_backup* backup = sqlite3_backup_init(target.get(), "main", m_connection.get(), "main");
    const bool isDone = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    if (sqlite3_backup_finish(backup) != SQLITE_OK || !isDone)
        fail(target.get());
    return target;
}

void Database::copyTo(const std::filesystem::path& path) {
    copy(std::filesystem::absolute(path));
}

void Database::upgrade(const std::function<void()>& work) {
    // A file in a read-only folder opens for writing, and then cannot have a journal.
    try {
        transaction(work);
    } catch (const WriteError&) {
        m_statements.clear();
        m_connection = copy({});
        m_isCopy = true;
        transaction(work);
        script("PRAGMA query_only = ON");
    }
}

bool Database::isReadOnly() const {
    return m_isCopy || sqlite3_db_readonly(m_connection.get(), "main") == 1;
}

void Database::fail(sqlite3* connection) const {
    const int code = sqlite3_errcode(connection);
    if (code == SQLITE_READONLY || code == SQLITE_FULL || code == SQLITE_BUSY || code == SQLITE_IOERR)
        throw WriteError(m_path, sqlite3_errmsg(connection));
    throw std::runtime_error(m_path.string() + ": " + sqlite3_errmsg(connection));
}

void Database::script(const std::string& sql) {
    if (sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
        fail(m_connection.get());
}

void Database::transaction(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

sqlite3_stmt* Database::prepare(const char* sql) {
    auto found = m_statements.find(sql);
    if (found == m_statements.end()) {
        sqlite3_stmt* statement = nullptr;
        if (sqlite3_prepare_v2(m_connection.get(), sql, -1, &statement, nullptr) != SQLITE_OK)
            fail(m_connection.get());
        found = m_statements.try_emplace(sql, statement, sqlite3_finalize).first;
    }
    sqlite3_clear_bindings(found->second.get());
    return found->second.get();
}

void Database::step(sqlite3_stmt* statement, const std::function<void(const Row&)>& onRow) {
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> resetOnLeaving(statement, sqlite3_reset);
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        if (onRow)
            onRow(Row(statement));
    }
    if (status != SQLITE_DONE)
        fail(m_connection.get());
}

void Database::bind(sqlite3_stmt* statement, int index, std::int64_t value) {
    sqlite3_bind_int64(statement, index, value);
}

void Database::bind(sqlite3_stmt* statement, int index, double value) {
    sqlite3_bind_double(statement, index, value);
}

// The values outlive the query, so SQLite need not copy them. A null pointer would bind NULL.
void Database::bind(sqlite3_stmt* statement, int index, std::string_view value) {
    sqlite3_bind_text64(statement, index, value.empty() ? "" : value.data(), value.size(), SQLITE_STATIC, SQLITE_UTF8);
}

void Database::bind(sqlite3_stmt* statement, int index, std::span<const std::byte> value) {
    sqlite3_bind_blob64(statement, index, value.empty() ? static_cast<const void*>("") : value.data(), value.size(),
                        SQLITE_STATIC);
}

} // namespace amrlens::session
