#include "model/teaching/results.h"
#include "tests/support/support.h"

#include <QTest>

using namespace amrlens;
using test::qt;

/// Lesson files and their stored results.
class TestLessons : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    teaching::Lesson lessonOf(const std::string& markdown) const {
        m_scratch.write("graphs.amr", text::readBytes(test::samples()));
        return teaching::readLesson(m_scratch.write("lesson.md", markdown));
    }

private slots:
    void everyShippedPageHasItsResults() {
        const std::vector<teaching::Lesson> lessons = teaching::readLessons(teaching::shippedLessons());
        QCOMPARE(lessons.size(), 8U);
        for (const teaching::Lesson& lesson : lessons) {
            QCOMPARE(qt(lesson.error), "");
            for (const teaching::Page& page : lesson.pages) {
                const teaching::PageResults results =
                    teaching::loadResults(teaching::shippedLessons(), page).value_or(teaching::PageResults());
                QCOMPARE(results.outputs.size(), page.models.size() + page.sentences.size());
                QVERIFY(page.view != teaching::View::Steps || !results.explanation.search.empty());
                QVERIFY(page.view != teaching::View::Reconstruction || !results.explanation.recovered.empty());
                // They are the shipped models' own, and must be made again when those change.
                for (const session::StoredOutput& output : results.outputs)
                    QCOMPARE(
                        output.run.modelSha256,
                        hub::readModelFolder(hub::resourcesFolder() / "models" / output.run.model, hub::generatorKind)
                            .weightsSha256);
            }
        }
    }

    void readsPagesAndLeavesOtherCodeAlone() {
        const teaching::Lesson lesson =
            lessonOf("# Cats\r\nFirst.\r\n## Two\r\n```\r\n## no page\r\n```\r\n```amrlens\r\nEntry: negation\r\nask: "
                     "Who?\r\nchoice: a\r\nright: b: c\r\n```\r\n");
        QCOMPARE(qt(lesson.error), "");
        QCOMPARE(lesson.pages.size(), 2U);
        QCOMPARE(lesson.pages[1].markdown, "```\n## no page\n```\n");
        QVERIFY(lesson.pages[1].entry.text.starts_with("(w / want-01") &&
                lesson.pages[1].reference == "The cat does not want to swim.");
        QCOMPARE(lesson.pages[1].exercise.choices.at(lesson.pages[1].exercise.choice), "b: c");
    }

    void namesTheLineOfAFault_data() {
        QTest::addColumn<QString>("block");
        QTest::addColumn<QString>("message");
        QTest::newRow("key") << "entry: negation\nshwo: steps\n```" << "lesson.md:4: expected a key";
        QTest::newRow("entry") << "entry: dog\n```" << "graphs.amr has no entry with the id dog";
        QTest::newRow("file") << "file: mine.amr\nentry: a\n```" << "mine.amr";
        QTest::newRow("view") << "entry: negation\nshow: all\n```" << "show must be";
        QTest::newRow("model") << "entry: negation\nshow: steps\n```" << "needs a model";
        QTest::newRow("node") << "entry: negation\nask: ?\nnode: dog\n```" << "no variable or concept dog";
        QTest::newRow("words") << "entry: negation\nask: ?\nwords: dog\n```" << "must have the words dog";
        QTest::newRow("no answer") << "entry: negation\nask: ?\n```" << "exactly one";
        QTest::newRow("open") << "entry: negation" << "never closed";
    }

    void namesTheLineOfAFault() {
        QFETCH(const QString, block);
        QFETCH(const QString, message);
        const teaching::Lesson lesson = lessonOf("## Page\n```amrlens\n" + block.toStdString() + '\n');
        VERIFY_CONTAINS(qt(lesson.error), message);
        QVERIFY(lesson.pages.empty());
    }

    void aRepairMayBeWrittenInAnyWay() {
        const auto same = [](std::string_view other) {
            return teaching::meanTheSame(
                amr::readEntry("(w / want-01 :ARG0 (g / girl) :ARG1 (s / sing-01 :ARG0 g))", "").graph,
                amr::readEntry(other, "").graph);
        };
        QVERIFY(same("(a / want-01 :ARG1 (b / sing-01 :ARG0 (c / girl)) :ARG0 c)"));
        QVERIFY(same("(a / want-01 :ARG0 (c / girl :ARG0-of (b / sing-01)) :ARG1 b)"));
        QVERIFY(!same("(w / want-01 :ARG1 (g / girl) :ARG0 (s / sing-01 :ARG0 g))"));
        QVERIFY(!same("(w / want-01 :ARG0 (g / girl) :ARG1 (s / sing-01))"));
        QVERIFY(!same("(g / girl :ARG0-of (w / want-01 :ARG1 (s / sing-01 :ARG0 g)))"));
    }

    void storesAWalkThatAgreesWithTheSentence() {
        const std::vector lessons{
            lessonOf("## Page\n```amrlens\nentry: negation\nmodel: default\nsentence: A cat.\nshow: steps\n```\n")};
        const std::filesystem::path folder = m_scratch / "";
        teaching::Page page = lessons[0].pages.at(0);
        QVERIFY(!teaching::loadResults(folder, page));
        teaching::storeResults(
            folder, lessons,
            [](const std::string&) { return std::make_unique<analysis::Analyser>(test::tinySettings()); },
            [](auto, auto) {}, {});
        const teaching::PageResults results = teaching::loadResults(folder, page).value_or(teaching::PageResults());
        QCOMPARE(results.outputs.at(0).output.text, "A cat.");
        std::string chosen;
        for (const auto& step : results.explanation.search) {
            for (const analysis::Explanation::Branch& branch : step)
                chosen += branch.fate == analysis::Explanation::Branch::Fate::Chosen ? branch.text : "";
        }
        QCOMPARE(chosen, results.outputs.at(1).output.text);
        QCOMPARE(results.explanation.recovered.size(), 9U);
        QCOMPARE(results.explanation.recovered[1].role, ":ARG0");
        page.sentences.front() = "A dog.";
        QVERIFY(!teaching::loadResults(folder, page));
    }
};

QTEST_GUILESS_MAIN(TestLessons)
#include "tst_lessons.moc"
