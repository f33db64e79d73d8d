#include "app/main_window.h"

#include "widgets/style/banner.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace amrlens::app {
namespace {

using exchange::Format;

constexpr int usualFigures = 20;

} // namespace

std::optional<std::pair<std::filesystem::path, int>> MainWindow::chooseOutput(const QString& title, const QString& name,
                                                                              const QStringList& kinds) {
    QFileDialog dialog(this, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(kinds);
    const auto useSuffix = [&](const QString& kind) { dialog.setDefaultSuffix(kind.section(u'.', -1).chopped(1)); };
    useSuffix(kinds.front());
    connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffix);
    dialog.selectFile(name);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    // A typed extension says more than the list does.
    const QString file = dialog.selectedFiles().constFirst();
    const QString kind = kinds.filter(QStringLiteral("*.%1)").arg(QFileInfo(file).suffix()), Qt::CaseInsensitive)
                             .value(0, dialog.selectedNameFilter());
    return std::pair(std::filesystem::path(file.toStdString()), static_cast<int>(kinds.indexOf(kind)));
}

void MainWindow::fillExportMenu(QMenu* menu) {
    const auto addExport = [=, this](const QString& title, const QString& name, const QStringList& kinds,
                                     const std::vector<Format>& formats, std::size_t limit) {
        menu->addAction(title, this, [=, this] {
            if (const auto chosen =
                    chooseOutput(tr("Export"), QFileInfo(m_document.title()).completeBaseName() + u'-' + name, kinds))
                m_exporter.write(formats.at(chosen->second), chosen->first, limit, palette());
        });
    };
    QAction* figure = menu->addAction(tr("This &Figure…"), QKeySequence(tr("Ctrl+Shift+S")), this, [this] {
        const QString name =
            QString::fromStdString(m_document.inspection().entry().id).replace(u'/', u'_').replace(u'.', u'_');
        if (const auto chosen =
                chooseOutput(tr("Export Figure"), name, {tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)")}))
            m_exporter.writeFigure(chosen->first, palette());
    });
    m_needGraph << figure;
    menu->addAction(tr("Figures of the &Listed Entries…"), this, &MainWindow::exportFigures);
    menu->addSeparator();
    constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
    addExport(tr("&Scores…"), tr("scores"), {tr("LaTeX (*.tex)"), tr("CSV (*.csv)")},
              {Format::ScoresLatex, Format::ScoresCsv}, all);
    addExport(tr("Listed &Entries…"), tr("entries"),
              {tr("CSV (*.csv)"), tr("JSON lines, with everything (*.jsonl)"), tr("LaTeX (*.tex)"),
               tr("PENMAN with alignments (*.amr)")},
              {Format::Csv, Format::Jsonl, Format::Latex, Format::Penman}, all);
    addExport(tr("HTML &Report…"), tr("report"), {tr("HTML (*.html)")}, {Format::Html}, exchange::defaultReportEntries);
}

void MainWindow::exportFigures() {
    const auto listed = static_cast<int>(m_workbench.shown().size());
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Export Figures"));
    auto* count = new QSpinBox;
    count->setRange(0, listed);
    count->setValue(std::min(listed, usualFigures));
    auto* kind = new QComboBox;
    kind->addItems({QStringLiteral("PDF"), QStringLiteral("SVG"), QStringLiteral("PNG")});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Choose Folder…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("Of the %1 listed entries, the &first").arg(listed), count);
    form->addRow(tr("&As"), kind);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("The Folder for the Figures"));
        !folder.isEmpty())
        m_exporter.write(std::array{Format::Pdf, Format::Svg, Format::Png}.at(kind->currentIndex()),
                         folder.toStdString(), count->value(), palette());
}

void MainWindow::chooseOutputsToImport() {
    const QStringList files =
        QFileDialog::getOpenFileNames(this, tr("Import Systems' Outputs"), {},
                                      tr("Outputs (*.txt *.out *.hyp *.tsv *.csv *.jsonl *.amr);;All files (*)"));
    m_banner->hide();
    QStringList taken;
    for (const session::System& system : m_document.comparedSystems())
        taken << QString::fromStdString(system.name);
    for (const QString& file : files) {
        QString name = QFileInfo(file).completeBaseName();
        if (taken.contains(name))
            name =
                QInputDialog::getText(
                    this, tr("Import Outputs"),
                    tr("There is a system of this name. Keep it to replace that system's sentences, or give another:"),
                    QLineEdit::Normal, name)
                    .simplified();
        if (!name.isEmpty())
            m_document.importOutputs(file.toStdString(), name);
        taken << name;
    }
}

void MainWindow::chooseParaphrases() {
    const QString file =
        QFileDialog::getOpenFileName(this, tr("METEOR's Paraphrase Table"), {}, tr("Paraphrase tables (*.gz)"));
    if (file.isEmpty())
        return;
    metrics::Settings scoring = m_workbench.scoring();
    scoring.paraphrases = file.toStdString();
    m_workbench.setScoring(scoring);
}

} // namespace amrlens::app
