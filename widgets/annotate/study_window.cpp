#include "widgets/annotate/study_window.h"

#include "model/study/exports.h"
#include "model/study/planning.h"
#include "model/study/results.h"
#include "widgets/annotate/annotation_page.h"
#include "widgets/annotate/answer_forms.h"
#include "widgets/graph/figure.h"
#include "widgets/style/banner.h"
#include "widgets/style/window_title.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBrowser>
#include <QToolBar>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

QString asHtml(const std::vector<study::Table>& tables) {
    QString html;
    for (const study::Table& table : tables) {
        html += QStringLiteral("<h3>%1</h3><table cellspacing=0>").arg(translatedForStudy(table.title));
        for (const std::vector<std::string>& row : table.rows) {
            html += QStringLiteral("<tr>");
            const bool isHeading = &row == &table.rows.front();
            for (std::size_t column = 0; const std::string& cell : row) {
                const bool isOwn = isHeading || column++ < table.ownColumns;
                html += (isHeading ? QStringLiteral("<td class=heading>%1</td>") : QStringLiteral("<td>%1</td>"))
                            .arg((isOwn ? translatedForStudy(cell) : QString::fromStdString(cell)).toHtmlEscaped());
            }
            html += QStringLiteral("</tr>");
        }
        html +=
            QStringLiteral("</table><p>%1 %2</p>")
                .arg(translatedForStudy(table.note).toHtmlEscaped(), translatedForStudy(table.caveat).toHtmlEscaped());
    }
    return html;
}

} // namespace

StudyWindow::StudyWindow(const std::filesystem::path& path, QWidget* parent)
    : QMainWindow(parent), m_document(path), m_banner(new Banner), m_pages(new QStackedWidget) {
    auto* centre = new QWidget;
    centre->setAutoFillBackground(true);
    centre->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    setCentralWidget(centre);
    setWindowTitle(plainTitle(QString::fromStdString(path.filename().string())));
    resize(QSize(1280, 860).boundedTo(screen()->availableSize() * 0.92));
    connect(&m_document, &StudyDocument::opened, this, &StudyWindow::fill);
    connect(&m_document, &StudyDocument::failed, this,
            [this](const QString& message) { m_banner->showMessage(message); });
    connect(&m_document, &StudyDocument::merged, this,
            [this](int count) { m_banner->showMessage(tr("Merged. New judgements: %L1").arg(count)); });
}

StudyWindow::~StudyWindow() {
    // The page observes the document, so it must go first.
    delete takeCentralWidget();
}

void StudyWindow::fill() {
    const study::Design& design = m_document.study().design;
    setWindowTitle(plainTitle(QString::fromStdString(design.title + " · " + design.owner)));
    auto* page = new AnnotationPage(m_document, m_pages);
    m_pages->addWidget(page);
    QMenu* menu = menuBar()->addMenu(tr("&Study"));
    menu->addAction(tr("&Undo the Last Answer"), QKeySequence(tr("Ctrl+Z")), page, &AnnotationPage::undo);
    if (m_document.study().isOrganisers())
        addOrganisersTools(menu);
    menu->addSeparator();
    menu->addAction(tr("&Close"), QKeySequence(tr("Ctrl+W")), this, &QWidget::close);
}

