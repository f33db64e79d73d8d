#include "widgets/models/model_manager.h"

#include "model/analysis/opened_model.h"
#include "widgets/models/status_line.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace amrlens::widgets {

using Origin = hub::Library::Origin;

ModelManager::ModelManager(hub::Library library, QWidget* parent)
    : QDialog(parent), m_library(std::move(library)), m_list(new QTreeWidget), m_adding(new QWidget),
      m_repository(new QLineEdit), m_status(new StatusLine), m_use(new QPushButton),
      m_remove(new QPushButton(tr("&Remove…"))), m_stop(new QPushButton(tr("&Stop"))) {
    setWindowTitle(tr("Models"));
    m_list->setHeaderLabels({tr("Name"), tr("State"), tr("What it is")});
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setAllColumnsShowFocus(true);
    m_list->setAccessibleName(windowTitle());
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_repository->setPlaceholderText(tr("A Hugging Face name: owner/model"));
    m_repository->setAccessibleName(m_repository->placeholderText());
    m_use->setObjectName(QStringLiteral("use"));
    m_remove->setObjectName(QStringLiteral("remove"));

    auto* download = new QPushButton(tr("Down&load"));
    auto* folder = new QPushButton(tr("Add &Folder…"));
    auto* file = new QPushButton(tr("Add &Checkpoint File…"));
    auto* close = new QPushButton(tr("Close"));
    auto* adding = new QHBoxLayout(m_adding);
    adding->setContentsMargins(0, 0, 0, 0);
    adding->addWidget(m_repository, 1);
    adding->addWidget(download);
    adding->addSpacing(16);
    adding->addWidget(folder);
    adding->addWidget(file);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_remove);
    buttons->addWidget(m_stop);
    buttons->addStretch();
    buttons->addWidget(m_use);
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_adding);
    layout->addWidget(m_status);
    layout->addLayout(buttons);
    // Return acts on the list or the name, whichever has the focus.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(800, 460);

    const auto addNamed = [this] { addFrom(m_repository->text().trimmed()); };
    connect(download, &QPushButton::clicked, this, addNamed);
    connect(m_repository, &QLineEdit::returnPressed, this, addNamed);
    connect(folder, &QPushButton::clicked, this,
            [this] { addFrom(QFileDialog::getExistingDirectory(this, tr("A model's folder"))); });
    connect(file, &QPushButton::clicked, this, [this] {
        addFrom(QFileDialog::getOpenFileName(this, tr("A checkpoint"), {},
                                             tr("Checkpoints (*.pt *.ckpt *.bin *.safetensors);;All files (*)")));
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ModelManager::updateButtons);
    connect(m_list, &QTreeWidget::itemActivated, m_use, &QPushButton::click);
    connect(m_use, &QPushButton::clicked, this, &ModelManager::useOrDownload);
    connect(m_remove, &QPushButton::clicked, this, &ModelManager::remove);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_queue.cancel();
        end(tr("Stopped. A download goes on from here the next time."));
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&m_queue, &JobQueue::progressed, m_status, &StatusLine::showDownload);
    connect(&m_queue, &JobQueue::failed, this, &ModelManager::end);
}

ModelManager::~ModelManager() {
    m_queue.cancel();
}

void ModelManager::present(const std::filesystem::path& current, const hub::BackboneSource& source) {
    m_current = current;
    m_source = source;
    refresh({});
    show();
    raise();
    activateWindow();
    m_list->setFocus();
}

void ModelManager::refresh(const std::string& name) {
    const std::array states{tr("Shipped"), tr("Added"), tr("Downloaded"), tr("Not downloaded")};
    m_list->clear();
    try {
        m_models = m_library.list();
    } catch (const std::runtime_error& error) {
        m_models.clear();
        m_status->showMessage(error.what());
    }
    for (const hub::Library::Entry& model : m_models) {
        const bool isInUse = model.location == m_current;
        auto* row =
            new QTreeWidgetItem(m_list, {QString::fromStdString(model.name),
                                         isInUse ? tr("In use") : states.at(static_cast<std::size_t>(model.origin)),
                                         QString::fromStdString(model.description)});
        QFont bold = font();
        bold.setBold(isInUse);
        for (int column = 0; column < row->columnCount(); ++column) {
            row->setFont(column, bold);
            row->setToolTip(column,
                            QStringLiteral("<qt>") + QString::fromStdString(model.location.string()).toHtmlEscaped());
        }
        if (name.empty() ? isInUse : model.name == name)
            m_list->setCurrentItem(row);
    }
    updateButtons();
}

const hub::Library::Entry* ModelManager::selected() const {
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row < 0 ? nullptr : &m_models[row];
}

void ModelManager::addFrom(const QString& location) {
    if (!location.isEmpty())
        add({hub::nameOfModel(location.toStdString()), location.toStdString(), Origin::Added, {}});
}

void ModelManager::add(const hub::Library::Entry& model) {
    m_status->showWork(tr("Checking the model…"));
    m_queue.submit(
        [library = m_library, source = m_source, model](const Job& job) {
            return analysis::ModelOpener{source, job.progress, job.stop}.add(library, model);
        },
        [this](const hub::Library::Entry& added) {
            m_repository->clear();
            refresh(added.name);
            end(tr("%1 is ready to use.").arg(QString::fromStdString(added.name)));
            m_list->setFocus();
        });
    updateButtons();
}

void ModelManager::useOrDownload() {
    if (selected()->origin == Origin::OnOffer) {
        add(*selected());
        return;
    }
    emit chosen(*selected());
    accept();
}

void ModelManager::remove() {
    const hub::Library::Entry model = *selected();
    QMessageBox question(QMessageBox::Question, tr("Remove a Model"),
                         tr("Take %1 off the list?").arg(QString::fromStdString(model.name)),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    if (model.origin == Origin::Downloaded)
        question.setCheckBox(new QCheckBox(tr("Also delete its files from the Hugging Face cache")));
    else
        question.setInformativeText(tr("Its files stay where they are."));
    if (question.exec() != QMessageBox::Yes)
        return;
    const bool withFiles = question.checkBox() && question.checkBox()->isChecked();
    m_queue.submit(
        [=, library = m_library, source = m_source](const Job&) {
            library.remove(model.name, withFiles, source);
            return model.name;
        },
        [this](const std::string& name) {
            refresh({});
            end(tr("%1 was removed.").arg(QString::fromStdString(name)));
        });
    updateButtons();
}

void ModelManager::end(const QString& message) {
    m_status->showMessage(message);
    updateButtons();
}

void ModelManager::updateButtons() {
    const hub::Library::Entry* model = selected();
    const bool isOnOffer = model && model->origin == Origin::OnOffer;
    m_use->setText(isOnOffer ? tr("&Download This Model") : tr("&Use This Model"));
    m_use->setEnabled(model && !(isOnOffer && isBusy()));
    m_remove->setEnabled(model && !isOnOffer && model->origin != Origin::Shipped && !isBusy());
    m_adding->setEnabled(!isBusy());
    m_stop->setEnabled(isBusy());
}

} // namespace amrlens::widgets
