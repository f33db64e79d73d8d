#pragma once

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

    void setEntry(amr::Entry entry);
    void setOutputs(std::vector<session::StoredOutput> outputs);
    void setSystem(const session::System& system);
    void setThreshold(float threshold);

    /// What the pointer is over; it wins over the pinned focus while it lasts.
    void hover(const Focus& focus);
    /// What was clicked.
    void pin(const Focus& focus);
    /// Pins the place of a finding in the active sentence, and asks the views to scroll to it.
    void goTo(const diagnosis::Finding& finding);
    Focus focusOf(const diagnosis::Finding& finding) const;

    static session::System referenceSystem() { return {0, "reference", session::SystemKind::Reference}; }
    static session::System typedSystem() { return {0, "typed", session::SystemKind::Imported}; }

signals:
    void entryChanged();
    /// The sentences, their flags, or which of them is active; also sent after entryChanged.
    void sentencesChanged();
    void highlightChanged();
    void systemChosen();
    void thresholdChanged();
    void revealRequested(const Focus& focus);

private:
    void updateHighlight();
    void announceSentences();

    amr::Entry m_entry;
    std::vector<session::StoredOutput> m_sentences;
    session::System m_system;
    float m_threshold = diagnosis::flagThreshold;
    Focus m_hovered;
    Focus m_pinned;
    Highlight m_highlight;
};

/// Systems are the same when name and kind are; one that has written nothing yet has no id.
inline bool isSame(const session::System& a, const session::System& b) {
    return a.name == b.name && a.kind == b.kind;
}

} // namespace amrlens::widgets
