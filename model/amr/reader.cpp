#include "model/amr/reader.h"

#include "model/amr/parser.h"
#include "model/text/files.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <format>
#include <stdexcept>
#include <unordered_set>

namespace amrlens::amr {
namespace {

/// Turns offsets into lines and columns in time proportional to the distance from the last offset asked for.
class Locator {
public:
    explicit Locator(std::string_view text) : m_text(text) {}

    Problem locate(const Remark& remark) {
        const std::size_t from = std::min(m_offset, remark.offset);
        const std::string_view passed = m_text.substr(from, std::max(m_offset, remark.offset) - from);
        const int direction = remark.offset < m_offset ? -1 : 1;
        const auto lines = static_cast<int>(std::ranges::count(passed, '\n'));
        m_line += direction * lines;
        if (lines == 0) {
            m_column += direction * text::countCodePoints(passed);
        } else {
            const std::string_view before = m_text.substr(0, remark.offset);
            m_column = 1 + text::countCodePoints(before.substr(before.rfind('\n') + 1));
        }
        m_offset = remark.offset;
        return {.line = m_line, .column = m_column, .message = remark.message};
    }

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
    int m_line = 1;
    int m_column = 1;
};

/// Cuts a file into entries, and finds the next one after a fault.
class Reader {
public:
    /// With `wholeText`, source spans count from the start of the text, not of their entry.
    explicit Reader(std::string_view text, bool wholeText = false)
        : m_text(text), m_wholeText(wholeText), m_lexer(text), m_locator(text) {}

    std::vector<Entry> read() {
        while (m_lexer.peek().type != TokenType::End) {
            if (m_lexer.peek().type == TokenType::Comment)
                readComment();
            else if (m_lexer.peek().type == TokenType::Open)
                readGraph();
            else
                readStrayText();
        }
        if (!m_keys.empty())
            addEntryWithoutGraph(m_comments.size());
        if (!m_entries.empty()) {
            for (const Remark& remark : m_warnings)
                m_entries.back().warnings.push_back(m_locator.locate(remark));
        }
        return std::move(m_entries);
    }

private:
    struct Comment {
        Token token;
        std::vector<Field> fields;
    };

    void readComment() {
        const Token token = m_lexer.take();
        if (!token.startsLine && !token.isMetadata() && token.text.find("::") == std::string_view::npos)
            return;
        // Comments that name no entry and stand apart are the file's own.
        if (token.afterBlankLine && m_keys.empty())
            m_comments.clear();
        if (token.afterBlankLine)
            m_lastBlock = m_comments.size();
        Comment comment{token, parseFields(token.text)};
        const auto startsEntry = [&](const Field& field) {
            return m_keys.contains(field.key) || (field.key == "id" && token.afterBlankLine && !m_keys.empty());
        };
        while (std::ranges::any_of(comment.fields, startsEntry))
            addEntryWithoutGraph(m_lastBlock > 0 ? m_lastBlock : m_comments.size());
        noteKeys(comment);
        m_comments.push_back(std::move(comment));
    }

    void noteKeys(const Comment& comment) {
        for (const Field& field : comment.fields) {
            if (field.identifiesEntry())
                m_keys.insert(field.key);
        }
    }

    /// Makes an entry of the first `count` waiting comments.
    void addEntryWithoutGraph(std::size_t count) {
        std::vector<Comment> later(m_comments.begin() + static_cast<std::ptrdiff_t>(count), m_comments.end());
        m_comments.resize(count);
        const std::size_t start = m_comments.front().token.offset;
        addEntry(start, m_comments.back().token.end, {{}, {}, {{start, "this entry has no graph"}}});
        m_comments = std::move(later);
        for (const Comment& comment : m_comments)
            noteKeys(comment);
    }

    std::size_t entryStart() {
        if (m_keys.empty() && m_lexer.peek().afterBlankLine)
            m_comments.clear();
        return m_comments.empty() ? m_lexer.peek().offset : m_comments.front().token.offset;
    }

    void readGraph() {
        const std::size_t start = entryStart();
        if (m_comments.empty() && !m_entries.empty() && !m_lexer.peek().afterBlankLine && m_lastHadId)
            m_warnings.push_back({start, "this graph follows another under one ::id; it is read as its own entry"});
        ParsedGraph parsed = parseGraph(m_lexer, m_wholeText ? 0 : start);
        if (!parsed.error)
            readAfterGraph(parsed);
        if (parsed.error)
            skipToNextEntry(false);
        addEntry(start, m_lexer.taken(), std::move(parsed));
    }

    /// Extra brackets are harmless, unless roles follow them: then the graph was closed too early.
    void readAfterGraph(ParsedGraph& parsed) {
        const std::size_t close = m_lexer.previous().offset;
        if (m_lexer.peek().type == TokenType::Close)
            parsed.warnings.push_back({m_lexer.peek().offset, "extra ')' after the graph"});
        const auto isTrailing = [](const Token& token) {
            return token.type == TokenType::Close ||
                   (token.type == TokenType::Comment && token.text.find("::") == std::string_view::npos);
        };
        Lexer ahead = m_lexer;
        while (isTrailing(ahead.peek()))
            ahead.take();
        if (ahead.peek().type == TokenType::Role) {
            parsed = {{}, Remark{close, "this ')' closes the graph, but more roles follow; one ')' is too many"}, {}};
            return;
        }
        while (m_lexer.peek().type == TokenType::Close)
            m_lexer.take();
    }

