#include "app/main_window.h"

#include "app/languages.h"
#include "model/hub/resources.h"
#include "widgets/inspect/entry_panel.h"
#include "widgets/inspect/findings_panel.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/inspect/marks_panel.h"
#include "widgets/inspect/node_search.h"
#include "widgets/inspect/penman_panel.h"
#include "widgets/inspect/sentence_panel.h"
#include "widgets/learn/learn_page.h"
#include "widgets/learn/stage.h"
#include "widgets/style/banner.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace amrlens::app {
namespace {

constexpr const char* iconProperty = "iconName";

QAction* withIcon(QAction* action, const char* name) {
    action->setProperty(iconProperty, QString::fromLatin1(name));
    action->setIconVisibleInMenu(false);
    // A Chinese menu has its access key in brackets, and a button has no use for it.
    static const QRegularExpression menuMarks(QStringLiteral(R"(\(\w\)|…)"));
    action->setIconText(action->iconText().remove(menuMarks).trimmed());
    if (action->toolTip().startsWith(action->iconText()))
        action->setToolTip(action->iconText());
    action->setToolTip(
        QStringLiteral("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    return action;
}

} // namespace

void MainWindow::bringForward(QWidget* content) {
    m_workspaces->setCurrentIndex(0);
    if (auto* panel = qobject_cast<QDockWidget*>(content->parentWidget())) {
        panel->show();
        panel->raise();
    }
    content->setFocus();
}

void MainWindow::createFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    m_open = withIcon(menu->addAction(tr("&Open…"), QKeySequence(tr("Ctrl+O")), this, &MainWindow::chooseFile), "open");
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : m_settings.value("recentFiles").toStringList())
            recent->addAction(QString(file).replace(u'&', QStringLiteral("&&")), this,
                              [this, file] { m_document.open(file.toStdString()); });
        if (recent->isEmpty())
            recent->addAction(tr("No files yet"))->setEnabled(false);
    });
    menu->addAction(tr("Open Sa&mples"), this, &MainWindow::openSamples);
    menu->addSeparator();
    m_saveAs = withIcon(
        menu->addAction(tr("&Save Session As…"), QKeySequence(tr("Ctrl+S")), this, &MainWindow::chooseSessionName),
        "save");
    menu->addSeparator();
    m_import = withIcon(
        menu->addAction(tr("&Import Outputs…"), QKeySequence(tr("Ctrl+I")), this, &MainWindow::chooseOutputsToImport),
        "import");
    m_export = withIcon(menu->addMenu(tr("&Export"))->menuAction(), "export");
    m_export->setToolTip(tr("Figures, tables and reports of the listed entries"));
    fillExportMenu(m_export->menu());
    m_newStudy =
        menu->addAction(tr("New Annotation S&tudy…"), QKeySequence(tr("Ctrl+Shift+N")), this, &MainWindow::createStudy);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::createEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    undo->setShortcut(QKeySequence(tr("Ctrl+Z")));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    menu->addActions({undo, redo});
    menu->addSeparator();
    m_paste = withIcon(menu->addAction(tr("&Paste Graphs"), QKeySequence(tr("Ctrl+V")), this,
                                       [this] { take(QGuiApplication::clipboard()->mimeData()); }),
                       "paste");
    menu->addAction(tr("&Copy Sentence"), QKeySequence(tr("Ctrl+Shift+C")), this, [this] {
        if (const session::StoredOutput* sentence = m_document.inspection().active())
            QGuiApplication::clipboard()->setText(QString::fromStdString(sentence->output.text));
    });
    m_needGraph << menu->addAction(tr("Copy Fi&gure"), QKeySequence(tr("Ctrl+Shift+G")), this,
                                   [this] { m_exporter.writeFigure({}, palette()); });
    menu->addSeparator();
    menu->addActions(m_findings->actions());
    menu->addSeparator();
    menu->addAction(tr("&Edit PENMAN"), QKeySequence(tr("Ctrl+E")), this, [this] { bringForward(m_penman); });
    menu->addAction(tr("&Type a Sentence"), QKeySequence(tr("Ctrl+T")), this, [this] {
        bringForward(m_sentences);
        m_sentences->focusInput();
    });
    menu->addAction(tr("Tags and &Note"), QKeySequence(tr("Ctrl+N")), this, [this] { bringForward(m_marks); });
    menu->addAction(tr("&Filter Entries"), QKeySequence(tr("Ctrl+F")), this, [this] {
        if (m_pages->currentWidget() != m_inspect) {
            m_pages->currentWidget()->setFocus();
            return;
        }
        bringForward(m_entries);
        m_entries->focusFilter();
    });
    menu->addAction(tr("Find a N&ode"), QKeySequence(tr("Ctrl+Shift+F")), this, [this] {
        bringForward(m_nodeSearch);
        m_nodeSearch->selectAll();
    });
}

