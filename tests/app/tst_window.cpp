#include "tests/support/window_user.h"
#include "widgets/inspect/findings_list.h"
#include "widgets/inspect/heat_legend.h"
#include "widgets/inspect/penman_editor.h"
#include "widgets/style/banner.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>

using namespace amrlens;
using namespace amrlens::widgets;
using test::qt;

/// The real window with the tiny model, used by mouse and keyboard.
class TestWindow : public test::WindowUser {
    Q_OBJECT

private slots:
    void initTestCase() { prepare(); }
    void init() { forget(); }
    void cleanup() { m_window.reset(); }

    void theFirstStartGeneratesTheSamples() {
        startAtTheCat();
        QCOMPARE(list()->rowCount(), 7);
        for (int row = 0; row < 7; ++row)
            QVERIFY(document().summary(row, m_window->generation().system()));
        QCOMPARE(sentence(0)->toPlainText(), "The cat does not want to swim.");
        QCOMPARE(find<HeatLegend>()->caption(), "Guided coverage · whole sentence");
        QCOMPARE_GT(nodes()[2]->heat(), 0.3);
        QVERIFY(drawing()->edges().back()->isReentrant());
        QCOMPARE(find<AttentionMatrix>()->model()->columnCount(), 8);
    }

    void nodeWordAndTextLightEachOther() {
        startAtTheCat();
        QTest::mouseMove(sentence(0)->viewport(), sentence(0)->wordRect(1).center());
        QTRY_VERIFY(nodes()[2]->isLit());
        QCOMPARE(find<HeatLegend>()->caption(), "Guided coverage · the word “cat”");
        QVERIFY(nodes()[2]->heat() > 0.7 && nodes()[0]->heat() < 0.2);
        auto* editor = find<PenmanEditor>();
        QCOMPARE(editor->extraSelections().size(), 2);
        QCOMPARE(editor->extraSelections().front().cursor.selectedText(), "c / cat");

        auto* view = find<GraphView>();
        QTest::mouseMove(view->viewport(), view->mapFromScene(nodes()[3]->pos()));
        QTRY_VERIFY(inspection().highlight().words[6] && !nodes()[2]->isLit());
        const QTextCursor place = editor->document()->find("want-0");
        QTest::mouseMove(editor->viewport(), editor->cursorRect(place).center());
        QTRY_VERIFY(nodes()[0]->isLit() && inspection().highlight().words[4]);
    }

