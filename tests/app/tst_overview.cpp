#include "tests/support/small_session.h"
#include "tests/support/window_user.h"
#include "widgets/inspect/head_grid.h"
#include "widgets/inspect/heat_legend.h"
#include "widgets/inspect/minimap.h"
#include "widgets/inspect/penman_editor.h"
#include "widgets/overview/bar_chart.h"
#include "widgets/overview/corpus_table.h"
#include "widgets/overview/filter_edit.h"
#include "widgets/overview/overview_page.h"
#include "widgets/overview/scores_table.h"
#include "widgets/style/banner.h"

#include <QClipboard>
#include <QDockWidget>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

using namespace amrlens;
using namespace amrlens::widgets;
using test::qt;

/// The researcher's work in the real window: judging flags, comparing systems, what-if, and getting results out.
class TestOverview : public test::WindowUser {
    Q_OBJECT

private:
    void openSmallSession() {
        test::smallSession(*m_scratch / "small.amrlens");
        start();
        document().open(*m_scratch / "small.amrlens");
        settle();
    }

    void click(const char* title) const {
        QList<QToolButton*> buttons = m_window->findChildren<QToolButton*>();
        buttons.removeIf(std::not_fn(&QWidget::isVisible));
        QTest::mouseClick(*std::ranges::find(buttons, title, &QToolButton::text), Qt::LeftButton);
        settle();
    }

    QString column(int column) const {
        QStringList cells;
        const QAbstractItemModel* model = find<CorpusTable>()->model();
        for (int row = 0; row < model->rowCount(); ++row)
            cells << model->index(row, column).data().toString();
        return cells.join(u' ');
    }

private slots:
    void initTestCase() { prepare(); }
    void init() { forget(); }
    void cleanup() { m_window.reset(); }

    void flagsAreWalkedAndJudgedByKeyAndKept() {
        openSmallSession();
        for (const char* key : {"F8", "F8", "F7", "F8", "F6"}) {
            press(key);
            settle();
        }
        QCOMPARE(document().currentRow(), 0);
        QCOMPARE(document().flags(1), diagnosis::FlagCounts());
        QTest::keyClick(find<QSlider>("sensitivity"), Qt::Key_Home);
        QCOMPARE(document().flags(0), (diagnosis::FlagCounts{1, 0, 0}));
        QTest::keyClick(find<QSlider>("sensitivity"), Qt::Key_End);
        QCOMPARE(document().flags(2), (diagnosis::FlagCounts{0, 1, 0}));
        press("Ctrl+Z");
        settle();
        QCOMPARE(inspection().diagnosis().findings.at(0).judgement, diagnosis::Judgement::Open);

        start(false);
        QCOMPARE(inspection().threshold(), diagnosis::minConfidence);
        QCOMPARE(document().flags(1), diagnosis::FlagCounts());
    }