void StudyWindow::addOrganisersTools(QMenu* menu) {
    m_results = new QTextBrowser;
    m_results->setFrameShape(QFrame::NoFrame);
    m_results->setAccessibleName(tr("Results"));
    m_results->document()->setDocumentMargin(24);
    m_pages->addWidget(m_results);
    auto* tabs = new QTabBar;
    tabs->setObjectName(QStringLiteral("workspaces"));
    tabs->setDrawBase(false);
    tabs->setFocusPolicy(Qt::NoFocus);
    menu->addSeparator();
    for (const QString& title : {tr("Items"), tr("Results")}) {
        const int index = tabs->addTab(title);
        menu->addAction(title, QKeySequence(tr("Ctrl+%1").arg(index + 1)), tabs, [=] { tabs->setCurrentIndex(index); });
    }
    connect(tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(tabs, &QTabBar::currentChanged, this, &StudyWindow::updateResults);
    connect(&m_document, &StudyDocument::changed, this, &StudyWindow::updateResults);
    connect(&m_document, &StudyDocument::merged, tabs, [tabs] { tabs->setCurrentIndex(1); });

    menu->addSeparator();
    auto* bar = new QToolBar(tr("Tool Bar"));
    bar->setObjectName(QStringLiteral("tools"));
    bar->setContentsMargins(4, 2, 8, 4);
    bar->setMovable(false);
    addToolBar(bar);
    bar->addWidget(tabs);
    bar->addAction(menu->addAction(tr("Write &Annotators' Files…"), QKeySequence(tr("Ctrl+S")), this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("A folder for each annotator's file and page"));
            !folder.isEmpty())
            writeAssignments(folder.toStdString());
    }));
    bar->addAction(menu->addAction(tr("&Merge Returned Files…"), QKeySequence(tr("Ctrl+I")), this, [this] {
        std::vector<std::filesystem::path> files;
        for (const QString& file : QFileDialog::getOpenFileNames(
                 this, tr("Merge"), {}, tr("Annotators' files and results (*.amrstudy *.json);;All files (*)")))
            files.emplace_back(file.toStdString());
        if (!files.empty())
            m_document.merge(files);
    }));
    bar->addAction(
        menu->addAction(tr("&Export Answers…"), QKeySequence(tr("Ctrl+E")), this, &StudyWindow::chooseExport));
}

void StudyWindow::writeAssignments(const std::filesystem::path& folder) {
    m_banner->showMessage(tr("Writing the annotators' files…"));
    m_document.read(
        [folder, paint = Figure::artist(diagnosis::flagThreshold, palette()).paint](const study::Study& study) {
            return tr("Files written to %1: %2. Send each annotator theirs, or its page for a browser, and keep this "
                      "study to yourself.")
                .arg(QString::fromStdString(folder.string()),
                     QString::number(study::writeAssignments(study, folder, paint).size()));
        },
        [this](const QString& message) { m_banner->showMessage(message); });
}

void StudyWindow::chooseExport() {
    QStringList kinds{tr("CSV (*.csv)"), tr("JSON Lines (*.jsonl)")};
    if (m_document.study().design.protocol == study::Protocol::Marking)
        kinds << tr("WMT MQM (*.tsv)");
    QString kind = kinds.front();
    const QString file =
        QFileDialog::getSaveFileName(this, tr("Export Answers"), {}, kinds.join(QStringLiteral(";;")), &kind);
    if (file.isEmpty())
        return;
    const qsizetype bySuffix = QStringList{"csv", "jsonl", "tsv"}.indexOf(QFileInfo(file).suffix());
    m_document.read(
        [file, format = study::exportFormats.at(
                   bySuffix >= 0 ? bySuffix : std::max<qsizetype>(kinds.indexOf(kind), 0))](const study::Study& study) {
            study::exportAnswers(study, format, file.toStdString());
            return tr("Exported to %1").arg(file);
        },
        [this](const QString& message) { m_banner->showMessage(message); });
}

void StudyWindow::updateResults() {
    if (!m_results || m_pages->currentWidget() != m_results)
        return;
    m_document.read(
        [](const study::Study& study) { return asHtml(results(study)); },
        [this](const QString& html) {
            m_results->document()->setDefaultStyleSheet(
                QStringLiteral("td { padding: 5px 28px 5px 0; border-bottom: 1px solid %1 } table { border-collapse: "
                               "collapse } p, .heading { color: %2 }")
                    .arg(palette().color(QPalette::Mid).name(), palette().color(QPalette::PlaceholderText).name()));
            m_results->setHtml(html);
        });
}

void StudyWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        updateResults();
}

} // namespace amrlens::widgets
