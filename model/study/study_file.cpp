#include "model/study/study_file.h"

#include "model/session/schema.h"
#include "model/study/json.h"
#include "model/text/files.h"

#include <format>
#include <fstream>

namespace amrlens::study {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int format = 1;
constexpr const char* schema = R"sql(
PRAGMA application_id = 0x414D5253;
PRAGMA user_version = 1;
CREATE TABLE design (content TEXT NOT NULL) STRICT;
CREATE TABLE items (number INTEGER PRIMARY KEY, content TEXT NOT NULL) STRICT;
CREATE TABLE judgements (place INTEGER PRIMARY KEY, content TEXT NOT NULL) STRICT;
)sql";

fs::path requireStudy(const fs::path& path) {
    if (!StudyFile::isStudy(path))
        throw std::runtime_error(path.string() +
                                 (fs::exists(path) ? ": this is not an amrlens study" : ": no such file"));
    return path;
}

/// Does `work`, and blames `file` for what it throws.
void blaming(const fs::path& file, const std::function<void()>& work) {
    try {
        work();
    } catch (const Json::exception& error) {
        throw std::runtime_error(
            std::format("{}: the file is damaged, or is no annotator's: {}", file.string(), error.what()));
    } catch (const std::runtime_error& error) {
        if (std::string_view(error.what()).starts_with(file.string() + ':'))
            throw;
        throw std::runtime_error(std::format("{}: {}", file.string(), error.what()));
    }
}

template <typename Part>
std::vector<Part> readAll(session::Database& database, const char* sql) {
    std::vector<Part> parts;
    database.query(sql, [&](const session::Row& row) { parts.push_back(Json::parse(row.view(0))); });
    return parts;
}

Design readDesign(session::Database& database) {
    if (const std::int64_t version = database.integer("PRAGMA user_version"); version != format)
        throw std::runtime_error(
            std::format("this study has format {}, and this amrlens reads up to {}; upgrade amrlens", version, format));
    const std::vector<Design> designs = readAll<Design>(database, "SELECT content FROM design");
    if (designs.size() != 1 || designs.front().labels.size() < standardLabels.size())
        throw std::runtime_error("the file is damaged: it has no design");
    return designs.front();
}

void requireWhole(const Item& item, const Design& design) {
    if (item.sentences.size() != (design.protocol == Protocol::Preference ? 2U : 1U) || item.expected.preferred < 0 ||
        item.expected.preferred > Answer::tie)
        throw std::runtime_error(std::format("the file is damaged at item {}", item.number));
    std::vector<Mark> marks = item.sentences.front().flags;
    marks.insert(marks.end(), item.expected.marks.begin(), item.expected.marks.end());
    const amr::Graph graph = marks.empty() ? amr::Graph() : item.parsed();
    for (const Mark& mark : marks)
        requireFit(mark, design, item.sentences.front(), graph);
}

/// The study's id, and the judgements.
std::pair<std::string, std::vector<Judgement>> readReturned(const fs::path& file) {
    if (!StudyFile::isStudy(file)) {
        const Json json = Json::parse(text::readTextFile(file));
        return {json.at("study"), json.at("judgements")};
    }
    session::Database database(file);
    std::string id = readDesign(database).id;
    return {std::move(id), readAll<Judgement>(database, "SELECT content FROM judgements ORDER BY place")};
}

} // namespace

bool StudyFile::isStudy(const fs::path& path) {
    return session::hasApplicationId(path, session::studyApplicationId);
}

void StudyFile::create(const fs::path& path, const Study& study) {
    if (fs::exists(path))
        throw std::runtime_error(path.string() + ": this exists, and was left as it is");
    const fs::path partial = std::format("{}.{}.part", path.string(), randomId());
    if (!std::ofstream(partial))
        throw std::runtime_error(
            std::format("{}: cannot write the file: {}", path.string(), std::generic_category().message(errno)));
    try {
        session::Database database(partial);
        database.transaction([&] {
            database.script(schema);
            database.execute("INSERT INTO design VALUES (?)", Json(study.design).dump());
            for (const Item& item : study.items)
                database.execute("INSERT INTO items VALUES (?, ?)", item.number, Json(item).dump());
            store(database, study, 0);
        });
    } catch (...) {
        fs::remove(partial);
        throw;
    }
    fs::rename(partial, path);
}

StudyFile::StudyFile(const fs::path& path) : m_database(requireStudy(path)) {
    blaming(path, [&] {
        m_study.design = readDesign(m_database);
        m_study.items = readAll<Item>(m_database, "SELECT content FROM items ORDER BY number");
        if (m_study.items.empty() || !std::ranges::is_sorted(m_study.items, {}, &Item::number))
            throw std::runtime_error("the file is damaged: its items are missing or out of order");
        for (const Item& item : m_study.items)
            requireWhole(item, m_study.design);
        readNewJudgements();
    });
}

void StudyFile::readNewJudgements() {
    m_database.query(
        "SELECT content, place FROM judgements WHERE place > ? ORDER BY place",
        [&](const session::Row& row) {
            m_study.add(Json::parse(row.view(0)));
            m_lastPlace = row.integer(1);
        },
        m_lastPlace);
}

int StudyFile::store(session::Database& database, const Study& study, std::size_t first) {
    for (const Judgement& judgement : std::span(study.judgements()).subspan(first))
        database.execute("INSERT INTO judgements (content) VALUES (?)", Json(judgement).dump());
    return static_cast<int>(study.judgements().size() - first);
}

int StudyFile::change(const std::function<void()>& work) {
    int added = 0;
    const std::size_t kept = m_study.judgements().size();
    const std::int64_t before = m_lastPlace;
    try {
        m_database.transaction([&] {
            // Another program may have the file open too.
            readNewJudgements();
            const std::size_t first = m_study.judgements().size();
            work();
            added = store(m_database, m_study, first);
            m_lastPlace = m_database.integer("SELECT max(place) FROM judgements");
        });
    } catch (...) {
        m_study.keepFirst(kept);
        m_lastPlace = before;
        throw;
    }
    return added;
}

void StudyFile::add(const Judgement& judgement) {
    change([&] { m_study.add(judgement); });
}

int StudyFile::merge(std::span<const fs::path> files) {
    return change([&] {
        for (const fs::path& file : files) {
            blaming(file, [&] {
                auto [id, judgements] = readReturned(file);
                if (id != m_study.design.id)
                    throw std::runtime_error("this belongs to another study");
                for (Judgement& judgement : judgements) {
                    const bool isRuling = judgement.annotator == organiser;
                    if (m_study.add(std::move(judgement)) && isRuling)
                        throw std::runtime_error("it has a ruling, which only the organiser's own file can take");
                }
            });
        }
    });
}

} // namespace amrlens::study
