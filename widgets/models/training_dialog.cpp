#include "widgets/models/training_dialog.h"

#include "model/analysis/opened_model.h"
#include "widgets/models/loss_chart.h"
#include "widgets/models/status_line.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace amrlens::widgets {
namespace {

constexpr int devPercent = 5;

std::filesystem::path pathIn(const QLineEdit* field) {
    return field->text().toStdString();
}

QString settingFor(const QObject* field) {
    return QStringLiteral("training/") + field->objectName();
}

} // namespace

TrainingDialog::TrainingDialog(hub::Library library, QWidget* parent)
    : QDialog(parent), m_library(std::move(library)), m_form(new QWidget), m_from(new QComboBox),
      m_epochs(new QSpinBox), m_chart(new LossChart), m_status(new StatusLine), m_log(new QPlainTextEdit),
      m_train(new QPushButton), m_stop(new QPushButton(tr("&Stop"))), m_use(new QPushButton(tr("&Use This Model"))) {
    setWindowTitle(tr("Fine-Tune a Model"));
    auto* form = new QFormLayout(m_form);
    form->setContentsMargins(0, 0, 0, 0);
    m_from->setObjectName(QStringLiteral("from"));
    form->addRow(tr("Start &from"), m_from);
    m_data = addPath(form, tr("Training &graphs"), "data", tr("An AMR file whose entries have ::snt"), false);
    m_dev = addPath(form, tr("&Dev graphs"), "dev",
                    tr("Optional; otherwise %1% of the training sentences are set aside").arg(devPercent), false);
    m_output = addPath(form, tr("Save &in"), "output", tr("A new folder; its name becomes the model's"), true);
    m_epochs->setObjectName(QStringLiteral("epochs"));
    m_epochs->setRange(1, 1000);
    m_epochs->setValue(QSettings().value(settingFor(m_epochs), 3).toInt());
    m_epochs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form->addRow(tr("&Epochs"), m_epochs);

    m_log->setReadOnly(true);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setTabChangesFocus(true);
    m_log->setAccessibleName(tr("Notes and skipped entries"));
    m_log->setPlaceholderText(m_log->accessibleName());
    m_log->setFixedHeight(5 * fontMetrics().height());
    m_train->setObjectName(QStringLiteral("train"));
    m_stop->setObjectName(QStringLiteral("stop"));
    m_use->setObjectName(QStringLiteral("use"));
    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_train);
    buttons->addWidget(m_stop);
    buttons->addStretch();
    buttons->addWidget(m_use);
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_form);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_log);
    layout->addWidget(m_status);
    layout->addLayout(buttons);
    m_train->setDefault(true);
    resize(760, 660);

    connect(m_train, &QPushButton::clicked, this, &TrainingDialog::start);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_stopping.request_stop();
        m_status->showWork(tr("Saving a checkpoint…"));
        updateButtons();
    });
    connect(m_use, &QPushButton::clicked, this, [this] {
        emit chosen(m_trained);
        accept();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&m_queue, &JobQueue::progressed, m_status, &StatusLine::showDownload);
    connect(&m_queue, &JobQueue::failed, this, [this](const QString& message, const std::exception_ptr& error) {
        end(errorAs<hub::Cancelled>(error)
                ? tr("Stopped. With the same settings it goes on from here, also after a restart.")
                : message);
    });
}

TrainingDialog::~TrainingDialog() {
    m_stopping.request_stop();
    m_queue.cancel();
}

QLineEdit* TrainingDialog::addPath(QFormLayout* form, const QString& label, const char* key, const QString& hint,
                                   bool isFolder) {
    auto* field = new QLineEdit;
    field->setObjectName(key);
    field->setPlaceholderText(hint);
    field->setText(QSettings().value(settingFor(field)).toString());
    auto* choose = new QPushButton(tr("Choose…"));
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(choose);
    auto* title = new QLabel(label);
    title->setBuddy(field);
    form->addRow(title, row);
    connect(field, &QLineEdit::textChanged, this, &TrainingDialog::updateButtons);
    connect(choose, &QPushButton::clicked, this, [=, this] {
        const QString path = isFolder ? QFileDialog::getExistingDirectory(this, hint, field->text())
                                      : QFileDialog::getOpenFileName(this, tr("An AMR file"), field->text());
        if (!path.isEmpty())
            field->setText(path);
    });
    return field;
}

