#include "tests/support/accessibility.h"
#include "tests/support/program.h"
#include "tests/support/small_session.h"
#include "tests/support/window_user.h"
#include "widgets/annotate/annotation_page.h"
#include "widgets/annotate/study_dialog.h"
#include "widgets/annotate/study_window.h"
#include "widgets/style/banner.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextBrowser>
#include <QTreeWidget>

#include <iostream>

using namespace amrlens;
using study::Answer;
using test::qt;
namespace fs = std::filesystem;

namespace {

/// Someone at a study's window.
class Person {
public:
    explicit Person(const fs::path& file) : window(file), m_file(file) {
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        settle();
    }

    void settle() { QTRY_VERIFY(!window.document().isBusy()); }
    void press(const QStringList& keys) {
        for (const QString& key : keys) {
            QTest::keySequence(window.windowHandle(), QKeySequence(key));
            settle();
        }
    }
    int row() const { return window.findChild<widgets::AnnotationPage*>()->row(); }
    QString notes() const { return window.findChild<QLabel*>("problems")->text(); }
    /// As another program would find it.
    Answer onDisk(int item) const {
        const study::StudyFile file(m_file);
        const Answer* answer = file.study().answer(item, file.study().design.owner);
        return answer ? *answer : Answer();
    }

    widgets::StudyWindow window;

private:
    fs::path m_file;
};

} // namespace

class TestAnnotation : public test::WindowUser {
    Q_OBJECT

private slots:
    void initTestCase() { prepare(); }
    void init() {
        forget();
        test::smallSession(*m_scratch / "small.amrlens");
    }
    void cleanup() { m_window.reset(); }

    void twoAnnotatorsFromCreationToAgreement() {
        start();
        document().open(*m_scratch / "small.amrlens");
        settle();
        press("Ctrl+Shift+N");
        QTRY_VERIFY(find<widgets::StudyDialog>());
        find<QLineEdit>("annotators")->setText("Ann, Bo");
        find<QSpinBox>("practice")->setValue(1);
        const fs::path all = *m_scratch / "all.amrstudy";
        find<widgets::StudyDialog>()->createAt(all);
        QTRY_COMPARE(qobject_cast<widgets::StudyWindow*>(QApplication::activeWindow()) != nullptr, true);
        delete QApplication::activeWindow();

        {
            Person organiser(all);
            organiser.window.writeAssignments(*m_scratch / "out");
            organiser.settle();
            VERIFY_CONTAINS(organiser.window.findChild<widgets::Banner*>()->message(), "no expected answer");
            organiser.press({"Ctrl+N", "x", "Return", "2"});
            organiser.window.writeAssignments(*m_scratch / "out");
            organiser.settle();
            QVERIFY(!qt(text::readBytes(*m_scratch / "out/Ann.html")).contains("<img"));
        }
        {
            Person ann(*m_scratch / "out/Ann.amrstudy");
            ann.press({"1"});
            VERIFY_CONTAINS(ann.notes(), "≠ Expected: sentence 2 — x");
            ann.press({"Return", "0"});
            QCOMPARE(ann.row(), 2);
            QCOMPARE(ann.onDisk(2).preferred, Answer::tie);
            ann.press({"Ctrl+Z"});
            QCOMPARE(ann.row(), 1);
            QVERIFY(!ann.onDisk(2).given);
            VERIFY_CONTAINS(ann.notes(), "taken back");
            ann.press({"1"});
        }
        {
            Person ann(*m_scratch / "out/Ann.amrstudy");
            QCOMPARE(ann.row(), 2);
            ann.press({"0"});
            VERIFY_CONTAINS(ann.notes(), "All items are answered");
        }
        Person(*m_scratch / "out/Bo.amrstudy").press({"2", "Return", "2", "0"});

        Person organiser(all);
        organiser.window.document().merge({*m_scratch / "out/Ann.amrstudy", *m_scratch / "out/Bo.amrstudy"});
        organiser.settle();
        const QString results = organiser.window.findChild<QTextBrowser*>()->toPlainText().simplified();
        VERIFY_CONTAINS(results, "Cohen's kappa 2 0.333");
        VERIFY_CONTAINS(results, "0/1 Bo 2 2");
        VERIFY_CONTAINS(results, "<b>&_bad good 0 2 0");
        QCOMPARE(organiser.window.findChild<QTreeWidget*>("items")->topLevelItem(1)->text(1), "≠ disputed");
        organiser.press({"Ctrl+1"});
        VERIFY_CONTAINS(organiser.notes(), "Ann: sentence 1\nBo: sentence 2");
        organiser.press({"1", "Ctrl+2"});
        QVERIFY(!organiser.window.findChild<QTextBrowser*>()->toPlainText().simplified().contains("good 0 2 0"));
    }

