#include "widgets/annotate/study_dialog.h"

#include "model/study/study_file.h"
#include "widgets/models/status_line.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace amrlens::widgets {
namespace {

QLineEdit* textField(const char* name, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    return field;
}

QSpinBox* numberField(const char* name, int most, const QString& forZero) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setMaximum(most);
    field->setSpecialValueText(forZero);
    field->setFixedWidth(8 * field->fontMetrics().height());
    return field;
}

std::vector<std::string> namesIn(const QLineEdit* field) {
    std::vector<std::string> names;
    for (const QString& name : field->text().split(u',')) {
        if (!name.trimmed().isEmpty())
            names.push_back(name.trimmed().toStdString());
    }
    return names;
}

} // namespace

StudyDialog::StudyDialog(study::Plan plan, QWidget* parent)
    : QDialog(parent), m_plan(std::move(plan)), m_title(textField("title", tr("By default the file's name"))),
      m_protocol(new QComboBox), m_systems(new QListWidget), m_filter(textField("filter", tr("All entries"))),
      m_sample(numberField("sample", 1'000'000, tr("All"))), m_seed(numberField("seed", 1'000'000, {})),
      m_annotators(textField("annotators", tr("Names, with commas between them"))),
      m_overlap(numberField("overlap", 1000, tr("All"))), m_practice(numberField("practice", 1000, tr("None"))),
      m_labels(textField("labels", tr("Up to four, with commas between them"))),
      m_assisted(new QCheckBox(tr("Offer the automatic flags as su&ggestions"))), m_instructions(new QPlainTextEdit),
      m_status(new StatusLine) {
    setWindowTitle(tr("New Study"));
    m_protocol->addItems({tr("Which of two sentences is better"), tr("Meaning and fluency, from 0 to 100"),
                          tr("Errors, marked on words and on the graph")});
    m_plan.systems.push_back(session::System::reference().name);
    for (const std::string& system : m_plan.systems)
        (new QListWidgetItem(QString::fromStdString(system), m_systems))
            ->setCheckState(&system == &m_plan.systems.back() ? Qt::Unchecked : Qt::Checked);
    m_systems->setFixedHeight(5 * fontMetrics().height());
    m_filter->setText(QString::fromStdString(m_plan.request.filter));
    m_seed->setValue(1);
    m_instructions->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Create…"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Question"), m_protocol);
    form->addRow(tr("&Systems"), m_systems);
    form->addRow(tr("&Filter"), m_filter);
    form->addRow(tr("&Entries to draw"), m_sample);
    form->addRow(tr("See&d"), m_seed);
    form->addRow(tr("&Annotators"), m_annotators);
    form->addRow(tr("Ann&otators an entry"), m_overlap);
    form->addRow(tr("&Practice items"), m_practice);
    form->addRow(tr("Own &labels"), m_labels);
    form->addRow(QString(), m_assisted);
    form->addRow(tr("&Instructions"), m_instructions);
    form->addRow(m_status);
    form->addRow(buttons);
    resize(620, 640);

    const auto offerMarking = [this] {
        for (QWidget* field : std::initializer_list<QWidget*>{m_labels, m_assisted})
            field->setEnabled(m_protocol->currentIndex() == static_cast<int>(study::Protocol::Marking));
    };
    offerMarking();
    connect(m_protocol, &QComboBox::currentIndexChanged, this, offerMarking);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        QFileDialog dialog(this, tr("Save the Study"), {}, tr("amrlens studies (*.amrstudy)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setDefaultSuffix(study::fileExtension);
        if (dialog.exec() == QDialog::Accepted)
            createAt(dialog.selectedFiles().constFirst().toStdString());
    });
    connect(&m_queue, &JobQueue::failed, m_status, &StatusLine::showMessage);
}

StudyDialog::~StudyDialog() {
    m_queue.cancel();
}

void StudyDialog::createAt(const std::filesystem::path& file) {
    study::Plan wanted = m_plan;
    wanted.design.title = m_title->text().isEmpty() ? file.stem().string() : m_title->text().toStdString();
    wanted.design.instructions = m_instructions->toPlainText().toStdString();
    wanted.design.protocol = static_cast<study::Protocol>(m_protocol->currentIndex());
    if (wanted.design.protocol == study::Protocol::Marking) {
        wanted.design.labels = namesIn(m_labels);
        wanted.design.assisted = m_assisted->isChecked();
    }
    wanted.systems.clear();
    for (int row = 0; row < m_systems->count(); ++row) {
        if (m_systems->item(row)->checkState() == Qt::Checked)
            wanted.systems.push_back(m_plan.systems[row]);
    }
    if (wanted.systems.empty()) {
        m_status->showMessage(tr("Tick at least one system."));
        return;
    }
    wanted.request.filter = m_filter->text().toStdString();
    wanted.annotators = namesIn(m_annotators);
    wanted.sample = m_sample->value();
    wanted.seed = m_seed->value();
    wanted.overlap = m_overlap->value();
    wanted.practice = m_practice->value();
    m_status->showWork(tr("Drawing the items…"));
    m_queue.submit(
        [wanted, file](const Job& job) {
            study::StudyFile::create(file, study::plan(wanted, job.stop));
            return file;
        },
        [this](const std::filesystem::path& made) {
            accept();
            emit created(made);
        });
}

} // namespace amrlens::widgets