void TrainingDialog::present(const std::vector<hub::Library::Entry>& models, const hub::BackboneSource& source,
                             neural::Runtime runtime) {
    if (!isRunning()) {
        m_request.source = source;
        m_request.runtime = runtime;
        m_from->clear();
        for (const hub::Library::Entry& model : models)
            m_from->addItem(QString::fromStdString(model.name), QString::fromStdString(model.location.string()));
        m_from->setCurrentIndex(std::max(0, m_from->findData(QSettings().value(settingFor(m_from)))));
    }
    updateButtons();
    show();
    raise();
    activateWindow();
}

void TrainingDialog::start() {
    QSettings saved;
    for (const QLineEdit* field : {m_data, m_dev, m_output})
        saved.setValue(settingFor(field), field->text());
    saved.setValue(settingFor(m_from), m_from->currentData());
    saved.setValue(settingFor(m_epochs), m_epochs->value());
    m_request.from = m_from->currentData().toString().toStdString();
    m_request.data = pathIn(m_data);
    m_request.output = pathIn(m_output);
    m_request.dev.assign(m_dev->text().isEmpty() ? 0 : 1, pathIn(m_dev));
    m_request.devShare = m_request.dev.empty() ? devPercent / 100.0 : 0;
    m_trained = {};
    m_stopping = {};
    m_chart->clear();
    m_log->clear();
    m_status->showWork(tr("Reading the graphs and loading the model…"));

    const auto note = [this](const std::string& line) {
        QMetaObject::invokeMethod(m_log, &QPlainTextEdit::appendPlainText, QString::fromStdString(line));
    };
    const auto skipped = [note](const std::filesystem::path& file, const amr::Problem& problem) {
        note(tr("Skipped line %1 of %2: %3")
                 .arg(QString::number(problem.line), QString::fromStdString(file.filename().string()),
                      QString::fromStdString(problem.message))
                 .toStdString());
    };
    const auto report = [this](const neural::TrainingReport& made) {
        QMetaObject::invokeMethod(this, [this, made] { take(made); });
    };
    m_queue.submit(
        [=, wanted = m_request, library = m_library, epochs = m_epochs->value(),
         stop = m_stopping.get_token()](const Job& job) {
            analysis::TrainingRequest request = wanted;
            request.recipe = analysis::Recipe::read(analysis::fineTuningRecipe(request.from));
            request.recipe.setEpochs(epochs);
            analysis::runTraining(request, {skipped, note, report, job.progress}, stop);
            hub::Library::Entry model{
                hub::nameOfModel(request.output), request.output, hub::Library::Origin::Added, {}};
            try {
                analysis::ModelOpener{request.source}.add(library, model);
            } catch (const std::runtime_error& error) {
                note(tr("It is not in the list of models: %1").arg(error.what()).toStdString());
            }
            return model;
        },
        [this](const hub::Library::Entry& model) {
            m_trained = model;
            end(m_chart->dev().empty() ? tr("Done. With no dev graphs, the last weights were kept.")
                                       : tr("Done. The weights with the lowest dev loss were kept."));
            m_use->setFocus();
        });
    updateButtons();
    m_stop->setFocus();
}

void TrainingDialog::take(const neural::TrainingReport& report) {
    m_chart->add(report);
    if (report.isRecalled || m_stopping.stop_requested())
        return;
    const int minutes = qRound(report.secondsLeft / 60);
    const QString left = minutes < 1 ? tr("under a minute left") : tr("about %L1 min left").arg(minutes);
    m_status->showWork(tr("Step %L1 of %L2, %L3 pairs a second, %4")
                           .arg(report.step)
                           .arg(report.steps)
                           .arg(report.examplesPerSecond, 0, 'f', 1)
                           .arg(left),
                       report.step, report.steps);
}

void TrainingDialog::end(const QString& message) {
    m_status->showMessage(message);
    updateButtons();
}

void TrainingDialog::updateButtons() {
    std::error_code ignored;
    const bool canResume = !m_output->text().isEmpty() &&
                           std::filesystem::exists(pathIn(m_output) / "checkpoint.safetensors", ignored) &&
                           m_trained.name.empty();
    m_form->setEnabled(!isRunning());
    m_train->setText(canResume ? tr("&Resume") : tr("&Train"));
    m_train->setEnabled(!isRunning() && !m_data->text().isEmpty() && !m_output->text().isEmpty());
    m_stop->setEnabled(isRunning() && !m_stopping.stop_requested());
    m_use->setEnabled(!m_trained.name.empty());
}

} // namespace amrlens::widgets