    void errorsAreMarkedByKeyAndByMouse() {
        Person ann(assignment({"--protocol", "marking", "--assisted", "--filter", "id:s10"}));
        ann.press({"M", "L", "Right", "Right", "Shift+Right", "Down", "Down", "2"});
        auto* graph = ann.window.findChild<widgets::GraphView*>();
        QTRY_VERIFY(graph->drawing());
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          graph->mapFromScene(graph->drawing()->nodes()[2]->pos()));
        ann.press({"5", "4", "Del", "Return"});
        const std::vector<study::Mark> expected{{.label = 3, .words = {2, 3}, .node = 0, .suggested = true},
                                                {.label = 1, .major = true, .words = {1, 3}, .node = 1, .edge = 0},
                                                {.label = 4, .major = true, .node = 2}};
        QCOMPARE(test::inaccessibleIn(ann.window).join(u'\n'), "");
        QVERIFY2(ann.onDisk(1).marks == expected, qPrintable(ann.notes()));

        QCOMPARE(test::amrlensWith({"study", "merge", *m_scratch / "all.amrstudy", *m_scratch / "out/Ann.amrstudy"})
                     .lines.filter("| 6.00 |")
                     .size(),
                 1);
        QCOMPARE(
            test::amrlensWith({"export", *m_scratch / "all.amrstudy", "--format", "mqm", "-o", *m_scratch / "mqm.tsv"})
                .status,
            0);
        VERIFY_CONTAINS(qt(text::readBytes(*m_scratch / "mqm.tsv")),
                        "The <v>cat wants</v> to swim.\tAccuracy/Addition");
    }

    void aRatingNeedsBothNumbers() {
        Person ann(assignment({"--protocol", "rating"}));
        QCOMPARE(test::inaccessibleIn(ann.window).join(u'\n'), "");
        ann.press({"8", "5", "5", "Return"});
        QCOMPARE(ann.row(), 0);
        ann.press({"0", "Return"});
        QVERIFY((ann.onDisk(1) == Answer{.given = true, .meaning = 85, .fluency = 0}));
        QCOMPARE(ann.row(), 1);
        ann.press({"Ctrl+Z"});
        QVERIFY(!ann.onDisk(1).given);
    }

    void anAnswerThatCannotBeSavedStaysOnScreen() {
        const fs::path file = assignment({"--system", "good"});
        Person ann(file);
        fs::rename(file, *m_scratch / "moved");
        ann.press({"1"});
        QCOMPARE(ann.row(), 0);
        VERIFY_CONTAINS(ann.window.findChild<widgets::Banner*>()->message(), "cannot save");
        fs::rename(*m_scratch / "moved", file);
        ann.press({"1"});
        QVERIFY(ann.onDisk(1).given);
    }

    void aKilledProgramLosesNoAnswer() {
        const fs::path file = assignment({"--system", "good"});
        std::size_t acknowledged = 0;
        for (int round = 0; round < 6; ++round) {
            QProcess annotator;
            annotator.start(QCoreApplication::applicationFilePath(), {"--annotate", qt(file.string())});
            QVERIFY(annotator.waitForReadyRead());
            QTest::qWait(37 * round);
            annotator.kill();
            annotator.waitForFinished();
            acknowledged += annotator.readAllStandardOutput().size();
            QCOMPARE_GE(study::StudyFile(file).study().judgements().size(), acknowledged);
        }
    }

private:
    /// Made on the command line.
    fs::path assignment(const test::Arguments& options) const {
        test::Arguments arguments{"study",
                                  "create",
                                  *m_scratch / "small.amrlens",
                                  "-o",
                                  *m_scratch / "all.amrstudy",
                                  "--annotator",
                                  "Ann",
                                  "--system",
                                  "<b>&_bad"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        test::amrlensWith(arguments);
        return test::amrlensWith({"study", "assign", *m_scratch / "all.amrstudy", "-o", *m_scratch / "out"})
            .lines.value(0)
            .toStdString();
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) != "--annotate") {
        TestAnnotation test;
        return QTest::qExec(&test, argc, argv);
    }
    // Prints a dot whenever the window has moved on from an answer, until it is killed.
    for (Person ann(QApplication::arguments().value(2).toStdString());;) {
        ann.press({"PgUp", "PgUp", "1"});
        std::cout << (ann.row() > 0 ? "." : "") << std::flush;
    }
}

#include "tst_annotation.moc"
