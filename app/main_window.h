#pragma once

#include "model/hub/library.h"
#include "widgets/document/explainer.h"
#include "widgets/document/exporter.h"

#include <QMainWindow>
#include <QSettings>

class QMimeData;
class QSplitter;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace amrlens::widgets {
class Banner;
class EntryPanel;
class FindingsPanel;
class GraphView;
class LearnPage;
class MarksPanel;
class ModelManager;
class NodeSearch;
class PenmanPanel;
class SentencePanel;
class TrainingDialog;
} // namespace amrlens::widgets

namespace amrlens::app {

/// Wires the document, the model and the views together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Preferences are QSettings' own; unnamed sessions and the list of models go to `dataFolder`.
    MainWindow(const analysis::AnalyserSettings& settings, const std::filesystem::path& dataFolder);
    ~MainWindow() override;

    /// Opens what was open last or, on the first start, the samples.
    void resume();
    widgets::Document& document() { return m_document; }
    widgets::Generation& generation() { return m_generation; }
    widgets::Generation& standIn() { return m_standIn; }
    widgets::Workbench& workbench() { return m_workbench; }
    widgets::Exporter& exporter() { return m_exporter; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // main_window.cpp
    void createViews();
    void createPanels();
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void connectDocument();
    void onOpened(const std::filesystem::path& source);
    void noteCurrentFile(const std::filesystem::path& recent);
    void take(const QMimeData* content);

    // main_window_actions.cpp
    void createFileMenu();
    void createEditMenu();
    void createViewMenu();
    void createGoMenu();
    void createModelMenu();
    void createHelpMenu();
    void createToolBar();
    void updateActions();
    void updateIcons();
    void openSamples();
    void chooseFile();
    void chooseSessionName();
    void chooseSystem(int direction);
    void goToFlag(int direction);
    void bringForward(QWidget* content);

    // main_window_models.cpp
    void addModelChoices(QMenu* menu);
    /// Those that need no download, the one in use among them.
    std::vector<hub::Library::Entry> modelsAtHand();
    void useModel(const hub::Library::Entry& model);
    void changeSettings(const std::function<void(analysis::AnalyserSettings&)>& change);

    void connectStandIn();

    // main_window_teaching.cpp
    void createLearnMenu(const std::filesystem::path& propBank);
    void setPresenting(bool isPresenting);

    // main_window_studies.cpp
    void createStudy();
    /// A study gets a window of its own.
    void openFile(const std::filesystem::path& path);

    // main_window_exchange.cpp
    void fillExportMenu(QMenu* menu);
    /// The file, and which of `kinds` it is.
    std::optional<std::pair<std::filesystem::path, int>> chooseOutput(const QString& title, const QString& name,
                                                                      const QStringList& kinds);
    void exportFigures();
    void chooseOutputsToImport();
    void chooseParaphrases();

    QSettings m_settings;
    hub::Library m_library;
    widgets::Document m_document;
    widgets::Generation m_generation;
    widgets::Generation m_standIn; ///< the small shipped model, which writes while the chosen one cannot
    widgets::Explainer m_explainer;
    widgets::Workbench m_workbench;
    widgets::Exporter m_exporter;
    widgets::JobQueue m_errands;

    QTabBar* m_workspaces = nullptr;
    QStackedWidget* m_pages = nullptr;
    QMainWindow* m_inspect = nullptr; ///< the workspace that has the docks
    widgets::MarksPanel* m_marks = nullptr;
    widgets::NodeSearch* m_nodeSearch = nullptr;
    widgets::Banner* m_banner = nullptr;
    widgets::GraphView* m_graph = nullptr;
    widgets::SentencePanel* m_sentences = nullptr;
    widgets::EntryPanel* m_entries = nullptr;
    widgets::FindingsPanel* m_findings = nullptr;
    widgets::PenmanPanel* m_penman = nullptr;
    widgets::LearnPage* m_learn = nullptr;
    QWidget* m_walk = nullptr;
    QAction* m_present = nullptr;
    QByteArray m_docksBeforePresenting;
    QSplitter* m_splitter = nullptr;
    QToolBar* m_zoomBar = nullptr;
    QList<QDockWidget*> m_panels;
    QMenu* m_models = nullptr;
    QToolButton* m_modelButton = nullptr;
    widgets::ModelManager* m_manager = nullptr;
    widgets::TrainingDialog* m_training = nullptr;

    QAction* m_open = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_saveAs = nullptr;
    QAction* m_import = nullptr;
    QAction* m_export = nullptr;
    QAction* m_newStudy = nullptr;
    QList<QAction*> m_needGraph;
    QAction* m_generate = nullptr;
    QAction* m_generateAgain = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_chooseBackbone = nullptr;
};

} // namespace amrlens::app
