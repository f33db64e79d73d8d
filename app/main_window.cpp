#include "app/main_window.h"

#include "model/hub/resources.h"
#include "widgets/explain/walk_panel.h"
#include "widgets/inspect/attention_matrix.h"
#include "widgets/inspect/entry_panel.h"
#include "widgets/inspect/findings_panel.h"
#include "widgets/inspect/graph_menu.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/inspect/heat_legend.h"
#include "widgets/inspect/marks_panel.h"
#include "widgets/inspect/model_panel.h"
#include "widgets/inspect/node_search.h"
#include "widgets/inspect/penman_panel.h"
#include "widgets/inspect/progress_strip.h"
#include "widgets/inspect/sentence_panel.h"
#include "widgets/learn/learn_page.h"
#include "widgets/overview/overview_page.h"
#include "widgets/style/banner.h"
#include "widgets/style/window_title.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace amrlens::app {
namespace {

using widgets::Document;
using widgets::Inspection;

constexpr qsizetype maxRecentFiles = 10;

analysis::AnalyserSettings withSavedBackbone(analysis::AnalyserSettings settings, const QSettings& saved) {
    const std::filesystem::path folder = saved.value("backbone").toString().toStdString();
    if (std::error_code ignored; settings.backbone.folder.empty() && std::filesystem::is_directory(folder, ignored))
        settings.backbone.folder = folder;
    return settings;
}

analysis::AnalyserSettings forStandIn(analysis::AnalyserSettings settings) {
    settings.model = hub::resourcesFolder() / "models" / "gcnseq-graph";
    settings.name.clear();
    settings.flagging = analysis::Flagging::Words;
    return settings;
}

/// Words with nothing in them that starts a graph.
bool isPlainSentence(const QString& text) {
    static const QRegularExpression graphLike(QStringLiteral(R"(^\s*[(#]|\(\s*[^\s()]+\s*/|instance\()"),
                                              QRegularExpression::MultilineOption);
    return !text.trimmed().isEmpty() && !text.contains(graphLike);
}

} // namespace

MainWindow::MainWindow(const analysis::AnalyserSettings& settings, const std::filesystem::path& dataFolder)
    : m_library(dataFolder / "models.json"), m_document(dataFolder / "sessions"),
      m_generation(m_document, withSavedBackbone(settings, m_settings)), m_standIn(m_document, forStandIn(settings)),
      m_explainer(m_document.inspection(), m_generation),
      m_workbench(m_document, {metrics::Preset::Standard, settings.lexicon, {}}), m_exporter(m_workbench) {
    setAcceptDrops(true);
    createViews();
    createPanels();
    createFileMenu();
    createEditMenu();
    createViewMenu();
    createGoMenu();
    createModelMenu();
    createLearnMenu(dataFolder / "propbank.json");
    createHelpMenu();
    createToolBar();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new widgets::ProgressStrip(m_document, m_generation, m_exporter, m_stop), 1);
    connectDocument();
    connectStandIn();
    updateActions();
    updateIcons();

    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.92));
    restoreGeometry(m_settings.value("geometry").toByteArray());
    m_inspect->restoreState(m_settings.value("docks").toByteArray());
    m_splitter->restoreState(m_settings.value("splitter").toByteArray());
    m_entries->setFocus();
}

MainWindow::~MainWindow() {
    m_errands.cancel();
    // The views observe members of this class, so they must go before those do.
    delete takeCentralWidget();
    delete statusBar();
}

