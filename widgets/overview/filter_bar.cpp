#include "widgets/overview/filter_bar.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace amrlens::widgets {

FilterBar::FilterBar(Workbench& workbench, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_system(new QComboBox), m_against(new QComboBox) {
    auto* edit = new FilterEdit(workbench);
    edit->setPlaceholderText(
        tr("Filter: words, flag:under, concept:want, size>20, (w / want :ARG1 (x / *)), sort:-chrf …"));
    setFocusProxy(edit);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 7, 10, 7);
    layout->setSpacing(6);
    layout->addWidget(edit, 1);
    const auto addButton = [&](const QString& title, const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("choice"));
        button->setText(title);
        button->setToolTip(tip);
        layout->addWidget(button);
        return button;
    };

    const QStringList questions{QStringLiteral("flag:any sort:-trouble"), QStringLiteral("chrf-diff>0 sort:-chrf-diff"),
                                QStringLiteral("flag:none bleu<20 sort:bleu")};
    const QStringList titles{tr("Worst First"), tr("A Beats B"), tr("Right but Low")};
    const QStringList tips{tr("Flagged sentences, those with the most and surest flags first"),
                           tr("Where system A's chrF++ exceeds B's by most"),
                           tr("No flags, yet a low BLEU: probably the metric's fault")};
    const QStringList allTerms = questions.join(u' ').split(u' ') << QStringLiteral("sort:");
    for (qsizetype i = 0; i < questions.size(); ++i) {
        QToolButton* button = addButton(titles[i], tips[i]);
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this,
                [=, &workbench](bool isOn) { workbench.replaceTerms(allTerms, isOn ? questions[i] : QString()); });
        connect(&workbench, &Workbench::filterChanged, button,
                [=, &workbench] { button->setChecked(workbench.filter().contains(questions[i])); });
    }
    QToolButton* saved = addButton(tr("Saved"), tr("Filters kept in this session"));
    saved->setPopupMode(QToolButton::InstantPopup);
    saved->setMenu(new QMenu(saved));
    connect(saved->menu(), &QMenu::aboutToShow, this, [this, saved] { fillSavedFilters(saved->menu()); });

    for (const auto& [title, box] : {std::pair{tr("A"), m_system}, {tr("B"), m_against}}) {
        box->setAccessibleName(tr("System %1").arg(title));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(9);
        layout->addSpacing(6);
        layout->addWidget(new QLabel(title));
        layout->addWidget(box);
    }
    m_system->setToolTip(tr("The system whose sentences and flags are listed and filtered"));
    m_against->setToolTip(tr("The baseline of differences and significance"));
    connect(m_system, &QComboBox::activated, this, [&workbench](int index) {
        workbench.document().inspection().setSystem(session::System(workbench.view().systems[index]));
    });
    connect(m_against, &QComboBox::activated, this,
            [&workbench](int index) { workbench.setAgainst(workbench.view().systems[index].id); });
    connect(&workbench, &Workbench::changed, this, &FilterBar::showSystems);
}

void FilterBar::fillSavedFilters(QMenu* menu) {
    Document& document = m_workbench.document();
    menu->clear();
    for (const auto& [name, filter] : document.savedFilters().asKeyValueRange())
        menu->addAction(QString(name).replace(u'&', QStringLiteral("&&")), this,
                        [this, text = filter.toString()] { m_workbench.setFilter(text); });
    menu->addSeparator();
    if (const QString known = document.savedFilters().key(m_workbench.filter()); !known.isEmpty()) {
        menu->addAction(tr("&Forget This Filter"), this, [&document, known] { document.saveFilter(known, {}); });
        return;
    }
    menu->addAction(tr("&Save This Filter…"), this,
                    [this, &document] {
                        if (const QString name =
                                QInputDialog::getText(this, tr("Save Filter"), tr("Its name:")).simplified();
                            !name.isEmpty())
                            document.saveFilter(name, m_workbench.filter());
                    })
        ->setEnabled(document.isOpen() && !m_workbench.filter().trimmed().isEmpty());
}

void FilterBar::showSystems() {
    const analysis::Viewpoint& view = m_workbench.view();
    QStringList names;
    for (const session::System& system : view.systems)
        names << QString::fromStdString(system.name);
    for (const auto& [box, id] : {std::pair{m_system, view.system}, {m_against, view.against}}) {
        if (box->property("names").toStringList() != names) {
            box->setProperty("names", names);
            box->clear();
            box->addItems(names);
        }
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(view.systems, id, &session::System::id) - view.systems.begin()));
    }
    m_against->setEnabled(names.size() > 1);
}

} // namespace amrlens::widgets