    void totalsChartsAndListsFollowTheFilter() {
        openSmallSession();
        press("Ctrl+2");
        settle();
        const auto* scores = find<ScoresTable>();
        QCOMPARE(scores->item(0, 4)->text(), "33.3");
        VERIFY_CONTAINS(scores->item(0, 1)->toolTip(), "randomisation: p = 0.2");
        click("Worst First");
        QCOMPARE(column(CorpusModel::Id), "s10 s9");
        QCOMPARE(listed(0), "The cat wants to swim.");
        QCOMPARE(scores->item(0, 4)->text(), "50.0");

        const QList<BarChart*> charts = m_window->findChildren<BarChart*>();
        QTest::mouseClick(charts.at(5), Qt::LeftButton, {}, charts[5]->areaOf(0).topLeft() + QPoint(5, 5));
        settle();
        QCOMPARE(m_window->workbench().filter(), "flag:any sort:-trouble lost:brown");
        QCOMPARE(column(CorpusModel::Id), "s9");

        m_window->workbench().setFilter({});
        const QHeaderView* header = find<CorpusTable>()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {20, 5});
        QCOMPARE(column(CorpusModel::Id), "=s1 broken s9 s10");
        m_window->workbench().setFilter("size>");
        VERIFY_CONTAINS(describeCount(m_window->workbench()), "give a number");
    }

    void tagsNotesAndFiltersAreKept() {
        openSmallSession();
        press("Ctrl+N");
        QTest::keyClicks(QApplication::focusWidget(), "odd, talk");
        document().saveFilter("mine", "tag:talk");
        start(false);
        m_window->workbench().setFilter(document().savedFilters()["mine"].toString());
        QCOMPARE(column(CorpusModel::Tags), "odd, talk");
    }

    void typingInTheTableOutlivesARefresh() {
        openSmallSession();
        press("Ctrl+2");
        auto* table = find<CorpusTable>();
        table->setCurrentIndex(table->model()->index(0, CorpusModel::Note));
        table->edit(table->currentIndex());
        QTest::keyClicks(table->findChild<QLineEdit*>(), "half");
        inspection().setThreshold(0.2F);
        m_window->workbench().setFilter("sort:id");
        settle();
        QCOMPARE(document().row(0)->marks.note, "half");
    }

    void importedSentencesAreCheckedAndCompared() {
        startAtTheCat();
        document().importOutputs(m_scratch->write("short.txt", "one\n"), "short");
        settle();
        VERIFY_CONTAINS(find<Banner>()->message(), "1 lines for 7 entries");
        document().importOutputs(m_scratch->write("theirs.txt", "\nThe cat wants to swim.\n\n\n\n\nlast"), "theirs");
        settle();
        QCOMPARE(listed(1), "The cat wants to swim.");
        QCOMPARE(document().flags(0), (diagnosis::FlagCounts{1, 0, 0}));
        VERIFY_CONTAINS(find<HeatLegend>()->caption(), "reads this text");
        QVERIFY(nodes()[1]->chips().at(0).isExpressed && !nodes()[1]->chips().at(1).isExpressed);
        QCOMPARE(sentence(0)->extraSelections().at(0).cursor.selectedText(), "does not want");
    }

    void aWhatIfShowsBesideTheOriginalAndIsUndone() {
        startAtTheCat();
        auto* view = find<GraphView>();
        QContextMenuEvent request(QContextMenuEvent::Mouse, view->mapFromScene(nodes()[0]->pos()), {});
        QCoreApplication::sendEvent(view->viewport(), &request);
        QTest::keyClick(view->findChild<QMenu*>(), Qt::Key_P);
        settle();
        QCOMPARE(nodes().size(), 3U);
        QCOMPARE(sentence(1)->accessibleName(), "before edit");
        QCOMPARE(sentence(1)->toPlainText(), "The cat does not want to swim.");
        document().undoStack().undo();
        settle();
        QVERIFY(nodes().size() == 4 && !document().row(1)->record.edited);
        document().undoStack().redo();
        settle();
        QCOMPARE(nodes().size(), 3U);
    }

    void theModelExplainsItselfAndTakesAPrefix() {
        startAtTheCat();
        find<QDockWidget>("modelPanel")->raise();
        settle();
        VERIFY_CONTAINS(find<QListWidget>("candidates")->item(0)->text(), "The cat does not want to swim.");
        QCOMPARE(find<QTreeWidget>("steps")->findItems("cat", {}).at(0)->text(1), "100%");
        VERIFY_CONTAINS(find<QPlainTextEdit>("modelInput")->toPlainText(), "<P0>");
        const diagnosis::Heat before = inspection().diagnosis().heat;
        auto* heads = find<HeadGrid>();
        QTest::mouseClick(heads, Qt::LeftButton, {}, heads->cellOf(5).center());
        QCOMPARE(find<HeatLegend>()->caption(), "Layer 2, head 2 · whole sentence");
        QVERIFY(inspection().diagnosis().heat != before);

        press("Ctrl+T");
        QTest::keyClicks(QApplication::focusWidget(), "A ferry");
        click("Use as Prefix");
        QVERIFY(inspection().active()->output.text.starts_with("A ferry") &&
                inspection().active()->output.text.size() > 8);
        QCOMPARE(listed(1), "The cat does not want to swim.");
    }

    void largeGraphsFoldAndAreSearched() {
        start();
        auto* view = find<GraphView>();
        QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(nodes()[1]->pos()));
        QTRY_COMPARE(nodes().size(), 7U);
        press("Ctrl+Shift+F");
        QTest::keyClicks(QApplication::focusWidget(), "lighth");
        QTRY_VERIFY(nodes().size() == 10 && nodes()[3]->isLit());
        QVERIFY(!find<Minimap>()->isVisible());
        for (int i = 0; i < 6; ++i)
            view->zoomIn();
        const QPointF before = view->mapToScene(0, 0);
        QTest::mouseClick(find<Minimap>(), Qt::LeftButton, {}, {3, 3});
        QVERIFY(find<Minimap>()->isVisible() && view->mapToScene(0, 0).x() < before.x());
    }

    void bracketsAreMatched() {
        startAtTheCat();
        press("Ctrl+E");
        auto* editor = find<PenmanEditor>();
        editor->moveCursor(QTextCursor::End);
        QCOMPARE(editor->extraSelections().at(0).cursor.selectionStart(), editor->text().indexOf("(w /"));
    }

    void figuresGoToFilesAndTheClipboard() {
        openSmallSession();
        press("Ctrl+Shift+G");
        settle();
        QCOMPARE_GT(QGuiApplication::clipboard()->image().width(), 600);
        m_window->workbench().setFilter("sort:-trouble");
        m_window->exporter().write(exchange::Format::Svg, *m_scratch / "figures", 2, m_window->palette());
        settle();
        QCOMPARE(QDir(qt((*m_scratch / "figures").string())).entryList(QDir::Files),
                 (QStringList{"1-s10.svg", "2-s9.svg"}));
        VERIFY_CONTAINS(qt(text::readBytes(*m_scratch / "figures/2-s9.svg")), "no word expresses it");
    }
};

QTEST_MAIN(TestOverview)
#include "tst_overview.moc"
