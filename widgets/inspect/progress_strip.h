#pragma once

#include "widgets/document/exporter.h"
#include "widgets/document/generation.h"

#include <QWidget>

namespace amrlens::widgets {

/// The status bar's content: what the model is doing and on which device, and where the work is kept.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    /// `stop` becomes the button beside the progress bar.
    ProgressStrip(Document& document, Generation& generation, Exporter& exporter, QAction* stop,
                  QWidget* parent = nullptr);
};

} // namespace amrlens::widgets
