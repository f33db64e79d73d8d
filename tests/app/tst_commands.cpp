#include "model/session/session.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QXmlStreamReader>

using namespace amrlens;
using test::amrlensWith;
using test::Arguments;
using test::qt;
using test::Result;

namespace {

Result withTinyModel(Arguments arguments) {
    arguments.insert(arguments.end(),
                     {"--model", test::tiny() / "generator", "--role-reader", test::tiny() / "role-reader", "--checker",
                      test::tiny() / "checker", "--backbone", test::tiny() / "backbone"});
    return amrlensWith(arguments);
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

private slots:
    void checkKeepsALineForEachEntry() {
        const Result result = amrlensWith({"check", m_file, "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.lines.size(), 3);
        QCOMPARE(result.json(0)["triples"][1], QJsonArray({"w", ":polarity", "-"}));
        VERIFY_CONTAINS(result.json(1)["error"].toString(), "never closed");
        VERIFY_CONTAINS(result.errors, qt(m_file) + ":6:1: this '('");
        QCOMPARE(amrlensWith({"check", test::samples()}).status, 0);
    }

    void generateKeepsALineForEachEntry() {
        const QString sentence = "The cat does not want to swim.";
        const Result plain = withTinyModel({"generate", m_file, "--batch", "2"});
        QCOMPARE(plain.status, 1);
        QCOMPARE(plain.lines, (QStringList{sentence, "", sentence}));
        const Result full = withTinyModel({"generate", m_file, "--json"});
        QCOMPARE(full.json(0).keys(), (QStringList{"alignment", "coverage", "flags", "heat_source", "id", "input_ids",
                                                   "mentions", "output_ids", "text"}));
        QCOMPARE(full.json(0)["coverage"][2]["peak"], QJsonArray({4, 7}));
        QVERIFY(full.json(1).contains("error"));
        QCOMPARE(withTinyModel({"generate", m_file, "--json", "--text-only"}).json(0).keys(),
                 (QStringList{"id", "input_ids", "output_ids", "text"}));
    }

    void diagnoseCountsCodePoints() {
        const std::string outputs = m_scratch.write("outputs.txt", "🐈 cat wants to swim\r\n\r\n\r\n");
        const Result result = withTinyModel({"diagnose", m_file, "--outputs", outputs, "--json"});
        const QJsonValue flag = result.json(0)["flags"][0];
        QCOMPARE(flag["type"], "semantic-confusion");
        QCOMPARE(flag["node"], "1");
        QCOMPARE(flag["concept"], "want-01");
        QCOMPARE(flag["span"], QJsonArray({6, 11}));
        QCOMPARE(result.json(2)["flags"][0]["cause"], "empty-text");
        VERIFY_CONTAINS(withTinyModel({"diagnose", m_file, "--outputs", m_scratch.write("short.txt", "one\n")}).errors,
                        "1 lines for 3 entries");
        VERIFY_CONTAINS(withTinyModel({"diagnose", m_file}).lines.value(2), "no ::snt");
    }

    void analyseFillsASessionOnce() {
        const std::string path = m_scratch / "out.amrlens";
        const Arguments arguments{"analyse", m_file,     "-o",
                                  path,      "--system", "theirs=" + m_scratch.write("t.txt", "A\nB\nC").string()};
        QCOMPARE(withTinyModel(arguments).lines, QStringList{qt(path)});
        QCOMPARE(session::Session::open(path).entrySummary(3).outputs.size(), 2U);
        withTinyModel(arguments);
        QCOMPARE(session::Database(path).integer("SELECT count(*) FROM outputs"), 4);
        VERIFY_CONTAINS(withTinyModel({"analyse", test::samples(), "-o", path}).errors, "other entries");
        VERIFY_CONTAINS(withTinyModel({"analyse", m_file, "-o", m_file}).errors, "not an amrlens session");
    }

    void shardsMergeIntoWhatOneRunGives() {
        const auto exported = [&](const std::string& name) {
            amrlensWith({"export", m_scratch / name, "--format", "csv", "-o", m_scratch / "out.csv"});
            return qt(text::readBytes(m_scratch / "out.csv"));
        };
        for (const auto& [name, shard] : {std::pair{"whole", "1/1"}, {"odd", "1/2"}, {"even", "0/2"}})
            QCOMPARE(
                withTinyModel({"analyse", test::samples(), "--shard", shard, "--batch", "1", "-o", m_scratch / name})
                    .status,
                0);
        QCOMPARE(exported("odd").count(u'\n'), 5);
        QCOMPARE(amrlensWith({"merge", m_scratch / "even", m_scratch / "odd", "-o", m_scratch / "merged"}).status, 0);
        QCOMPARE(exported("merged"), exported("whole"));
        QCOMPARE(amrlensWith({"report", m_scratch / "odd", "-o", m_scratch / "r.html"}).status, 0);
        QCOMPARE(qt(text::readBytes(m_scratch / "r.html")).count("<svg"), 7);
    }

    void scoresOneSystemOrTestsSeveral() {
        const std::string references = m_scratch.write("r.txt", "the cat sat on the mat\n\nthe dog ran\n");
        const std::string outputs = m_scratch.write("o.tsv", "3\tthe dog ran\n1\tthe cat sat on a mat\n2\t");
        const Result one = amrlensWith({"score", "--references", references, "--outputs", references, "--json"});
        QCOMPARE(one.json(0).keys(), (QStringList{"bleu", "chrf++", "meteor", "signature", "system"}));
        QCOMPARE(one.json(0)["chrf++"], 100);
        const Result two = amrlensWith({"score", "--references", references, "--outputs", references, outputs,
                                        "--metric", "bleu", "--sentences", "--json"});
        const QJsonObject second = two.json(1);
        QCOMPARE(qRound(second["sentences"][2]["bleu"].toDouble()), 100);
        QCOMPARE(second["significance"]["bleu"]["randomisation_p"], 1);
        VERIFY_CONTAINS(amrlensWith({"score", "--references", test::samples(), "--outputs", references}).errors,
                        "3 lines for 7 entries");
    }

    void renderKeepsTextAsText() {
        const std::string file =
            m_scratch.write("odd.amr", "(a / and) # ::id x\n(n / <b>&amp; :value \"\\\"]; a -> b <i>\")");
        for (const auto& [name, start] : {std::pair{"g.png", "\x89PNG"}, {"g.pdf", "%PDF"}, {"g.svg", "<?xml"}}) {
            QCOMPARE(amrlensWith({"render", file, "--entry", "x", "-o", m_scratch / name}).status, 0);
            QVERIFY(text::readBytes(m_scratch / name).starts_with(start));
        }
        QXmlStreamReader svg(qt(text::readBytes(m_scratch / "g.svg")));
        svg.readNextStartElement();
        const QString shown = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        VERIFY_CONTAINS(shown, "<b>&amp;");
        VERIFY_CONTAINS(shown, "a -> b <i>");
        VERIFY_CONTAINS(amrlensWith({"render", file, "--entry", "y", "-o", m_scratch / "g.svg"}).errors,
                        "no entry has the id y");
    }

    void trainsAModelThatGenerates() {
        const std::string backbone = test::tiny() / "backbone";
        const std::string model = m_scratch / "mine";
        QCOMPARE(amrlensWith({"train", test::samples(), "-o", model, "--recipe", test::tiny() / "generator.json",
                              "--steps", "2", "--backbone", backbone})
                     .status,
                 0);
        QCOMPARE(amrlensWith({"generate", test::samples(), "--model", model, "--backbone", backbone, "--beam", "1"})
                     .lines.size(),
                 7);
    }

    void saysHowToWorkOffline() {
        const Result result = amrlensWith({"generate", test::samples()});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "--backbone FOLDER");
        VERIFY_CONTAINS(amrlensWith({}).errors, "no display");
    }

    void aWrongCallExitsWithTwo() {
        for (const Arguments& arguments :
             std::vector<Arguments>{{"generate"},
                                    {"genrate"},
                                    {"--beam", "2", "generate", m_file},
                                    {"generate", m_file, "--beam", "0"},
                                    {"generate", m_file, "--device", "tpu"},
                                    {"render", m_file, "-o", "g.gif"},
                                    {"export", m_file, "--format", "doc", "-o", "x"},
                                    {"analyse", m_file, "-o", m_scratch / "x", "--shard", "3/2"},
                                    {"analyse", m_file, "-o", m_scratch / "x", "--system", "nameless"}}) {
            const Result result = amrlensWith(arguments);
            QCOMPARE(result.status, 2);
            QVERIFY(result.lines.isEmpty() && !result.errors.isEmpty());
        }
    }

private:
    test::Scratch m_scratch;
    std::string m_graph = "(w / want-01 :polarity - :ARG0 (c / cat) :ARG1 (s / swim-01 :ARG0 c))";
    std::string m_file =
        m_scratch.write("three.amr", "# ::id a\n# ::snt Hi\n" + m_graph + "\n\n# ::id b\n(b / broken\n\n" + m_graph);
};

QTEST_GUILESS_MAIN(TestCommands)
#include "tst_commands.moc"