    void aFlagShowsEverywhereAndLeadsToItsPlace() {
        startAtTheCat();
        type("The cat wants to swim.");
        auto* findings = find<FindingsList>();
        const QListWidgetItem* lost =
            findings->findItems("The graph negates ‘want-01’, but the sentence does not.", {}).value(0);
        QVERIFY(lost);
        QCOMPARE(nodes()[0]->flagTypes(), std::vector{diagnosis::FlagType::SemanticConfusion});
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {}, findings->visualItemRect(lost).center());
        QVERIFY(nodes()[0]->isLit() && inspection().highlight().words[2]);
        VERIFY_CONTAINS(lost->data(Qt::AccessibleDescriptionRole).toString(), "usual wording of ‘:polarity -’");
        VERIFY_CONTAINS(find<HeatLegend>()->caption(), "reads this text");
        QCOMPARE(listed(1), "The cat does not want to swim.");
    }

    void clickingTheReferenceDiagnosesIt() {
        start();
        document().select(6);
        settle();
        QTest::mouseClick(sentence(1)->viewport(), Qt::LeftButton);
        settle();
        QCOMPARE(inspection().active()->system.kind, session::SystemKind::Reference);
        QVERIFY(!inspection().diagnosis().heat.empty());
    }

    void anEditIsGeneratedKeptAndRevertible() {
        startAtTheCat();
        const std::vector<amr::Entry> samples = amr::readCorpusFile(test::samples());
        press("Ctrl+E");
        find<PenmanEditor>()->selectAll();
        find<PenmanEditor>()->insertPlainText(qt(samples[2].text));
        press("Ctrl+Return");
        settle();
        QCOMPARE(listed(1), qt(samples[2].sentence));

        QTest::keyClicks(find<PenmanEditor>(), " :mod");
        QVERIFY(find<PenmanEditor>()->hasError());
        start();
        QVERIFY(find<PenmanEditor>()->text().endsWith(" :mod"));
        document().revert();
        settle();
        QCOMPARE(listed(1), "The cat does not want to swim.");
    }

    void reopensWhereItWasLeftWithoutAModel() {
        startAtTheCat();
        const diagnosis::Diagnosis before = inspection().diagnosis();
        document().saveAs(*m_scratch / "named.amrlens");
        settle();
        start(false);
        QCOMPARE(m_window->windowTitle(), "named.amrlens");
        QCOMPARE(document().currentRow(), 1);
        QVERIFY(!before.heat.empty() && inspection().diagnosis() == before);
        QCOMPARE(find<Banner>()->message(), "");
    }

    void withoutABackboneTheSmallModelWritesUnderItsOwnName() {
        start(false);
        VERIFY_CONTAINS(find<Banner>()->message(), "Choose Backbone Folder");
        QCOMPARE(nodes().size(), 10U);
        QTRY_VERIFY(inspection().active() && !inspection().diagnosis().heat.empty());
        QCOMPARE(inspection().active()->system.name, "gcnseq-graph");
        VERIFY_CONTAINS(find<Banner>()->message(), "“gcnseq-graph” writes");
    }

    void pastesDropsAndRefuses() {
        start();
        QGuiApplication::clipboard()->setText("(c / cat)\r\n(b / broken");
        press("Ctrl+V");
        settle();
        QCOMPARE(document().currentRow(), 7);
        QVERIFY(inspection().active());
        VERIFY_CONTAINS(listed(8), "never closed");

        document().open(m_scratch->write("notes.txt", "no graphs here"));
        settle();
        VERIFY_CONTAINS(find<Banner>()->message(), "no AMR graph");
        QCOMPARE(list()->rowCount(), 9);

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(qt(m_scratch->write("dog.amr", "(d / dog)").string()))});
        QDragEnterEvent enter(QPointF(), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop(QPointF(), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window.get(), &enter);
        QCoreApplication::sendEvent(m_window.get(), &drop);
        settle();
        QCOMPARE(m_window->windowTitle(), "dog.amr");
        QCOMPARE(list()->rowCount(), 1);
    }

    void theSelectedEntryComesFirstAndStopStops() {
        start();
        std::string many;
        for (int i = 0; i < 500; ++i)
            many += "(c / cat)\n";
        std::vector<int> done;
        connect(&document(), &Document::rowChanged, m_window.get(), [&](int row) {
            done.push_back(row);
            m_window->generation().stop();
        });
        document().open(m_scratch->write("many.amr", many));
        settle();
        QVERIFY(!done.empty() && done.size() < 20);
        done.clear();
        document().select(400);
        press("Ctrl+G");
        settle();
        QCOMPARE(done.at(0), 400);
        m_window.reset();
    }

    void filtersWithoutLosingThePlace() {
        startAtTheCat();
        QTest::keyClicks(find<QLineEdit>("filter"), "LISBON");
        QCOMPARE(list()->rowCount(), 1);
        QCOMPARE(document().currentRow(), 1);
        QTest::keyClick(find<QLineEdit>("filter"), Qt::Key_Return);
        QCOMPARE(document().currentRow(), 2);
        find<QLineEdit>("filter")->clear();
        QTest::keyClick(find<QLineEdit>("filter")->parentWidget()->findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(find<QLineEdit>("filter")->text(), "is:broken");
        QCOMPARE(list()->rowCount(), 0);
        QCOMPARE(document().currentRow(), 2);
    }

    void zoomsFitsAndWalks() {
        startAtTheCat();
        auto* view = find<GraphView>();
        const double fitted = view->transform().m11();
        press("Ctrl+=");
        QCOMPARE_GT(view->transform().m11(), fitted);
        press("Ctrl+0");
        QCOMPARE(view->transform().m11(), fitted);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            QTest::keyClick(view, key);
        QVERIFY(nodes()[2]->isLit());
        applyTheme(Qt::ColorScheme::Dark);
        QTRY_VERIFY(view->grab().toImage().pixelColor(2, 2).lightness() < 60);
        applyTheme(Qt::ColorScheme::Light);
    }
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
