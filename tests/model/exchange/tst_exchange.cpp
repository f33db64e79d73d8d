#include "model/exchange/export_job.h"
#include "model/exchange/imports.h"
#include "model/exchange/tables.h"
#include "tests/support/small_session.h"

#include <nlohmann/json.hpp>

using namespace amrlens;
using exchange::Format;
using test::qt;

class TestExchange : public QObject {
    Q_OBJECT

private:
    QString imported(const std::string& name, const std::string& content) const {
        QStringList sentences;
        const QString error = test::errorOf([&] {
            std::ranges::transform(
                exchange::readOutputs(m_scratch.write(name, content), std::vector<std::string>{"a", "2", "a"}),
                std::back_inserter(sentences), qt);
        });
        return error.isEmpty() ? sentences.join(u'|') : error;
    }

    std::string exported(Format format, const std::string& filter = {}) const {
        const auto paint = [](const amr::Graph&, const session::StoredOutput*) {
            return exchange::GraphPicture{"<svg></svg>", {{}}};
        };
        exchange::runExport({m_session.path(), m_scratch / "out", format, {filter, {}, {}, 0.25F, {}}, test::scoring()},
                            {paint, {}}, {});
        return text::readBytes(m_scratch / "out");
    }

    test::Scratch m_scratch;
    session::Session m_session = test::smallSession(m_scratch / "small.amrlens");

private slots:
    void everyFormatGivesTheSameSentences() {
        for (const auto& [name, content] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"lines.txt", "\"Hi,\" I said\r\n\r\n\"Go\"\r\n\r\n"},
                 {"lines.tsv", "\"Hi,\" I said\n\n\"Go\""},
                 {"plain.tsv", "2\t\na\t\"Hi,\" I said\na\t\"Go\"\n"},
                 {"sheet.tsv", "\xEF\xBB\xBFID\tText\r\na\t\"\"\"Hi,\"\" I said\"\r\n2\r\na\t\"\"\"Go\"\"\"\r\n\t\r\n"},
                 {"wide.csv", "n,reference,output,id\n1,x,\"\"\"Hi,\"\"\nI said\",a\n2,x,,2\n3,x,\"\"\"Go\"\"\",a"},
                 {"german.csv", "id;text\na;\"\"\"Hi,\"\" I said\"\n  \n2;\na;\"\"\"Go\"\"\""},
                 {"quoted.tsv", "\"a\"\t\"\"\"Hi,\"\" I said\"\n\"2\"\t\"\"\n\"a\"\t\"\"\"Go\"\"\""},
                 {"ids.jsonl", "{\"id\": 2, \"text\": \"\"}\n\n{\"id\": \"a\", \"text\": \"\\\"Hi,\\\" I "
                               "said\"}\n{\"id\": \"a\", \"output\": \"\\\"Go\\\"\"}"},
                 {"graphs.txt", "# ::id a\n# ::snt \"Hi,\" I said\n(s / say-01)\n\n# ::snt\n(b / broken\n\n# ::id a\n# "
                                "::snt \"Go\"\n(g / go-02)"}})
            QCOMPARE(name + imported(name, content), name + QStringLiteral("\"Hi,\" I said||\"Go\""));
    }

    void aMismatchIsRefusedWithItsCause() {
        VERIFY_CONTAINS(imported("a.txt", "1\n2\n3\n4"), "4 lines for 3 entries");
        VERIFY_CONTAINS(imported("a.tsv", "a\tx\nb\ty"), "a.tsv:2:1: no entry has the id “b”");
        VERIFY_CONTAINS(imported("a.tsv", "2\tx\n2\ty"), "“2” comes again");
        VERIFY_CONTAINS(imported("a.csv", "a,x\na,y"), "2 rows for 3 entries; the first one missing is “2”");
        VERIFY_CONTAINS(imported("a.csv", "a,Yes, I do"), "3 cells, not 2");
        VERIFY_CONTAINS(imported("a.csv", "a,x\n2,\"open"), "a.csv:2:1: a quoted cell");
        VERIFY_CONTAINS(imported("a.jsonl", "{\"text\": 1}"), "a JSON object with a \"text\"");
        VERIFY_CONTAINS(imported("a.amr", "(c / cat)"), "no ::snt");
    }

    void csvKeepsTextAsText() {
        const std::vector<exchange::TableRow> rows =
            exchange::readTable(text::withUnixLineEnds(exported(Format::Csv)), ',', "");
        QCOMPARE(rows.size(), 7U);
        QCOMPARE(rows[3].cells.back(), "'@see, \"here\"\nand there");
        QCOMPARE(rows[5].cells[0], "'=s1");
        QVERIFY(rows[5].cells[2].starts_with("'=1+1"));
        QCOMPARE(rows[5].cells[14], "1");
        QCOMPARE(qt(exported(Format::Csv, "nothing")).count(u'\n'), 1);
    }

    void scoresCarrySignaturesAndTests() {
        const std::vector<exchange::TableRow> rows =
            exchange::readTable(text::withUnixLineEnds(exported(Format::ScoresCsv)), ',', "");
        QCOMPARE(rows.at(1).cells.size(), rows[0].cells.size());
        QCOMPARE(rows.at(2).cells[3], "100");
        QCOMPARE(rows[1].cells[11], "good");
        VERIFY_CONTAINS(qt(rows[1].cells[16]), "tok:13a");
        VERIFY_CONTAINS(qt(exported(Format::ScoresLatex)), "\\textless{}b\\textgreater{}\\&\\_bad & ");
        VERIFY_CONTAINS(qt(exported(Format::ScoresLatex)), "good & \\textbf{100.0} & ");
        VERIFY_CONTAINS(qt(exported(Format::Latex)), "50\\% \\textbackslash{}input\\{x\\}");
    }

    void jsonlHasEverything() {
        m_session.judge(1, 0, diagnosis::Judgement::Dismissed);
        const std::string all = exported(Format::Jsonl);
        m_session.judge(1, 0, diagnosis::Judgement::Open);
        const std::vector<std::string_view> lines = text::split(all, '\n');
        QCOMPARE(lines.size(), 4U);
        const auto first = nlohmann::json::parse(lines[0])["outputs"][0];
        QVERIFY(first["flags"].empty() && first["dismissed"][0]["concept"] == "brown" &&
                first["alignment"].size() == 3);
        QVERIFY(nlohmann::json::parse(lines[1])["tags"][0] == "Check this");
        QVERIFY(nlohmann::json::parse(lines[3]).contains("error"));
    }

    void penmanWithAlignmentsReadsBack() {
        const std::string penman = exported(Format::Penman);
        VERIFY_CONTAINS(qt(penman).simplified(), "(c / chase-01~e.2 :ARG0 (d / dog~e.0,1 :mod (b / brown))");
        const std::vector<amr::Entry> entries = amr::readEntries(penman);
        QCOMPARE(entries.size(), 4U);
        QCOMPARE(entries[0].sentence, "The dog chased a fox.");
        QVERIFY(triples(entries[0].graph) == triples(amr::readEntry(m_session.entrySummary(1).record.text, "").graph));
    }

    void theReportKeepsTextAsText() {
        const QString page = qt(exported(Format::Html));
        QCOMPARE(page.count("<article>"), 4);
        QCOMPARE(page.count("</script>"), 1);
        QVERIFY(!page.contains("<img") && !page.contains("<b>"));
        VERIFY_CONTAINS(page, "&lt;/script&gt;&lt;img src=x&gt;");
        VERIFY_CONTAINS(page, "<span data-nodes=\" 3\" class=\"\">fox</span>");
    }

    void anExportNeverReplacesASession() {
        VERIFY_CONTAINS(test::errorOf([&] {
                            exchange::runExport({m_session.path(), m_session.path(), Format::Csv, {}, test::scoring()},
                                                {}, {});
                        }),
                        "this is a session");
    }
};

QTEST_APPLESS_MAIN(TestExchange)
#include "tst_exchange.moc"
