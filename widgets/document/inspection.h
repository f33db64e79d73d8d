#pragma once

#include "model/amr/folding.h"
#include "model/session/session.h"

#include <QObject>

namespace amrlens::widgets {

/// A place in the graph, the sentence, or both.
struct Focus {
    int node = amr::none;
    int edge = amr::none;
    text::Span words; ///< word indices in the active sentence

    static Focus onNode(int node) { return {node, amr::none, {}}; }
    static Focus onWord(int word) { return {amr::none, amr::none, {word, word + 1}}; }
    bool operator==(const Focus&) const = default;
};

/// Everything that the focus lights up.
struct Highlight {
    std::vector<bool> nodes;
    std::vector<bool> words;
    int edge = amr::none;
    int heatOfWord = amr::none; ///< the graph shows this word's attention in place of the whole sentence's
    int heatOfNode = amr::none; ///< the sentence shows the attention that its words give to this node
};

/// The current entry, its sentences, and what the user points at. The views observe this, and never each other.
class Inspection : public QObject {
    Q_OBJECT

public:
    const amr::Entry& entry() const { return m_entry; }
    const amr::Graph& graph() const { return m_entry.graph; }
    bool hasEntry() const { return !m_entry.id.empty(); }
    /// Each system's sentence. The entry's own comes last, with no run until it has been diagnosed.
    const std::vector<session::StoredOutput>& sentences() const { return m_sentences; }
    /// The sentence whose heat and flags are shown, or null when the chosen system has none for this entry.
    const session::StoredOutput* active() const;
    /// The active sentence's; empty when there is none.
    const diagnosis::Diagnosis& diagnosis() const;
    const session::System& system() const { return m_system; }
    /// The least confidence of a flag.
    float threshold() const { return m_threshold; }
    const Highlight& highlight() const { return m_highlight; }

    /// For an edited entry, each system's sentence before the edit.
    using Originals = std::vector<std::pair<session::System, std::string>>;
    const Originals& originals() const { return m_originals; }
    const std::vector<session::System>& comparedSystems() const { return m_compared; }
    /// Its place among those, which gives it its colour; amr::none for any other.
    int placeOf(const session::System& system) const;
    const amr::Folds& folds() const { return m_folds; }
    /// Whether the views show word differences, and each system's dot on the nodes.
    bool compares() const { return m_compares; }

    void setEntry(amr::Entry entry);
    void setOutputs(std::vector<session::StoredOutput> outputs, Originals originals = {});
    void setComparedSystems(std::vector<session::System> systems) { m_compared = std::move(systems); }
    void setCompares(bool compares);
    void toggleFold(int node);
    void setNamesFolded(bool areFolded);
    /// Shows a head's attention as the active sentence's heat, until another is shown or `heat` is empty.
    void showHead(diagnosis::Heat heat, const QString& name);
    void setSystem(const session::System& system);
    void setThreshold(float threshold);

    /// What the pointer is over; it wins over the pinned focus while it lasts.
    void hover(const Focus& focus);
    /// What was clicked.
    void pin(const Focus& focus);
    /// Pins the place of a finding in the active sentence, and asks the views to scroll to it.
    void goTo(const diagnosis::Finding& finding) { goTo(focusOf(finding)); }
    void goTo(const Focus& focus);
    Focus focusOf(const diagnosis::Finding& finding) const;

signals:
    void entryChanged();
    /// The sentences, their flags, or which of them is active; also sent after entryChanged.
    void sentencesChanged();
    void highlightChanged();
    void systemChosen();
    void thresholdChanged();
    void foldsChanged();
    void revealRequested(const Focus& focus);

private:
    void updateHighlight();
    void announceSentences();

    amr::Entry m_entry;
    std::vector<session::StoredOutput> m_sentences;
    Originals m_originals;
    std::vector<session::System> m_compared;
    std::optional<session::StoredOutput> m_withHead; ///< stands for the active sentence
    amr::Folds m_folds;
    bool m_compares = true;
    session::System m_system;
    float m_threshold = diagnosis::flagThreshold;
    Focus m_hovered;
    Focus m_pinned;
    Highlight m_highlight;
};

} // namespace amrlens::widgets
