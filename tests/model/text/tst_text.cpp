#include "model/text/detokenise.h"
#include "model/text/difference.h"
#include "model/text/numbers.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

#include <random>

using namespace amrlens;
using test::qt;

class TestText : public QObject {
    Q_OBJECT

private slots:
    void decodesByTheMark() {
        const test::Scratch scratch;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
                                    QStringConverter::Utf32LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(u"café\r\n🐈\rend");
            QCOMPARE(text::readTextFile(scratch.write("f", bytes.toStdString())), "café\n🐈\nend");
        }
        VERIFY_CONTAINS(test::errorOf([&] { text::readTextFile(scratch.write("f", "ok\r\nit\x92s")); }),
                        "f:2: this line is not UTF-8");
        VERIFY_CONTAINS(test::errorOf([&] { text::readTextFile(scratch.write("f", std::string("(\0c\0", 4))); }),
                        "save the file as UTF-8");
    }

    void aFailedWriteKeepsTheOldFile() {
        const test::Scratch scratch;
        const std::filesystem::path file = scratch.write("f", "old");
        const auto fail = [](std::ostream& out) { out.setstate(std::ios::badbit); };
        VERIFY_CONTAINS(test::errorOf([&] { text::replaceFile(file, fail); }), "cannot write");
        QCOMPARE(text::readBytes(file), "old");
        QCOMPARE(QDir(file.parent_path()).entryList(QDir::Files), QStringList{"f"});
    }

    void subwordsEqualTransformers() {
        const text::Bpe bpe(test::tiny() / "backbone");
        const QJsonObject answers =
            QJsonDocument::fromJson(text::readBytes(test::tiny() / "transformers.json").c_str()).object();
        QCOMPARE(answers["texts"].toArray().size(), 4);
        for (int i = 0; i < 4; ++i) {
            QJsonArray ids{text::Bpe::begin};
            std::ranges::copy(bpe.encode(answers["texts"][i].toString().toStdString()).ids, std::back_inserter(ids));
            QCOMPARE(ids << text::Bpe::end, answers["inputs"][i].toArray());
        }
    }

    void subwordsSpellTheirText() {
        const text::Bpe bpe(test::tiny() / "backbone");
        const std::array parts{"cat", " the", "'s", "é", "猫", "🐈", "  ", "12", "</s>", "-"};
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            std::string original = "x";
            for (int i = 0; i < 8; ++i)
                original += parts.at(random() % parts.size());
            const text::Subwords encoded = bpe.encode(original += '.');
            QCOMPARE(std::ranges::count(encoded.ids, text::Bpe::end), 0);
            QCOMPARE(bpe.decode(encoded.ids).text, original);
            QVERIFY(bpe.decode(encoded.ids).spans == encoded.spans);
        }
        text::TokenIds cut = bpe.encode("a\n猫").ids;
        cut.pop_back();
        QCOMPARE(bpe.decode(cut).text, "a \uFFFD");
    }

    void tokenisedTextHasTheSameWords() {
        for (const char* sentence : {"He didn’t pay $2,000.50 for Al's up-to-date map.",
                                     "he did n't pay $ 2,000.50 for al 's up - to - date map ."}) {
            QStringList forms;
            for (const text::Word& word : text::splitWords(sentence))
                forms << qt(word.form);
            QCOMPARE(forms.join(u'|'), "he|did|n't|pay|$|2,000.50|for|al|'s|up|-|to|-|date|map|.");
        }
    }

    void findsTheWordsThatDiffer() {
        const std::string_view text = "The old, brown dog ran home.";
        QStringList runs;
        for (const text::Span run : text::differingWords(text, "the dog has run home"))
            runs << qt(run.of(text));
        QCOMPARE(runs, (QStringList{"old, brown", "ran"}));
    }

    void markupIsNoWord() {
        QStringList forms;
        for (const text::Word& word : text::splitWords("<i>a</i> <xref rid=\"F1\">1</xref> < b or c > d"))
            forms << qt(word.form);
        QCOMPARE(forms.join(u'|'), "a|1|<|b|or|c|>|d");
    }

    void readsNumbers() {
        for (const auto& [phrase, value] : {std::pair{"2,000", 2000.0},
                                            {"two thousand", 2000},
                                            {"1.5 million", 1.5e6},
                                            {"twenty-first", 21},
                                            {"three hundred and six", 306},
                                            {"40th", 40},
                                            {"one million two hundred thousand", 1.2e6}}) {
            const std::vector<text::Word> words = text::splitWords(phrase);
            const std::vector<text::Number> numbers = text::findNumbers(words);
            QCOMPARE(
                std::ranges::max(numbers, {}, [](const text::Number& number) { return number.words.size(); }).value,
                value);
        }
        QVERIFY(text::findNumbers(text::splitWords("seconds and tents")).empty());
    }

    void detokenises() {
        QCOMPARE(text::detokenise("\" It 's a well - known ( <i>old</i> ) map , \" he did n't say ."),
                 "\"It's a well-known (old) map,\" he didn't say.");
        QCOMPARE(text::detokenise("\" Oh , no ."), "Oh, no.");
        QCOMPARE(text::detokenise("Rain - again."), "Rain - again.");
    }

    void findsStemsAndRelations() {
        using Relation = text::Lexicon::Relation;
        const text::Lexicon lexicon(hub::resourcesFolder() / "lexicon");
        for (const auto& [form, stem] :
             {std::pair{"went", "go"}, {"carried", "carry"}, {"swimming", "swim"}, {"geese", "goose"}})
            QVERIFY2(std::ranges::count(lexicon.stems(form), stem) > 0, form);
        QCOMPARE(std::ranges::count(lexicon.stems("thing"), "the"), 0);
        QCOMPARE(std::ranges::count(lexicon.related("teach", Relation::Derived), "teacher"), 1);
        QVERIFY(lexicon.related("teac", Relation::Derived).empty());
        // The search must reach both ends of the table.
        const std::string table = text::readBytes(hub::resourcesFolder() / "lexicon" / "wordnet.tsv");
        const std::vector<std::string_view> lines = text::split(table, '\n');
        for (const std::string_view line : {lines.front(), lines.back()}) {
            const std::vector<std::string_view> columns = text::split(line, '\t');
            QVERIFY(lexicon.related(columns[0], static_cast<Relation>(columns[1][0])) == text::split(columns[2], ' '));
        }
    }
};

QTEST_APPLESS_MAIN(TestText)
#include "tst_text.moc"