void MainWindow::createViews() {
    Inspection& inspection = m_document.inspection();
    m_banner = new widgets::Banner;
    m_graph = new widgets::GraphView(inspection);
    m_sentences = new widgets::SentencePanel(inspection);
    m_entries = new widgets::EntryPanel(m_workbench);
    m_findings = new widgets::FindingsPanel(m_document);
    m_penman = new widgets::PenmanPanel(m_document);
    m_marks = new widgets::MarksPanel(m_document);
    m_nodeSearch = new widgets::NodeSearch(inspection);
    m_zoomBar = new QToolBar;
    m_zoomBar->setObjectName(QStringLiteral("zoom"));
    m_zoomBar->setIconSize({16, 16});

    auto* underGraph = new QHBoxLayout;
    underGraph->setContentsMargins(14, 0, 6, 2);
    underGraph->addWidget(new widgets::HeatLegend(inspection), 1);
    underGraph->addWidget(m_nodeSearch);
    underGraph->addWidget(m_zoomBar);
    auto* canvas = new QWidget;
    canvas->setAutoFillBackground(true);
    canvas->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(canvas);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_graph, 1);
    layout->addLayout(underGraph);

    m_splitter = new QSplitter(Qt::Vertical);
    m_splitter->addWidget(canvas);
    m_splitter->addWidget(m_sentences);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({560, 255});
    m_inspect = new QMainWindow;
    m_inspect->setCentralWidget(m_splitter);
    auto* overview = new widgets::OverviewPage(m_workbench);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_inspect);
    m_pages->addWidget(overview);
    m_learn = new widgets::LearnPage;
    m_pages->addWidget(m_learn);
    m_workspaces = new QTabBar;
    m_workspaces->setObjectName(QStringLiteral("workspaces"));
    m_workspaces->setDrawBase(false);
    m_workspaces->setUsesScrollButtons(false);
    m_workspaces->addTab(tr("Inspect"));
    m_workspaces->addTab(tr("Overview"));
    m_workspaces->addTab(tr("Learn"));
    connect(m_workspaces, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(overview, &widgets::OverviewPage::entryOpened, this, [this] { bringForward(m_entries); });

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);
}

void MainWindow::createPanels() {
    Inspection& inspection = m_document.inspection();
    m_inspect->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    QDockWidget* entries = addPanel(QStringLiteral("entries"), tr("Entries"), m_entries, Qt::LeftDockWidgetArea);
    QDockWidget* findings = addPanel(QStringLiteral("findings"), tr("Findings"), m_findings, Qt::RightDockWidgetArea);
    QDockWidget* penman = addPanel(QStringLiteral("penman"), tr("PENMAN"), m_penman, Qt::RightDockWidgetArea);
    const auto addTab = [&](const QString& name, const QString& title, QWidget* content) {
        QDockWidget* before = m_panels.back();
        m_inspect->tabifyDockWidget(before, addPanel(name, title, content, Qt::RightDockWidgetArea));
    };
    addTab(QStringLiteral("attention"), tr("Attention"), new widgets::AttentionMatrix(inspection));
    const auto explainWhileShown = [this](QDockWidget* panel) {
        connect(panel, &QDockWidget::visibilityChanged, &m_explainer,
                [this, panel](bool isShown) { m_explainer.setWanted(panel, isShown); });
    };
    addTab(QStringLiteral("model"), tr("Model"), new widgets::ModelPanel(inspection, m_generation, m_explainer));
    explainWhileShown(m_panels.back());
    addTab(QStringLiteral("notes"), tr("Notes"), m_marks);
    m_walk = new widgets::WalkPanel(inspection, m_explainer);
    explainWhileShown(addPanel(QStringLiteral("walk"), tr("Step by Step"), m_walk, Qt::BottomDockWidgetArea));
    m_panels.back()->hide();
    m_inspect->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_inspect->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    penman->raise();
    m_inspect->resizeDocks({entries, findings}, {300, 370}, Qt::Horizontal);
    m_inspect->resizeDocks({findings, penman}, {400, 380}, Qt::Vertical);
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* content,
                                  Qt::DockWidgetArea area) {
    auto* panel = new QDockWidget(title, m_inspect);
    panel->setObjectName(name + QStringLiteral("Panel"));
    panel->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    panel->setWidget(content);
    m_inspect->addDockWidget(area, panel);
    m_panels << panel;
    return panel;
}

