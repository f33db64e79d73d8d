#include "app/main_window.h"

#include "widgets/models/model_manager.h"
#include "widgets/models/training_dialog.h"
#include "widgets/style/banner.h"

#include <QFileDialog>
#include <QMenu>

namespace amrlens::app {

void MainWindow::addModelChoices(QMenu* menu) {
    m_models = menu->addMenu(tr("&Use"));
    connect(m_models, &QMenu::aboutToShow, this, [this] {
        m_models->clear();
        for (const hub::Library::Entry& model : modelsAtHand()) {
            QAction* action =
                m_models->addAction(QString::fromStdString(model.name).replace(u'&', QStringLiteral("&&")), this,
                                    [this, model] { useModel(model); });
            action->setCheckable(true);
            action->setChecked(model.location == m_generation.settings().model);
        }
    });
    menu->addAction(tr("M&anage Models…"), QKeySequence(tr("Ctrl+M")), this, [this] {
        if (!m_manager) {
            m_manager = new widgets::ModelManager(m_library, this);
            connect(m_manager, &widgets::ModelManager::chosen, this, &MainWindow::useModel);
        }
        m_manager->present(m_generation.settings().model, m_generation.settings().backbone);
    });
    menu->addAction(tr("&Fine-Tune a Model…"), QKeySequence(tr("Ctrl+Shift+M")), this, [this] {
        if (!m_training) {
            m_training = new widgets::TrainingDialog(m_library, this);
            connect(m_training, &widgets::TrainingDialog::chosen, this, &MainWindow::useModel);
        }
        m_training->present(modelsAtHand(), m_generation.settings().backbone, m_generation.settings().runtime);
    });
    QAction* rerank = menu->addAction(tr("Prefer Sentences with Fewe&r Flags"), this, [this](bool isOn) {
        changeSettings([isOn](analysis::AnalyserSettings& settings) { settings.reranks = isOn; });
    });
    rerank->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("Choose &Model Folder…"), this, [this] {
        const std::filesystem::path folder =
            QFileDialog::getExistingDirectory(this, tr("A model's folder")).toStdString();
        if (!folder.empty())
            useModel({hub::nameOfModel(folder), folder, hub::Library::Origin::Added, {}});
    });
    m_chooseBackbone = menu->addAction(tr("Choose &Backbone Folder…"), this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("The folder with BART's files"));
        if (folder.isEmpty())
            return;
        m_settings.setValue("backbone", folder);
        changeSettings([&](analysis::AnalyserSettings& settings) { settings.backbone.folder = folder.toStdString(); });
    });
}

void MainWindow::connectStandIn() {
    using widgets::Generation;
    connect(&m_generation, &Generation::waitingForBackbone, this, [this] {
        m_standIn.writeOnly(false);
        if (isSame(m_document.inspection().system(), m_generation.system()))
            m_document.inspection().setSystem(m_standIn.system());
        if (m_generation.isRunning())
            m_banner->showMessage(tr("Until BART has arrived, the small model “%1” writes the sentences, and flags "
                                     "come from matching words.")
                                      .arg(QString::fromStdString(m_standIn.system().name)));
    });
    connect(&m_generation, &Generation::loaded, this, [this] {
        analysis::AnalyserSettings settings = m_standIn.settings();
        if (m_standIn.device().isEmpty() || settings.flagging != analysis::Flagging::Words)
            return;
        m_banner->hide();
        m_document.inspection().setSystem(m_generation.system());
        // Systems can be compared only when their flags were found in the same way.
        settings.flagging = analysis::Flagging::Auto;
        settings.backbone = m_generation.settings().backbone;
        m_standIn.setSettings(settings);
        if (m_document.inspection().placeOf(m_standIn.system()) != amr::none)
            m_standIn.writeOnly(true);
    });
    connect(&m_standIn, &Generation::failed, this, [this](const QString& message) { m_banner->showMessage(message); });
}

std::vector<hub::Library::Entry> MainWindow::modelsAtHand() {
    std::vector<hub::Library::Entry> models;
    try {
        models = m_library.list();
    } catch (const std::runtime_error& error) {
        m_banner->showMessage(error.what());
    }
    std::erase_if(models,
                  [](const hub::Library::Entry& model) { return model.origin == hub::Library::Origin::OnOffer; });
    const std::filesystem::path& current = m_generation.settings().model;
    if (std::ranges::count(models, current, &hub::Library::Entry::location) == 0)
        models.insert(models.begin(), {hub::nameOfModel(current), current, hub::Library::Origin::Added, {}});
    return models;
}

void MainWindow::useModel(const hub::Library::Entry& model) {
    changeSettings([&](analysis::AnalyserSettings& settings) {
        settings.model = model.location;
        settings.name = model.name;
    });
}

void MainWindow::changeSettings(const std::function<void(analysis::AnalyserSettings&)>& change) {
    analysis::AnalyserSettings settings = m_generation.settings();
    change(settings);
    m_banner->hide();
    m_generation.setSettings(settings);
    m_generation.generateMissing();
}

} // namespace amrlens::app
