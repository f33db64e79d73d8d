#include "app/main_window.h"
#include "widgets/graph/glossary.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/inspect/node_search.h"
#include "widgets/inspect/sentence_panel.h"
#include "widgets/learn/learn_page.h"
#include "widgets/learn/stage.h"
#include "widgets/style/banner.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolTip>

namespace amrlens::app {
namespace {

constexpr double presentationScale = 1.6;

} // namespace

void MainWindow::createLearnMenu(const std::filesystem::path& propBank) {
    QMenu* menu = menuBar()->addMenu(tr("&Learn"));
    const auto open = [this](const std::filesystem::path& folder) {
        m_banner->hide();
        m_settings.setValue("lessons",
                            folder == teaching::shippedLessons() ? QString() : QString::fromStdString(folder.string()));
        m_workspaces->setCurrentIndex(m_pages->indexOf(m_learn));
        m_learn->open(folder);
    };
    const auto lastFolder = [this] {
        const std::filesystem::path saved = m_settings.value("lessons").toString().toStdString();
        std::error_code ignored;
        return std::filesystem::is_directory(saved, ignored) ? saved : teaching::shippedLessons();
    };
    connect(m_pages, &QStackedWidget::currentChanged, this, [=, this] {
        if (m_pages->currentWidget() == m_learn && m_learn->folder().empty())
            m_learn->open(lastFolder());
    });
    connect(m_learn, &widgets::LearnPage::failed, this, [this](const QString& message) {
        m_banner->showMessage(message);
        if (m_settings.value("lessons").toString().toStdString() == m_learn->folder())
            return;
        m_settings.remove("lessons");
        if (m_learn->folder().empty())
            m_learn->open(teaching::shippedLessons());
    });
    menu->addAction(tr("&Shipped Lessons"), this, [open] { open(teaching::shippedLessons()); });
    menu->addAction(tr("&Open a Folder of Lessons…"), this, [this, open] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("A folder of lessons"));
            !folder.isEmpty())
            open(folder.toStdString());
    });
    menu->addAction(tr("&Copy the Shipped Lessons…"), this, [this, open] {
        const std::filesystem::path folder =
            QFileDialog::getExistingDirectory(this, tr("An empty folder for the lessons")).toStdString();
        if (!folder.empty())
            m_errands.submit(
                [folder](const widgets::Job&) {
                    teaching::copyShippedLessons(folder);
                    return std::filesystem::path(folder);
                },
                open);
    });
    menu->addAction(tr("&Reload the Lessons"), QKeySequence(tr("F5")), this, [=] { open(lastFolder()); });

    menu->addSeparator();
    menu->addAction(tr("Step &Through This Entry"), QKeySequence(tr("Ctrl+Shift+T")), this, [this] {
        const bool wasHidden = m_walk->parentWidget()->isHidden();
        bringForward(m_walk);
        if (!wasHidden)
            return;
        // Its room comes from the sentences, not from the graph.
        const int line = fontMetrics().height();
        m_inspect->resizeDocks({qobject_cast<QDockWidget*>(m_walk->parentWidget())}, {18 * line}, Qt::Vertical);
        m_splitter->setSizes({m_splitter->height(), 7 * line});
    });
    QAction* download = menu->addAction(tr("&Download PropBank's Role Descriptions"));
    const auto use = [this, download](const widgets::Glossary& glossary) {
        m_graph->setGlossary(glossary);
        m_learn->stage().graph().setGlossary(glossary);
        download->setEnabled(!glossary.hasPropBank());
    };
    m_errands.submit([propBank](const widgets::Job&) { return widgets::Glossary::read(propBank); }, use);
    connect(download, &QAction::triggered, this, [=, this] {
        m_banner->showMessage(tr("Downloading PropBank's frame files from GitHub…"));
        const std::string url =
            qEnvironmentVariable("AMRLENS_PROPBANK_URL", widgets::Glossary::propBankUrl).toStdString();
        m_errands.submit([=](const widgets::Job& job) { return widgets::Glossary::download(url, propBank, job.stop); },
                         [=, this](const widgets::Glossary& glossary) {
                             use(glossary);
                             m_banner->showMessage(tr("Point at a frame or a role to read what PropBank says of it."));
                         });
    });
    connect(&m_errands, &widgets::JobQueue::failed, this,
            [this](const QString& message) { m_banner->showMessage(tr("That did not work: %1").arg(message)); });

    menu->addSeparator();
    m_present = menu->addAction(tr("&Presentation Mode"));
    m_present->setShortcut(QKeySequence(tr("F11")));
    m_present->setCheckable(true);
    connect(m_present, &QAction::toggled, this, &MainWindow::setPresenting);
}

void MainWindow::setPresenting(bool isPresenting) {
    if (isPresenting) {
        m_docksBeforePresenting = m_inspect->saveState();
        for (QDockWidget* panel : std::as_const(m_panels))
            panel->setVisible(panel->widget() == m_walk && !panel->isHidden());
    } else {
        m_inspect->restoreState(m_docksBeforePresenting);
    }
    // A hidden menu bar would take its shortcuts with it.
    menuBar()->setMaximumHeight(isPresenting ? 0 : QWIDGETSIZE_MAX);
    for (QWidget* clutter :
         std::initializer_list<QWidget*>{findChild<QToolBar*>("tools"), statusBar(), m_zoomBar, m_nodeSearch})
        clutter->setVisible(!isPresenting);
    widgets::applyFont(widgets::scaled(QApplication::font(), isPresenting ? presentationScale : 1 / presentationScale));
    m_document.inspection().setCompares(m_document.inspection().compares());
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isPresenting));
    m_learn->setPresenting(isPresenting);
    if (isPresenting)
        QToolTip::showText(mapToGlobal(QPoint(20, 4)), tr("F11 ends the presentation"), this, {}, 2500);
}

} // namespace amrlens::app