    /// Returns whether the skipped text had the makings of a graph.
    bool skipToNextEntry(bool afterRole) {
        bool slash = false;
        bool close = false;
        while (true) {
            const Token& token = m_lexer.peek();
            const bool opensGraph =
                token.type == TokenType::Open && !afterRole && (m_lexer.inFirstColumn(token) || token.afterBlankLine);
            if (token.type == TokenType::End || token.isMetadata() || opensGraph)
                return slash && close;
            slash = slash || token.type == TokenType::Slash;
            afterRole = token.type == TokenType::Role || (afterRole && token.type == TokenType::Comment);
            close = close || token.type == TokenType::Close;
            m_lexer.take();
        }
    }

    void readStrayText() {
        const std::size_t start = entryStart();
        const std::size_t offset = m_lexer.take().offset;
        // A label before a graph on its line, as in "1. (c / cat)", costs nothing.
        const bool afterRole = m_lexer.previous().type == TokenType::Role;
        const bool labelsGraph =
            m_lexer.peek().type == TokenType::Open && !afterRole && m_lexer.previous().end < m_lexer.peek().offset;
        if (!labelsGraph && skipToNextEntry(afterRole))
            addEntry(start, m_lexer.taken(), {{}, Remark{offset, "a graph must start with '('"}, {}});
        else
            m_warnings.push_back({offset, "text outside a graph is ignored; start a comment with '#'"});
    }

    void addEntry(std::size_t start, std::size_t end, ParsedGraph parsed) {
        Entry& entry = m_entries.emplace_back();
        entry.text = m_text.substr(start, end - start);
        entry.line = m_locator.locate({start, {}}).line;
        entry.graph = std::move(parsed.graph);
        readMetadata(entry);
        if (parsed.error)
            entry.error = m_locator.locate(*parsed.error);
        std::ranges::move(parsed.warnings, std::back_inserter(m_warnings));
        std::ranges::stable_sort(m_warnings, {}, &Remark::offset);
        for (const Remark& remark : m_warnings)
            entry.warnings.push_back(m_locator.locate(remark));
        m_warnings.clear();
        m_comments.clear();
        m_keys.clear();
        m_lastBlock = 0;
    }

    void readMetadata(Entry& entry) {
        for (Comment& comment : m_comments) {
            for (Field& field : comment.fields) {
                if (field.key == "id") {
                    entry.id = field.value;
                    if (!m_ids.insert(field.value).second)
                        m_warnings.push_back({comment.token.offset, "an earlier entry has the id " + field.value});
                } else if (field.isSentence()) {
                    if (entry.sentence.empty() || (field.key == "snt" && !field.value.empty()))
                        entry.sentence = field.value;
                    if (const std::string_view key = keyInsideSentence(field.value); !key.empty())
                        m_warnings.push_back(
                            {comment.token.offset,
                             std::format("{} is read as part of the sentence; give it its own line", key)});
                }
                entry.metadata.push_back(std::move(field));
            }
        }
        if (entry.id.empty() && !m_ids.empty() && !m_comments.empty())
            m_warnings.push_back({m_comments.front().token.offset, "this entry has no ::id; its position is used"});
        m_lastHadId = !entry.id.empty();
        if (entry.id.empty())
            entry.id = std::to_string(m_entries.size());
    }

    std::string_view m_text;
    bool m_wholeText;
    Lexer m_lexer;
    Locator m_locator;
    std::vector<Entry> m_entries;
    std::unordered_set<std::string> m_ids;
    bool m_lastHadId = false;

    // What waits for the next entry.
    std::vector<Comment> m_comments;
    std::unordered_set<std::string> m_keys; ///< the identifying keys among m_comments
    std::size_t m_lastBlock = 0;            ///< the first comment after the last blank line
    std::vector<Remark> m_warnings;
};

} // namespace

std::vector<Entry> readEntries(std::string_view text) {
    return Reader(text).read();
}

Entry readEntry(std::string_view text, const std::string& id) {
    Reader reader(text, true);
    std::vector<Entry> entries = reader.read();
    Entry entry = entries.empty() ? Entry() : std::move(entries.front());
    if (entries.size() != 1 && !entry.error) {
        entry.graph = {};
        entry.error = entries.empty()
                          ? Problem{1, 1, "there is no graph here"}
                          : Problem{entries[1].line, 1, "a second entry starts here; an entry holds one graph"};
    }
    if (std::ranges::count(entry.metadata, "id", &Field::key) == 0)
        entry.id = id;
    entry.text = text;
    return entry;
}

std::vector<Entry> readCorpus(std::string_view text, const std::string& name) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (has("\n# sentence level graph:") || text.starts_with("# sentence level graph:"))
        throw std::runtime_error(name + ": this is a UMR file, which is not supported; AMR in PENMAN is needed");
    std::vector<Entry> entries = readEntries(text);
    const bool hasGraph = std::ranges::any_of(entries, [](const Entry& entry) { return !entry.graph.empty(); });
    if (!hasGraph && (has("instance(") || has(") ^")))
        throw std::runtime_error(name + ": this is a list of triples, which is not supported; PENMAN is needed");
    if (entries.empty())
        throw std::runtime_error(name + ": no AMR graph found; a graph looks like (c / cat :mod (b / big)). To get one "
                                        "from a sentence, use a parser such as amrlib");
    return entries;
}

std::vector<std::string> idsOf(std::span<const Entry> entries) {
    std::vector<std::string> ids;
    std::ranges::transform(entries, std::back_inserter(ids), &Entry::id);
    return ids;
}

std::vector<Entry> readCorpusFile(const std::filesystem::path& path) {
    return readCorpus(text::readTextFile(path), path.string());
}

} // namespace amrlens::amr
