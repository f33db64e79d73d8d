#include "widgets/inspect/progress_strip.h"

#include "widgets/style/flag_marks.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace amrlens::widgets {

ProgressStrip::ProgressStrip(Document& document, Generation& generation, Exporter& exporter, QAction* stop,
                             QWidget* parent)
    : QWidget(parent) {
    constexpr int barSteps = 1000;
    auto* bar = new QProgressBar(this);
    bar->setTextVisible(false);
    bar->setFixedSize(160, 6);
    auto* cancel = new QToolButton(this);
    cancel->setDefaultAction(stop);
    cancel->setToolButtonStyle(Qt::ToolButtonTextOnly);
    auto* activity = new QLabel(this);
    auto* exported = new QLabel(this);
    auto* device = new QLabel(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{bar, activity, cancel})
        layout->addWidget(part);
    exported->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(exported, 1);
    layout->addWidget(device);
    for (QLabel* label : {activity, exported, device}) {
        label->setObjectName(QStringLiteral("hint"));
        label->setTextFormat(Qt::PlainText);
    }
    setMinimumHeight(cancel->sizeHint().height() + 4);

    connect(&generation, &Generation::progressed, this, [=](const QString& text, qint64 done, qint64 total) {
        activity->setText(text);
        bar->setMaximum(total > 0 ? barSteps : 0);
        bar->setValue(total > 0 ? static_cast<int>(done * barSteps / total) : 0);
    });
    const auto refresh = [=, &document, &generation, &exporter] {
        bar->setVisible(generation.isRunning());
        cancel->setVisible(generation.isRunning() || exporter.isBusy());
        const QString model = QString::fromStdString(generation.system().name);
        device->setText(generation.device().isEmpty() ? tr("Model: %1").arg(model)
                                                      : tr("Model: %1 · %2").arg(model, generation.device()));
        activity->setToolTip(plainToolTip(QString::fromStdString(document.path().string())));
        if (generation.isRunning())
            return;
        if (!document.isOpen())
            activity->clear();
        else if (document.cannotSave())
            activity->setText(tr("This session cannot be written. Use Save Session As to work on a copy."));
        else
            activity->setText(document.isUnnamed() ? tr("Saved as you work, in an unnamed session")
                                                   : tr("Saved as you work"));
    };
    connect(&generation, &Generation::runningChanged, this, refresh);
    connect(&exporter, &Exporter::reported, exported, &QLabel::setText);
    connect(&exporter, &Exporter::reported, this, refresh);
    connect(&document, &Document::opened, this, refresh);
    connect(&document, &Document::saved, this, refresh);
    refresh();
}

} // namespace amrlens::widgets
