#pragma once

#include "model/amr/reader.h"
#include "model/diagnosis/finding.h"

namespace amrlens::teaching {

/// What a page shows under its graph.
enum class View : std::uint8_t { Graph, Sentences, Linearisation, Encoders, Steps, Reconstruction, Scores };

/// A question that can be checked.
struct Exercise {
    enum class Kind : std::uint8_t { None, Node, Words, Choice, Repair };

    Kind kind = Kind::None;
    std::string question;
    std::string why;            ///< shown after the right answer
    std::vector<int> nodes;     ///< any of them is right
    text::Span words;           ///< bytes of the page's first sentence
    diagnosis::FlagType type{}; ///< of the error at those words
    std::vector<std::string> choices;
    int choice = 0;
    amr::Graph repaired;
};

/// One "##" section of a lesson.
struct Page {
    std::string title;
    std::string markdown;
    amr::Entry entry; ///< without its comments; its graph is empty on a page that has none
    std::string reference;
    View view = View::Graph;
    std::vector<std::string> models;
    std::vector<std::string> sentences;
    Exercise exercise;

    bool needsResults() const { return !models.empty() || !sentences.empty(); }
};

/// A Markdown file as docs/teaching.md describes it.
struct Lesson {
    std::string title;
    std::vector<Page> pages;
    std::string error; ///< "file:line: message", for one that cannot be used; it then has no pages
};

Lesson readLesson(const std::filesystem::path& file);
/// A folder's .md files in the order of their names. Throws std::runtime_error when there is none.
std::vector<Lesson> readLessons(const std::filesystem::path& folder);
std::filesystem::path shippedLessons();
/// Into a folder that is empty or new. Throws std::runtime_error.
void copyShippedLessons(const std::filesystem::path& folder);

/// Whether they differ only in variables, the order of branches and the direction in which roles are written.
bool meanTheSame(const amr::Graph& first, const amr::Graph& second);

} // namespace amrlens::teaching
