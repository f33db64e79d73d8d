#include "tests/support/window_user.h"
#include "widgets/models/loss_chart.h"
#include "widgets/models/model_manager.h"
#include "widgets/models/status_line.h"
#include "widgets/models/training_dialog.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTimer>
#include <QTreeWidget>

using namespace amrlens;
using test::qt;

namespace {

QAbstractButton* button(const QWidget* dialog, const char* name) {
    return dialog->findChild<QAbstractButton*>(name);
}

QString statusOf(const QWidget* dialog) {
    return dialog->findChild<widgets::StatusLine*>()->message();
}

} // namespace

class TestModels : public test::WindowUser {
    Q_OBJECT

private slots:
    void initTestCase() { prepare(); }
    void init() { forget(); }
    void cleanup() { m_window.reset(); }

    void aCheckpointIsAddedUsedAndRemoved() {
        startAtTheCat();
        press("Ctrl+M");
        auto* manager = find<widgets::ModelManager>();
        QTest::keyClicks(manager->findChild<QLineEdit*>(), "nobody/nothing\r");
        QTRY_VERIFY(!manager->isBusy());
        VERIFY_CONTAINS(statusOf(manager), "could not be downloaded");

        manager->add({"spring", test::fixtures() / "checkpoints/spring.pt", hub::Library::Origin::Added, {}});
        QTRY_VERIFY(!manager->isBusy());
        auto* models = manager->findChild<QTreeWidget*>();
        VERIFY_CONTAINS(models->currentItem()->text(2), "SPRING: BART");
        QTest::keyClick(models, Qt::Key_Return);
        settle();
        QCOMPARE(inspection().active()->system.name, "spring");
        QCOMPARE(inspection().active()->run.heatSource, "cross-attention");

        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        press("Ctrl+M");
        QCOMPARE(models->currentItem()->text(1), "In use");
        const int before = models->topLevelItemCount();
        QTimer::singleShot(0, manager, [&] { manager->findChild<QMessageBox*>()->button(QMessageBox::Yes)->click(); });
        button(manager, "remove")->click();
        QTRY_COMPARE(models->topLevelItemCount(), before - 1);
    }

    void trainingStopsResumesAfterARestartAndIsUsed() {
        start();
        press("Ctrl+Shift+M");
        auto* dialog = find<widgets::TrainingDialog>();
        QVERIFY(!button(dialog, "train")->isEnabled());
        const auto fill = [&](const char* name, const std::filesystem::path& path) {
            dialog->findChild<QLineEdit*>(name)->setText(qt(path.string()));
        };
        fill("data", m_scratch->write("mine.amr", "(b / broken\n\n" + text::readBytes(test::samples())));
        fill("dev", test::samples());
        fill("output", *m_scratch / "mine");
        dialog->findChild<QSpinBox*>()->setValue(300);
        button(dialog, "train")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog->findChild<widgets::LossChart*>()->training().empty(), 60'000);
        VERIFY_CONTAINS(statusOf(dialog), " left");
        button(dialog, "stop")->click();
        QTRY_VERIFY(!dialog->isRunning());
        VERIFY_CONTAINS(statusOf(dialog), "Stopped");
        VERIFY_CONTAINS(dialog->findChild<QPlainTextEdit*>()->toPlainText(), "Skipped line 1 of mine.amr");
        const QPolygonF before = dialog->findChild<widgets::LossChart*>()->training();

        start();
        press("Ctrl+Shift+M");
        dialog = find<widgets::TrainingDialog>();
        QCOMPARE(button(dialog, "train")->text(), "&Resume");
        button(dialog, "train")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog->isRunning(), 120'000);
        const auto* chart = dialog->findChild<widgets::LossChart*>();
        QCOMPARE(chart->training().first(before.size()), QList<QPointF>(before));
        QCOMPARE_GE(chart->dev().size(), 10);
        VERIFY_CONTAINS(qt(text::readBytes(*m_scratch / "data/models.json")), "Trained in amrlens");
        button(dialog, "use")->click();
        settle();
        QCOMPARE(inspection().active()->system.name, "mine");
    }
};

QTEST_MAIN(TestModels)
#include "tst_models.moc"