void MainWindow::createViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < m_workspaces->count(); ++page)
        menu->addAction(m_workspaces->tabText(page), QKeySequence(tr("Ctrl+%1").arg(page + 1)), this,
                        [this, page] { m_workspaces->setCurrentIndex(page); });
    menu->addSeparator();
    const auto graph = [this] { return m_pages->currentWidget() == m_learn ? &m_learn->stage().graph() : m_graph; };
    QAction* out = menu->addAction(tr("Zoom &Out"), QKeySequence(tr("Ctrl+-")), this, [graph] { graph()->zoomOut(); });
    QAction* in = menu->addAction(tr("Zoom &In"), this, [graph] { graph()->zoomIn(); });
    in->setShortcuts({QKeySequence(tr("Ctrl++")), QKeySequence(tr("Ctrl+="))});
    QAction* fit = menu->addAction(tr("&Fit Graph"), QKeySequence(tr("Ctrl+0")), this, [graph] { graph()->fit(); });
    m_zoomBar->addActions({withIcon(out, "zoom-out"), withIcon(in, "zoom-in"), withIcon(fit, "fit")});
    widgets::Inspection* inspection = &m_document.inspection();
    const auto addOption = [&](const QString& title, const char* key, bool otherwise,
                               void (widgets::Inspection::*set)(bool)) {
        QAction* action = menu->addAction(title);
        action->setCheckable(true);
        action->setChecked(m_settings.value(key, otherwise).toBool());
        (inspection->*set)(action->isChecked());
        connect(action, &QAction::toggled, this, [=, this](bool isOn) {
            m_settings.setValue(key, isOn);
            (inspection->*set)(isOn);
        });
    };
    addOption(tr("Collapse &Names"), "foldNames", false, &widgets::Inspection::setNamesFolded);
    addOption(tr("&Compare Systems"), "compare", true, &widgets::Inspection::setCompares);
    menu->addSeparator();
    for (const QDockWidget* panel : std::as_const(m_panels))
        menu->addAction(panel->toggleViewAction());
    menu->addSeparator();

    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    for (const auto& [title, scheme] : {std::pair{tr("As the &Desktop"), Qt::ColorScheme::Unknown},
                                        {tr("&Light"), Qt::ColorScheme::Light},
                                        {tr("Dar&k"), Qt::ColorScheme::Dark}}) {
        QAction* action = themes->addAction(title);
        connect(action, &QAction::triggered, this, [this, chosen = scheme] {
            m_settings.setValue("theme", static_cast<int>(chosen));
            widgets::applyTheme(chosen);
        });
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(m_settings.value("theme").toInt() == static_cast<int>(scheme));
    }
    QMenu* languages = menu->addMenu(tr("&Language"));
    auto* spoken = new QActionGroup(this);
    const auto addLanguage = [&](const QString& title, const QString& code) {
        QAction* action = languages->addAction(title, this, [this, code] {
            m_settings.setValue("language", code);
            m_banner->showMessage(tr("The language changes when amrlens next starts."));
        });
        action->setActionGroup(spoken);
        action->setCheckable(true);
        action->setChecked(m_settings.value("language").toString() == code);
    };
    addLanguage(tr("As the &Desktop"), {});
    for (const auto& [code, name] : shippedLanguages)
        addLanguage(QString::fromUtf8(name), code);
}

void MainWindow::createGoMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Go"));
    menu->addAction(tr("&Next Entry"), QKeySequence(tr("Alt+Down")), this,
                    [this] { m_document.select(m_workbench.neighbour(1)); });
    menu->addAction(tr("&Previous Entry"), QKeySequence(tr("Alt+Up")), this,
                    [this] { m_document.select(m_workbench.neighbour(-1)); });
    menu->addSeparator();
    menu->addAction(tr("Next &Flag"), QKeySequence(tr("F8")), this, [this] { goToFlag(1); });
    menu->addAction(tr("Previous F&lag"), QKeySequence(tr("Shift+F8")), this, [this] { goToFlag(-1); });
    menu->addSeparator();
    menu->addAction(tr("Next &Sentence"), QKeySequence(tr("Alt+Right")), this, [this] { chooseSystem(1); });
    menu->addAction(tr("Previous S&entence"), QKeySequence(tr("Alt+Left")), this, [this] { chooseSystem(-1); });
}

void MainWindow::createModelMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Model"));
    m_generate = menu->addAction(tr("&Generate"), QKeySequence(tr("Ctrl+G")), this, [this] {
        m_banner->hide();
        if (!m_penman->apply())
            m_generation.generateMissing();
        if (!m_generation.isRunning() && !m_document.isBusy())
            m_generation.generate(m_document.currentRow());
    });
    m_generate->setToolTip(tr("Write a sentence for every graph that has none"));
    withIcon(m_generate, "generate");
    m_generateAgain = menu->addAction(tr("Generate This &Entry"), QKeySequence(tr("Ctrl+Return")), this, [this] {
        if (!m_penman->apply())
            m_generation.generate(m_document.currentRow());
    });
    m_stop = withIcon(menu->addAction(tr("&Stop"), QKeySequence(tr("Ctrl+.")), this,
                                      [this] {
                                          m_generation.stop();
                                          m_standIn.stop();
                                          m_exporter.stop();
                                      }),
                      "stop");
    menu->addSeparator();
    addModelChoices(menu);
    menu->addAction(tr("Choose METEOR's &Paraphrase Table…"), this, &MainWindow::chooseParaphrases);
}

