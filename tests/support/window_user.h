#pragma once

#include "app/main_window.h"
#include "tests/support/support.h"
#include "widgets/inspect/attention_matrix.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/inspect/sentence_view.h"
#include "widgets/learn/learn_page.h"
#include "widgets/overview/corpus_table.h"

#include <QAbstractItemModelTester>
#include <QListView>

namespace amrlens::test {

/// Starts the real window with the tiny models, and finds and uses its parts.
class WindowUser : public QObject {
protected:
    template <typename Widget>
    Widget* find(const char* name = nullptr) const {
        // Lessons have a graph and findings of their own.
        const QWidget* lessons = m_window->findChild<widgets::LearnPage*>();
        for (Widget* found : m_window->findChildren<Widget*>(name ? QAnyStringView(name) : QAnyStringView())) {
            if (!lessons->findChildren<Widget*>().contains(found))
                return found;
        }
        return nullptr;
    }
    widgets::Document& document() const { return m_window->document(); }
    widgets::Inspection& inspection() const { return document().inspection(); }
    const widgets::Drawing* drawing() const { return find<widgets::GraphView>()->drawing(); }
    const auto& nodes() const { return drawing()->nodes(); }
    QAbstractItemModel* list() const { return find<QListView>("entries")->model(); }
    QString listed(int row) const { return list()->index(row, 0).data().toString(); }
    widgets::SentenceView* sentence(int index) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return m_window->findChildren<widgets::SentenceView*>().value(index);
    }
    void press(const char* keys) const { QTest::keySequence(m_window.get(), QKeySequence(keys)); }

    void settle() const {
        QTRY_VERIFY_WITH_TIMEOUT(
            (QTest::qWait(10), !document().isBusy() && !m_window->generation().isRunning() &&
                                   !m_window->standIn().isRunning() && !m_window->workbench().isBusy() &&
                                   !m_window->exporter().isBusy() && (drawing() || inspection().graph().empty())),
            60'000);
    }

    /// Closes any window, and starts as the program does without arguments.
    void start(bool withBackbone = true) {
        if (m_window)
            m_window->close();
        m_window.reset();
        analysis::AnalyserSettings settings = tinySettings();
        if (!withBackbone)
            settings.backbone.folder.clear();
        m_window = std::make_unique<app::MainWindow>(settings, *m_scratch / "data");
        for (QAbstractItemModel* model :
             {list(), find<widgets::AttentionMatrix>()->model(), find<widgets::CorpusTable>()->model()})
            new QAbstractItemModelTester(model, model);
        m_window->resume();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        settle();
    }

    /// Selects "The cat does not want to swim.", whose nodes are want-01, -, cat and swim-01.
    void startAtTheCat() {
        start();
        press("Alt+Down");
        settle();
    }

    void type(const char* text) const {
        press("Ctrl+T");
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        settle();
    }

    /// Once, before any window.
    void prepare() const {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qt((m_preferences / "").string()));
        QCoreApplication::setOrganizationName("amrlens-test");
        widgets::applyTheme(Qt::ColorScheme::Light);
    }

    /// The next start is a first one.
    void forget() {
        m_scratch = std::make_unique<Scratch>();
        QSettings().clear();
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<app::MainWindow> m_window;
    Scratch m_preferences;
};

} // namespace amrlens::test