void MainWindow::connectDocument() {
    Inspection& inspection = m_document.inspection();
    connect(&m_document, &Document::opened, this, &MainWindow::onOpened);
    connect(&m_document, &Document::saved, this, [this] { noteCurrentFile(m_document.path()); });
    connect(&m_document, &Document::failed, this, [this](const QString& message) {
        m_banner->showMessage(message, m_document.cannotSave() ? QList{m_saveAs} : QList<QAction*>());
    });
    connect(&m_document, &Document::rowsAppended, &m_generation, &widgets::Generation::generateMissing,
            Qt::QueuedConnection);
    connect(&m_document, &Document::rowRevised, this, [this](int row) {
        if (m_document.row(row)->record.edited && !m_document.summary(row, m_generation.system()))
            m_generation.generate(row);
    });
    connect(&inspection, &Inspection::entryChanged, this, &MainWindow::updateActions);
    connect(&inspection, &Inspection::systemChosen, this, [this, &inspection] {
        if (const session::StoredOutput* chosen = inspection.active(); chosen && chosen->run.model.empty())
            m_generation.diagnose(chosen->system, chosen->output.text);
    });
    connect(m_sentences, &widgets::SentencePanel::sentenceTyped, this,
            [this](const QString& sentence) { m_generation.check(sentence.toStdString()); });
    connect(m_sentences, &widgets::SentencePanel::prefixTyped, this,
            [this](const QString& prefix) { m_generation.goOnFrom(prefix.toStdString()); });
    connect(m_graph, &widgets::GraphView::menuRequested, this, [this](int node, QPoint position) {
        if (m_penman->apply())
            return;
        auto* menu = new QMenu(m_graph);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        widgets::fillGraphMenu(*menu, m_document, node);
        menu->popup(position);
    });
    connect(&m_document, &Document::imported, &m_generation, &widgets::Generation::diagnoseMissing);
    const auto showFailure = [this](const QString& message) { m_banner->showMessage(message); };
    connect(&m_workbench, &widgets::Workbench::failed, this, showFailure);
    connect(&m_exporter, &widgets::Exporter::failed, this, showFailure);
    connect(&m_exporter, &widgets::Exporter::reported, this, &MainWindow::updateActions);
    connect(&m_generation, &widgets::Generation::runningChanged, this, &MainWindow::updateActions);
    connect(&m_generation, &widgets::Generation::failed, this, [this](const QString& message, bool backboneMissing) {
        if (!backboneMissing) {
            m_banner->showMessage(message);
            return;
        }
        // A wrong folder must not keep the next start from downloading.
        m_settings.remove("backbone");
        m_banner->showMessage(tr("The small model “%1” writes the sentences, and flags come from matching words, since "
                                 "the chosen model cannot run: %2")
                                  .arg(QString::fromStdString(m_standIn.system().name), message),
                              {m_chooseBackbone, m_generate});
    });
}

void MainWindow::resume() {
    const std::filesystem::path last = m_settings.value("lastSession").toString().toStdString();
    if (std::error_code ignored; std::filesystem::exists(last, ignored))
        m_document.open(last);
    else
        openSamples();
}

void MainWindow::onOpened(const std::filesystem::path& source) {
    m_banner->hide();
    const bool isSession = !source.empty() && std::filesystem::absolute(source) == m_document.path();
    noteCurrentFile(source.empty() ? m_document.path() : source);
    // A session is shown as it was left, and needs no model for that, unless nothing was ever written in it.
    if (!isSession || (m_document.isUnnamed() && m_document.listedSystem().name.empty()))
        m_generation.generateMissing();
}

void MainWindow::noteCurrentFile(const std::filesystem::path& recent) {
    setWindowTitle(widgets::plainTitle(m_document.title()));
    m_settings.setValue("lastSession", QString::fromStdString(m_document.path().string()));
    const QString name = QString::fromStdString(std::filesystem::absolute(recent).lexically_normal().string());
    QStringList files = m_settings.value("recentFiles").toStringList();
    files.removeAll(name);
    files.prepend(name);
    m_settings.setValue("recentFiles", files.mid(0, maxRecentFiles));
}

void MainWindow::take(const QMimeData* content) {
    if (content && content->hasUrls() && content->urls().front().isLocalFile())
        openFile(content->urls().front().toLocalFile().toStdString());
    else if (content && isPlainSentence(content->text()))
        m_banner->showMessage(tr("This looks like a sentence, and amrlens starts from graphs. A parser turns a "
                                 "sentence into one: try amrlib (github.com/bjascob/amrlib), and paste what it writes. "
                                 "To check a sentence against the current graph, use Edit > Type a Sentence."));
    else
        m_document.append(content ? content->text() : QString());
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        updateIcons();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_present->setChecked(false);
    m_standIn.stop();
    m_penman->apply();
    m_marks->save();
    m_generation.stop();
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue("docks", m_inspect->saveState());
    m_settings.setValue("splitter", m_splitter->saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!event->source() && (event->mimeData()->hasUrls() || event->mimeData()->hasText())) {
        // A move would make the other program delete what was dragged.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    take(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace amrlens::app