void MainWindow::createHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&About amrlens"), this, [this] {
        QMessageBox::about(
            this, tr("About amrlens"),
            tr("<h3>amrlens %1</h3><p>Generates sentences from AMR graphs, and shows what they lose, add "
               "or confuse.</p><p>The shipped models are for research and teaching. Word relations come "
               "from Princeton University's WordNet 3.0. The lessons and translations are model-written.</p>")
                .arg(QCoreApplication::applicationVersion()));
    });
    menu->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void MainWindow::createToolBar() {
    auto* bar = new QToolBar(tr("Tool Bar"));
    bar->setObjectName(QStringLiteral("tools"));
    // A tool bar takes its margins from the style sheet only when it is made, before it has a name.
    bar->setContentsMargins(4, 2, 8, 4);
    addToolBar(bar);
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(m_workspaces);
    bar->addActions({m_open, m_paste, m_saveAs, m_import, m_export});
    qobject_cast<QToolButton*>(bar->widgetForAction(m_export))->setPopupMode(QToolButton::InstantPopup);
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);
    bar->addAction(m_stop);
    m_modelButton = new QToolButton;
    m_modelButton->setMenu(m_models);
    m_modelButton->setPopupMode(QToolButton::InstantPopup);
    m_modelButton->setToolTip(tr("The model that writes and reads sentences"));
    bar->addWidget(m_modelButton);
    bar->addAction(m_generate);
    bar->widgetForAction(m_generate)->setObjectName(QStringLiteral("primary"));
}

void MainWindow::updateActions() {
    for (QAction* action : {m_saveAs, m_generate, m_import, m_export, m_newStudy})
        action->setEnabled(m_document.isOpen());
    for (QAction* action : std::as_const(m_needGraph))
        action->setEnabled(!m_document.inspection().graph().empty());
    m_modelButton->setText(
        tr("Model: %1 ▾").arg(QString::fromStdString(m_generation.system().name).replace(u'&', QStringLiteral("&&"))));
    m_generateAgain->setEnabled(m_document.inspection().hasEntry());
    m_stop->setEnabled(m_generation.isRunning() || m_exporter.isBusy());
}

void MainWindow::updateIcons() {
    for (QAction* action : findChildren<QAction*>()) {
        if (const QString name = action->property(iconProperty).toString(); !name.isEmpty())
            action->setIcon(widgets::themedIcon(
                name, palette().color(action == m_generate ? QPalette::HighlightedText : QPalette::Text)));
    }
}

void MainWindow::openSamples() {
    m_document.open(hub::resourcesFolder() / "samples" / "samples.amr");
}

void MainWindow::chooseFile() {
    const QString file = QFileDialog::getOpenFileName(
        this, tr("Open"), {},
        tr("AMR files, sessions and studies (*.amr *.txt *.penman *.amrlens *.amrstudy);;All files (*)"));
    if (!file.isEmpty())
        openFile(file.toStdString());
}

void MainWindow::chooseSessionName() {
    QFileDialog dialog(this, tr("Save Session As"), {}, tr("amrlens sessions (*.amrlens)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("amrlens"));
    dialog.selectFile(QFileInfo(m_document.title()).completeBaseName() + QStringLiteral(".amrlens"));
    if (dialog.exec() == QDialog::Accepted)
        m_document.saveAs(dialog.selectedFiles().constFirst().toStdString());
}

void MainWindow::goToFlag(int direction) {
    widgets::FindingsList& list = m_findings->list();
    if (list.step(direction))
        return;
    if (const int row = m_workbench.flaggedNeighbour(direction); row >= 0 && row != m_document.currentRow()) {
        m_document.select(row);
        list.enterWhenLoaded(direction);
    } else {
        list.enter(direction);
    }
}

void MainWindow::chooseSystem(int direction) {
    widgets::Inspection& inspection = m_document.inspection();
    const auto count = std::ssize(inspection.sentences());
    if (count == 0)
        return;
    const auto found = std::ranges::find_if(inspection.sentences(), [&](const session::StoredOutput& sentence) {
        return isSame(sentence.system, inspection.system());
    });
    const auto current = inspection.active() ? found - inspection.sentences().begin() : -direction;
    inspection.setSystem(inspection.sentences()[(current + direction + count) % count].system);
}

} // namespace amrlens::app
