<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Column</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Sorts by the sum of the flags&apos; confidences</source>
        <translation>Sortiert nach der Summe der Konfidenzen aller Hinweise</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>The confidence of the surest flag, in percent</source>
        <translation>Die Konfidenz des sichersten Hinweises, in Prozent</translation>
    </message>
    <message>
        <source>BLEU</source>
        <translation>BLEU</translation>
    </message>
    <message>
        <source>chrF++</source>
        <translation>chrF++</translation>
    </message>
    <message>
        <source>METEOR</source>
        <translation>METEOR</translation>
    </message>
    <message>
        <source>A − B</source>
        <translation>A − B</translation>
    </message>
    <message>
        <source>The difference in chrF++</source>
        <translation>Der Unterschied in chrF++</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Nodes and constants</source>
        <translation>Knoten und Konstanten</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Re-entr.</source>
        <translation>Reentr.</translation>
    </message>
    <message>
        <source>Mentions of a variable after its first</source>
        <translation>Erwähnungen einer Variablen nach der ersten</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it</source>
        <translation>Eine Zelle zum Bearbeiten doppelklicken</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1 (%2%): %3</source>
        <translation>%1 (%2 %): %3</translation>
    </message>
    <message>
        <source>AMR graph</source>
        <translation>AMR-Graph</translation>
    </message>
</context>
<context>
    <name>FlagType</name>
    <message>
        <source>Under-translation</source>
        <translation>Auslassung</translation>
    </message>
    <message>
        <source>Over-translation</source>
        <translation>Hinzufügung</translation>
    </message>
    <message>
        <source>Semantic confusion</source>
        <translation>Verwechslung</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>usually the one who acts or causes</source>
        <translation>meist, wer handelt oder verursacht</translation>
    </message>
    <message>
        <source>usually what is acted on or described</source>
        <translation>meist, was betroffen ist oder beschrieben wird</translation>
    </message>
    <message>
        <source>a role that each frame defines for itself</source>
        <translation>eine Rolle, die jeder Frame selbst festlegt</translation>
    </message>
    <message>
        <source>one of several parts, in order</source>
        <translation>einer von mehreren Teilen, der Reihe nach</translation>
    </message>
    <message>
        <source>one of several sentences, in order</source>
        <translation>einer von mehreren Sätzen, der Reihe nach</translation>
    </message>
    <message>
        <source>with whom</source>
        <translation>mit wem</translation>
    </message>
    <message>
        <source>how old</source>
        <translation>wie alt</translation>
    </message>
    <message>
        <source>for whom</source>
        <translation>für wen</translation>
    </message>
    <message>
        <source>in spite of what</source>
        <translation>trotz wessen</translation>
    </message>
    <message>
        <source>on what condition</source>
        <translation>unter welcher Bedingung</translation>
    </message>
    <message>
        <source>made of what</source>
        <translation>woraus</translation>
    </message>
    <message>
        <source>to what degree</source>
        <translation>in welchem Maße</translation>
    </message>
    <message>
        <source>where to</source>
        <translation>wohin</translation>
    </message>
    <message>
        <source>in which direction</source>
        <translation>in welche Richtung</translation>
    </message>
    <message>
        <source>what is said to be so</source>
        <translation>worüber es ausgesagt wird</translation>
    </message>
    <message>
        <source>for how long</source>
        <translation>wie lange</translation>
    </message>
    <message>
        <source>such as what</source>
        <translation>was zum Beispiel</translation>
    </message>
    <message>
        <source>how far</source>
        <translation>wie weit</translation>
    </message>
    <message>
        <source>how often</source>
        <translation>wie oft</translation>
    </message>
    <message>
        <source>with what tool</source>
        <translation>mit welchem Werkzeug</translation>
    </message>
    <message>
        <source>its number in a list</source>
        <translation>die Nummer in einer Liste</translation>
    </message>
    <message>
        <source>where</source>
        <translation>wo</translation>
    </message>
    <message>
        <source>in what way</source>
        <translation>auf welche Weise</translation>
    </message>
    <message>
        <source>in what medium or language</source>
        <translation>in welchem Medium oder welcher Sprache</translation>
    </message>
    <message>
        <source>of what kind</source>
        <translation>welcher Art</translation>
    </message>
    <message>
        <source>a command, question or exclamation</source>
        <translation>ein Befehl, eine Frage oder ein Ausruf</translation>
    </message>
    <message>
        <source>what it is called</source>
        <translation>wie es heißt</translation>
    </message>
    <message>
        <source>its place in an order</source>
        <translation>der Platz in einer Reihenfolge</translation>
    </message>
    <message>
        <source>a part that it has</source>
        <translation>ein Teil davon</translation>
    </message>
    <message>
        <source>by what route</source>
        <translation>auf welchem Weg</translation>
    </message>
    <message>
        <source>with a minus, it is negated</source>
        <translation>mit einem Minus ist es verneint</translation>
    </message>
    <message>
        <source>with a plus, it is asked politely</source>
        <translation>mit einem Plus ist es eine höfliche Bitte</translation>
    </message>
    <message>
        <source>whose</source>
        <translation>wessen</translation>
    </message>
    <message>
        <source>what for</source>
        <translation>wozu</translation>
    </message>
    <message>
        <source>how many or how much</source>
        <translation>wie viele oder wie viel</translation>
    </message>
    <message>
        <source>within what span</source>
        <translation>in welchem Bereich</translation>
    </message>
    <message>
        <source>on what scale</source>
        <translation>auf welcher Skala</translation>
    </message>
    <message>
        <source>where from</source>
        <translation>woher</translation>
    </message>
    <message>
        <source>an event within it</source>
        <translation>ein Ereignis darin</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wann</translation>
    </message>
    <message>
        <source>about what</source>
        <translation>worüber</translation>
    </message>
    <message>
        <source>in what unit</source>
        <translation>in welcher Einheit</translation>
    </message>
    <message>
        <source>its number or text</source>
        <translation>die Zahl oder der Text dazu</translation>
    </message>
    <message>
        <source>its page in Wikipedia; no word says this</source>
        <translation>die Seite in der Wikipedia; kein Wort sagt dies</translation>
    </message>
    <message>
        <source>What a question asks for.</source>
        <translation>Das, wonach eine Frage fragt.</translation>
    </message>
    <message>
        <source>The alternatives that a question offers.</source>
        <translation>Die Alternativen, die eine Frage anbietet.</translation>
    </message>
    <message>
        <source>Several sentences in one graph.</source>
        <translation>Mehrere Sätze in einem Graphen.</translation>
    </message>
    <message>
        <source>A date or time, given by its parts.</source>
        <translation>Ein Datum oder eine Zeit, aus Teilen zusammengesetzt.</translation>
    </message>
    <message>
        <source>A name, word by word.</source>
        <translation>Ein Name, Wort für Wort.</translation>
    </message>
    <message>
        <source>A value of a standard kind; it has no word of its own.</source>
        <translation>Ein Wert einer festen Art; er hat kein eigenes Wort.</translation>
    </message>
    <message>
        <source>An amount with its unit; it has no word of its own.</source>
        <translation>Eine Menge mit Einheit; sie hat kein eigenes Wort.</translation>
    </message>
    <message>
        <source>One of AMR&apos;s own frames: a relation written as a node, so that it can have roles.</source>
        <translation>Einer der eigenen Frames von AMR: eine Relation als Knoten, damit sie Rollen haben kann.</translation>
    </message>
    <message>
        <source>:ARG0 holds the office :ARG2 in the organisation :ARG1.</source>
        <translation>:ARG0 hat das Amt :ARG2 in der Organisation :ARG1.</translation>
    </message>
    <message>
        <source>:ARG0 is the :ARG2 of :ARG1, as a sister or friend is.</source>
        <translation>:ARG0 ist :ARG2 von :ARG1, wie eine Schwester oder ein Freund.</translation>
    </message>
    <message>
        <source>:ARG1 is :ARG2 to the degree :ARG3, compared with :ARG4 or among :ARG5.</source>
        <translation>:ARG1 ist :ARG2 im Grad :ARG3, verglichen mit :ARG4 oder unter :ARG5.</translation>
    </message>
    <message>
        <source>There is :ARG2 of :ARG1, to the degree :ARG3, compared with :ARG4.</source>
        <translation>Von :ARG1 gibt es :ARG2, im Grad :ARG3, verglichen mit :ARG4.</translation>
    </message>
    <message>
        <source>:ARG1 is at :ARG2.</source>
        <translation>:ARG1 befindet sich bei :ARG2.</translation>
    </message>
    <message>
        <source>:ARG1 is among :ARG2.</source>
        <translation>:ARG1 gehört zu :ARG2.</translation>
    </message>
    <message>
        <source>:ARG1 for each :ARG2, or once every :ARG3.</source>
        <translation>:ARG1 je :ARG2, oder einmal alle :ARG3.</translation>
    </message>
    <message>
        <source>:ARG1 can or may happen.</source>
        <translation>:ARG1 kann geschehen.</translation>
    </message>
    <message>
        <source>:ARG1 must do :ARG2.</source>
        <translation>:ARG1 muss :ARG2 tun.</translation>
    </message>
    <message>
        <source>:ARG1 should happen.</source>
        <translation>:ARG1 sollte geschehen.</translation>
    </message>
    <message>
        <source>:ARG1 happens because of :ARG0.</source>
        <translation>:ARG1 geschieht wegen :ARG0.</translation>
    </message>
    <message>
        <source>:ARG1, but :ARG2.</source>
        <translation>:ARG1, aber :ARG2.</translation>
    </message>
    <message>
        <source>PropBank: %1</source>
        <translation>PropBank: %1</translation>
    </message>
    <message>
        <source>Written backwards: %1 is the %2 of %3.</source>
        <translation>Rückwärts geschrieben: %1 ist %2 von %3.</translation>
    </message>
</context>
<context>
    <name>GraphMenu</name>
    <message>
        <source>&amp;Delete Node</source>
        <translation>Knoten &amp;löschen</translation>
    </message>
    <message>
        <source>Flip &amp;Polarity</source>
        <translation>&amp;Polarität umkehren</translation>
    </message>
    <message>
        <source>&amp;Swap Roles</source>
        <translation>Rollen &amp;tauschen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>&amp;Aufklappen</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>&amp;Zuklappen</translation>
    </message>
</context>
<context>
    <name>HeatScale</name>
    <message>
        <source>Guided coverage</source>
        <translation>Geführte Abdeckung</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Cross-attention</source>
        <translation>Cross-Attention</translation>
    </message>
    <message>
        <source>%1, as “%2” reads this text</source>
        <translation>%1, wie „%2“ diesen Text liest</translation>
    </message>
    <message>
        <source>%1 · whole sentence</source>
        <translation>%1 · ganzer Satz</translation>
    </message>
    <message>
        <source>%1 · the word “%2”</source>
        <translation>%1 · das Wort „%2“</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Graph size</source>
        <translation>Graphgröße</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Re-entrancies</source>
        <translation>Reentranzen</translation>
    </message>
    <message>
        <source>Dependency length</source>
        <translation>Abhängigkeitslänge</translation>
    </message>
    <message>
        <source>Flagged, by phenomenon</source>
        <translation>Mit Hinweis, nach Phänomen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Concepts most often lost</source>
        <translation>Am häufigsten verlorene Konzepte</translation>
    </message>
    <message>
        <source>Roles most often lost</source>
        <translation>Am häufigsten verlorene Rollen</translation>
    </message>
    <message>
        <source>BLEU</source>
        <translation>BLEU</translation>
    </message>
    <message>
        <source>chrF++</source>
        <translation>chrF++</translation>
    </message>
    <message>
        <source>METEOR</source>
        <translation>METEOR</translation>
    </message>
    <message>
        <source>Under / 100</source>
        <translation>Ausgel. / 100</translation>
    </message>
    <message>
        <source>Over / 100</source>
        <translation>Hinzugef. / 100</translation>
    </message>
    <message>
        <source>Confusion / 100</source>
        <translation>Verwechselt / 100</translation>
    </message>
    <message>
        <source>Flagged %</source>
        <translation>Mit Hinweis %</translation>
    </message>
    <message>
        <source>Expressed %</source>
        <translation>Ausgedrückt %</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The sentence has no words.</source>
        <translation>Der Satz hat keine Wörter.</translation>
    </message>
    <message>
        <source>The graph has ‘%1’, but no word expresses it.</source>
        <translation>Der Graph hat ‚%1‘, aber kein Wort drückt es aus.</translation>
    </message>
    <message>
        <source>The graph has ‘%1’ and, under it, %2, but no word expresses them.</source>
        <translation>Der Graph hat ‚%1‘ und darunter %2, aber kein Wort drückt sie aus.</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but nothing in the graph does.</source>
        <translation>Der Satz sagt „%1“, aber nichts im Graphen tut das.</translation>
    </message>
    <message>
        <source>“%1” says again what the graph has only once.</source>
        <translation>„%1“ wiederholt, was der Graph nur einmal hat.</translation>
    </message>
    <message>
        <source>The graph has ‘%1’ where the sentence says “%2”.</source>
        <translation>Der Graph hat ‚%1‘, wo der Satz „%2“ sagt.</translation>
    </message>
    <message>
        <source>The graph gives the name or number %1, but the sentence says “%2”.</source>
        <translation>Der Graph gibt den Namen oder die Zahl %1 an, aber der Satz sagt „%2“.</translation>
    </message>
    <message>
        <source>The graph negates ‘%1’, but the sentence does not.</source>
        <translation>Der Graph verneint ‚%1‘, der Satz aber nicht.</translation>
    </message>
    <message>
        <source>“%1” negates something that the graph does not.</source>
        <translation>„%1“ verneint etwas, das der Graph nicht verneint.</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence makes “%4” the %5 of “%6”.</source>
        <translation>Im Graphen ist „%1“ %2 von „%3“; der Satz macht „%4“ zu %5 von „%6“.</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence does not link them so.</source>
        <translation>Im Graphen ist „%1“ %2 von „%3“; der Satz verbindet sie nicht so.</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence has “%4” there.</source>
        <translation>Im Graphen ist „%1“ %2 von „%3“; der Satz hat dort „%4“.</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence ties it to “%6”.</source>
        <translation>Im Graphen ist „%1“ %2 von „%3“; der Satz bezieht es auf „%6“.</translation>
    </message>
    <message>
        <source>The sentence has next to nothing in common with the graph: it is about something else, or not in English.</source>
        <translation>Der Satz hat mit dem Graphen fast nichts gemein: Er handelt von etwas anderem oder ist nicht englisch.</translation>
    </message>
    <message>
        <source>The checker’s log-odds of a fault are %1.</source>
        <translation>Die Log-Odds des Prüfers für einen Fehler sind %1.</translation>
    </message>
    <message>
        <source>No word is a form, synonym or usual wording of ‘%1’.</source>
        <translation>Kein Wort ist eine Form, ein Synonym oder eine übliche Wendung für ‚%1‘.</translation>
    </message>
    <message>
        <source>The nearest wording of ‘%1’ is “%2”.</source>
        <translation>Am nächsten an ‚%1‘ kommt „%2“.</translation>
    </message>
    <message>
        <source>All words together give ‘%1’ %2 of one word’s attention.</source>
        <translation>Alle Wörter zusammen geben ‚%1‘ %2 der Aufmerksamkeit eines Wortes.</translation>
    </message>
    <message>
        <source>By its roles, “%1” stands in the place of ‘%2’: %3.</source>
        <translation>Seinen Rollen nach steht „%1“ an der Stelle von ‚%2‘: %3.</translation>
    </message>
    <message>
        <source>“%1” resembles no node.</source>
        <translation>„%1“ ähnelt keinem Knoten.</translation>
    </message>
    <message>
        <source>“%1” resembles ‘%2’, which other words can account for.</source>
        <translation>„%1“ ähnelt ‚%2‘, das schon andere Wörter ausdrücken können.</translation>
    </message>
    <message>
        <source>Read alone, the sentence ties “%1” to “%2”: %3.</source>
        <translation>Für sich gelesen, bezieht der Satz „%1“ auf „%2“: %3.</translation>
    </message>
    <message>
        <source>Read alone, the sentence makes “%1” the %2 of “%3”: %4.</source>
        <translation>Für sich gelesen, macht der Satz „%1“ zu %2 von „%3“: %4.</translation>
    </message>
    <message>
        <source>Found by matching words, without the checker; the confidence is not calibrated.</source>
        <translation>Durch Wortabgleich gefunden, ohne den Prüfer; die Konfidenz ist nicht kalibriert.</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>On the items that several annotators answered, before any ruling of the organiser&apos;s.</source>
        <translation>Auf den Aufgaben, die mehrere Personen beantwortet haben, vor jeder Entscheidung der Studienleitung.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohens Kappa</translation>
    </message>
    <message>
        <source>Fleiss&apos; kappa</source>
        <translation>Fleiss’ Kappa</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Krippendorffs Alpha</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, interval</source>
        <translation>Krippendorffs Alpha, Intervall</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Präferenz</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>Having an error</source>
        <translation>Fehler vorhanden</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Markierte Wörter</translation>
    </message>
    <message>
        <source>Marked nodes</source>
        <translation>Markierte Knoten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Practice as expected</source>
        <translation>Übungen wie erwartet</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>These people answered an item differently in two copies of their file. Neither answer counts.</source>
        <translation>Diese Personen haben eine Aufgabe in zwei Kopien ihrer Datei verschieden beantwortet. Keine der Antworten zählt.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Präferenzen</translation>
    </message>
    <message>
        <source>Each item counts once, for the sentence that more people preferred. The win rate leaves out ties, and has Wilson&apos;s 95% interval; p is the two-sided sign test&apos;s.</source>
        <translation>Jede Aufgabe zählt einmal, für den Satz, den mehr Personen vorzogen. Die Gewinnquote lässt Gleichstände aus und hat Wilsons 95-%-Intervall; p stammt vom zweiseitigen Vorzeichentest.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gleichstände</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Win rate %</source>
        <translation>Gewinnquote %</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Means over items, from 0 to 100, ± twice the standard error.</source>
        <translation>Mittel über die Aufgaben, von 0 bis 100, ± zweifacher Standardfehler.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Means for a sentence. MQM counts 5 for a major error and 1 for a minor one, and nothing for a wrong graph; lower is better, ± twice the standard error.</source>
        <translation>Mittel je Satz. MQM zählt 5 für einen schweren und 1 für einen leichten Fehler und nichts für einen falschen Graphen; weniger ist besser, ± zweifacher Standardfehler.</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <translation>Automatische Hinweise</translation>
    </message>
    <message>
        <source>A flag and a mark match when they share a node or a word and, but for the last row, their type. A flag counts once for each answer.</source>
        <translation>Ein Hinweis und eine Markierung passen zusammen, wenn sie einen Knoten oder ein Wort und, außer in der letzten Zeile, den Typ teilen. Ein Hinweis zählt einmal je Antwort.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Precision %</source>
        <translation>Präzision %</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Recall %</source>
        <translation>Trefferquote %</translation>
    </message>
    <message>
        <source>The annotators were shown the flags, so these figures flatter them.</source>
        <translation>Die Personen sahen die Hinweise, daher sind diese Zahlen geschönt.</translation>
    </message>
    <message>
        <source>any of them</source>
        <translation>irgendeiner davon</translation>
    </message>
    <message>
        <source>omission</source>
        <translation>Auslassung</translation>
    </message>
    <message>
        <source>addition</source>
        <translation>Hinzufügung</translation>
    </message>
    <message>
        <source>mistranslation</source>
        <translation>Fehlübersetzung</translation>
    </message>
    <message>
        <source>fluency</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>graph is wrong</source>
        <translation>Graph ist falsch</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>(end)</source>
        <translation>(Ende)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>amrlens::app::MainWindow</name>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>PENMAN</source>
        <translation>PENMAN</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Aufmerksamkeit</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Step by Step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>The small model “%1” writes the sentences, and flags come from matching words, since the chosen model cannot run: %2</source>
        <translation>Das kleine Modell „%1“ schreibt die Sätze, und Hinweise stammen aus dem Wortabgleich, weil das gewählte Modell nicht laufen kann: %2</translation>
    </message>
    <message>
        <source>This looks like a sentence, and amrlens starts from graphs. A parser turns a sentence into one: try amrlib (github.com/bjascob/amrlib), and paste what it writes. To check a sentence against the current graph, use Edit &gt; Type a Sentence.</source>
        <translation>Das sieht nach einem Satz aus, und amrlens geht von Graphen aus. Ein Parser macht aus einem Satz einen Graphen: Versuchen Sie amrlib (github.com/bjascob/amrlib) und fügen Sie dessen Ausgabe ein. Um einen Satz am aktuellen Graphen zu prüfen, wählen Sie Bearbeiten &gt; Satz eingeben.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>Open Sa&amp;mples</source>
        <translation>Beis&amp;piele öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Session As…</source>
        <translation>Sitzung &amp;speichern unter …</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>&amp;Import Outputs…</source>
        <translation>Ausgaben &amp;importieren …</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Figures, tables and reports of the listed entries</source>
        <translation>Abbildungen, Tabellen und Berichte zu den aufgelisteten Einträgen</translation>
    </message>
    <message>
        <source>New Annotation S&amp;tudy…</source>
        <translation>&amp;Neue Annotationsstudie …</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Paste Graphs</source>
        <translation>Graphen &amp;einfügen</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>&amp;Copy Sentence</source>
        <translation>Satz &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Fi&amp;gure</source>
        <translation>&amp;Abbildung kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>&amp;Edit PENMAN</source>
        <translation>&amp;PENMAN bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Type a Sentence</source>
        <translation>&amp;Satz eingeben</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Tags and &amp;Note</source>
        <translation>Tags und &amp;Notiz</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Filter Entries</source>
        <translation>Einträge &amp;filtern</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Find a N&amp;ode</source>
        <translation>Kn&amp;oten suchen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>Graph &amp;einpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Collapse &amp;Names</source>
        <translation>&amp;Namen zuklappen</translation>
    </message>
    <message>
        <source>&amp;Compare Systems</source>
        <translation>Systeme &amp;vergleichen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation>Wie der &amp;Desktop</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>D&amp;unkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when amrlens next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von amrlens.</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Next Entry</source>
        <translation>&amp;Nächster Eintrag</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Previous Entry</source>
        <translation>&amp;Voriger Eintrag</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Next &amp;Flag</source>
        <translation>Nächster &amp;Hinweis</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Previous F&amp;lag</source>
        <translation>Voriger H&amp;inweis</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next &amp;Sentence</source>
        <translation>Nächster &amp;Satz</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Previous S&amp;entence</source>
        <translation>Voriger S&amp;atz</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Erzeugen</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Write a sentence for every graph that has none</source>
        <translation>Für jeden Graphen ohne Satz einen schreiben</translation>
    </message>
    <message>
        <source>Generate This &amp;Entry</source>
        <translation>&amp;Diesen Eintrag erzeugen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Choose METEOR&apos;s &amp;Paraphrase Table…</source>
        <translation>METEORs &amp;Paraphrasentabelle wählen …</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About amrlens</source>
        <translation>Über &amp;amrlens</translation>
    </message>
    <message>
        <source>About amrlens</source>
        <translation>Über amrlens</translation>
    </message>
    <message>
        <source>&lt;h3&gt;amrlens %1&lt;/h3&gt;&lt;p&gt;Generates sentences from AMR graphs, and shows what they lose, add or confuse.&lt;/p&gt;&lt;p&gt;The shipped models are for research and teaching. Word relations come from Princeton University&apos;s WordNet 3.0. The lessons and translations are model-written.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;amrlens %1&lt;/h3&gt;&lt;p&gt;Erzeugt Sätze aus AMR-Graphen und zeigt, was sie verlieren, hinzufügen oder verwechseln.&lt;/p&gt;&lt;p&gt;Die mitgelieferten Modelle sind für Forschung und Lehre. Wortbeziehungen stammen aus WordNet 3.0 der Princeton University. Lektionen und Übersetzungen hat ein Sprachmodell geschrieben.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>The model that writes and reads sentences</source>
        <translation>Das Modell, das Sätze schreibt und liest</translation>
    </message>
    <message>
        <source>Model: %1 ▾</source>
        <translation>Modell: %1 ▾</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>AMR files, sessions and studies (*.amr *.txt *.penman *.amrlens *.amrstudy);;All files (*)</source>
        <translation>AMR-Dateien, Sitzungen und Studien (*.amr *.txt *.penman *.amrlens *.amrstudy);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save Session As</source>
        <translation>Sitzung speichern unter</translation>
    </message>
    <message>
        <source>amrlens sessions (*.amrlens)</source>
        <translation>amrlens-Sitzungen (*.amrlens)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This &amp;Figure…</source>
        <translation>Diese &amp;Abbildung …</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Figures of the &amp;Listed Entries…</source>
        <translation>Abbildungen der aufge&amp;listeten Einträge …</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Werte …</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>werte</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Listed &amp;Entries…</source>
        <translation>Aufgelistete &amp;Einträge …</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>einträge</translation>
    </message>
    <message>
        <source>JSON lines, with everything (*.jsonl)</source>
        <translation>JSON-Zeilen, mit allem (*.jsonl)</translation>
    </message>
    <message>
        <source>PENMAN with alignments (*.amr)</source>
        <translation>PENMAN mit Alignierungen (*.amr)</translation>
    </message>
    <message>
        <source>HTML &amp;Report…</source>
        <translation>HTML-&amp;Bericht …</translation>
    </message>
    <message>
        <source>report</source>
        <translation>bericht</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>Export Figures</source>
        <translation>Abbildungen exportieren</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Ordner wählen …</translation>
    </message>
    <message>
        <source>Of the %1 listed entries, the &amp;first</source>
        <translation>Von den %1 aufgelisteten Einträgen die &amp;ersten</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>The Folder for the Figures</source>
        <translation>Der Ordner für die Abbildungen</translation>
    </message>
    <message>
        <source>Import Systems&apos; Outputs</source>
        <translation>Ausgaben von Systemen importieren</translation>
    </message>
    <message>
        <source>Outputs (*.txt *.out *.hyp *.tsv *.csv *.jsonl *.amr);;All files (*)</source>
        <translation>Ausgaben (*.txt *.out *.hyp *.tsv *.csv *.jsonl *.amr);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import Outputs</source>
        <translation>Ausgaben importieren</translation>
    </message>
    <message>
        <source>There is a system of this name. Keep it to replace that system&apos;s sentences, or give another:</source>
        <translation>Es gibt ein System dieses Namens. Behalten Sie ihn, um dessen Sätze zu ersetzen, oder geben Sie einen anderen an:</translation>
    </message>
    <message>
        <source>METEOR&apos;s Paraphrase Table</source>
        <translation>METEORs Paraphrasentabelle</translation>
    </message>
    <message>
        <source>Paraphrase tables (*.gz)</source>
        <translation>Paraphrasentabellen (*.gz)</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>M&amp;anage Models…</source>
        <translation>Modelle ver&amp;walten …</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Fine-Tune a Model…</source>
        <translation>Modell &amp;nachtrainieren …</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Prefer Sentences with Fewe&amp;r Flags</source>
        <translation>Sätze mit weniger &amp;Hinweisen vorziehen</translation>
    </message>
    <message>
        <source>Choose &amp;Model Folder…</source>
        <translation>&amp;Modellordner wählen …</translation>
    </message>
    <message>
        <source>A model&apos;s folder</source>
        <translation>Der Ordner eines Modells</translation>
    </message>
    <message>
        <source>Choose &amp;Backbone Folder…</source>
        <translation>Ordner des &amp;Basismodells wählen …</translation>
    </message>
    <message>
        <source>The folder with BART&apos;s files</source>
        <translation>Der Ordner mit den Dateien von BART</translation>
    </message>
    <message>
        <source>Until BART has arrived, the small model “%1” writes the sentences, and flags come from matching words.</source>
        <translation>Bis BART da ist, schreibt das kleine Modell „%1“ die Sätze, und Hinweise stammen aus dem Wortabgleich.</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Shipped Lessons</source>
        <translation>&amp;Mitgelieferte Lektionen</translation>
    </message>
    <message>
        <source>&amp;Open a Folder of Lessons…</source>
        <translation>&amp;Ordner mit Lektionen öffnen …</translation>
    </message>
    <message>
        <source>A folder of lessons</source>
        <translation>Ein Ordner mit Lektionen</translation>
    </message>
    <message>
        <source>&amp;Copy the Shipped Lessons…</source>
        <translation>Mitgelieferte Lektionen &amp;kopieren …</translation>
    </message>
    <message>
        <source>An empty folder for the lessons</source>
        <translation>Ein leerer Ordner für die Lektionen</translation>
    </message>
    <message>
        <source>&amp;Reload the Lessons</source>
        <translation>Lektionen &amp;neu laden</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Step &amp;Through This Entry</source>
        <translation>Diesen Eintrag &amp;schrittweise durchgehen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;Download PropBank&apos;s Role Descriptions</source>
        <translation>Rollenbeschreibungen von PropBank &amp;herunterladen</translation>
    </message>
    <message>
        <source>Downloading PropBank&apos;s frame files from GitHub…</source>
        <translation>Die Frame-Dateien von PropBank werden von GitHub geladen …</translation>
    </message>
    <message>
        <source>Point at a frame or a role to read what PropBank says of it.</source>
        <translation>Zeigen Sie auf einen Frame oder eine Rolle, um zu lesen, was PropBank dazu sagt.</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>Das hat nicht geklappt: %1</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>F11 ends the presentation</source>
        <translation>F11 beendet die Präsentation</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AnnotationPage</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>%1, practice</source>
        <translation>%1, Übung</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>✓ answered</source>
        <translation>✓ beantwortet</translation>
    </message>
    <message>
        <source>✓ ruled</source>
        <translation>✓ entschieden</translation>
    </message>
    <message>
        <source>≠ disputed</source>
        <translation>≠ strittig</translation>
    </message>
    <message>
        <source>%1 of %2 in</source>
        <translation>%1 von %2 da</translation>
    </message>
    <message>
        <source>Waiting for your answer: %1</source>
        <translation>Warten auf Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>%1 of %2 answered, in %3 min</source>
        <translation>%1 von %2 beantwortet, in %3 min</translation>
    </message>
    <message>
        <source>Practice. %1</source>
        <translation>Übung. %1</translation>
    </message>
    <message>
        <source>Why, for the annotators to read after their try (Ctrl+N)</source>
        <translation>Die Begründung, die nach dem Versuch zu lesen ist (Strg+N)</translation>
    </message>
    <message>
        <source>A comment, if you like (Ctrl+N)</source>
        <translation>Ein Kommentar, wenn Sie mögen (Strg+N)</translation>
    </message>
    <message>
        <source>Save and Go On (Enter)</source>
        <translation>Speichern und weiter (Eingabe)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, in one copy</source>
        <translation>%1, in einer Kopie</translation>
    </message>
    <message>
        <source>You, %1</source>
        <translation>Sie, %1</translation>
    </message>
    <message>
        <source>✓ As expected</source>
        <translation>✓ Wie erwartet</translation>
    </message>
    <message>
        <source>≠ Expected</source>
        <translation>≠ Erwartet</translation>
    </message>
    <message>
        <source>All items are answered and saved. Close this window, and send its file to the organiser.</source>
        <translation>Alle Aufgaben sind beantwortet und gespeichert. Schließen Sie dieses Fenster und senden Sie die Datei an die Studienleitung.</translation>
    </message>
    <message>
        <source>Go On (Enter)</source>
        <translation>Weiter (Eingabe)</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AnswerForm</name>
    <message>
        <source>This One</source>
        <translation>Dieser</translation>
    </message>
    <message>
        <source>A Tie</source>
        <translation>Gleich gut</translation>
    </message>
    <message>
        <source>Which sentence says better what the graph says?</source>
        <translation>Welcher Satz sagt besser, was der Graph sagt?</translation>
    </message>
    <message>
        <source>&amp;Meaning: it says what the graph says</source>
        <translation>&amp;Bedeutung: Er sagt, was der Graph sagt</translation>
    </message>
    <message>
        <source>F&amp;luency: it is good English</source>
        <translation>&amp;Flüssigkeit: Er ist gutes Englisch</translation>
    </message>
    <message>
        <source>Rate the sentence from 0 to 100.</source>
        <translation>Bewerten Sie den Satz von 0 bis 100.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>the whole sentence</source>
        <translation>der ganze Satz</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>zurückgenommen</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>gleich gut</translation>
    </message>
    <message>
        <source>sentence %1</source>
        <translation>Satz %1</translation>
    </message>
    <message>
        <source>meaning %1, fluency %2</source>
        <translation>Bedeutung %1, Flüssigkeit %2</translation>
    </message>
    <message>
        <source>%1, major: %2</source>
        <translation>%1, schwer: %2</translation>
    </message>
    <message>
        <source>%1, minor: %2</source>
        <translation>%1, leicht: %2</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>kein Fehler</translation>
    </message>
    <message>
        <source>Words and nodes to mark</source>
        <translation>Zu markierende Wörter und Knoten</translation>
    </message>
    <message>
        <source>Node or edge</source>
        <translation>Knoten oder Kante</translation>
    </message>
    <message>
        <source>Drag over words, or use ← → and Shift. Click a node or edge, or use ↑ ↓. A digit adds a mark there.</source>
        <translation>Über Wörter ziehen, oder ← → und Umschalt. Knoten oder Kante anklicken, oder ↑ ↓. Eine Ziffer setzt dort eine Markierung.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Major or Minor</source>
        <translation>Schwer oder leicht</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Next Label</source>
        <translation>Nächste Kategorie</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Kommentar …</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Mark each error, on the words, on the graph, or both.</source>
        <translation>Markieren Sie jeden Fehler an den Wörtern, am Graphen oder an beidem.</translation>
    </message>
    <message>
        <source>No node or edge</source>
        <translation>Kein Knoten, keine Kante</translation>
    </message>
    <message>
        <source>On this mark:</source>
        <translation>Zu dieser Markierung:</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (vorgeschlagen)</translation>
    </message>
    <message>
        <source>major</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>minor</source>
        <translation>leicht</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AttentionMatrix</name>
    <message>
        <source>Attention of each word to each node</source>
        <translation>Aufmerksamkeit jedes Wortes für jeden Knoten</translation>
    </message>
    <message>
        <source>Generate a sentence to see which node each of its words attends to.</source>
        <translation>Erzeugen Sie einen Satz, um zu sehen, auf welchen Knoten jedes seiner Wörter achtet.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AttentionModel</name>
    <message>
        <source>“%1” gives %2% of its attention to %3</source>
        <translation>„%1“ gibt %2 % seiner Aufmerksamkeit an %3</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::BarChart</name>
    <message>
        <source>Nothing to show.</source>
        <translation>Nichts anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::CorpusModel</name>
    <message>
        <source>reference: %1</source>
        <translation>Referenz: %1</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::CorpusTable</name>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Open an AMR file to list its entries.</source>
        <translation>Öffnen Sie eine AMR-Datei, um ihre Einträge aufzulisten.</translation>
    </message>
    <message>
        <source>No entry matches. Widen the filter.</source>
        <translation>Kein Eintrag passt. Erweitern Sie den Filter.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Document</name>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Tags and Note</source>
        <translation>Tags und Notiz</translation>
    </message>
    <message>
        <source>The name “%1” is taken; choose another.</source>
        <translation>Der Name „%1“ ist vergeben; wählen Sie einen anderen.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::EncodersView</name>
    <message>
        <source>What the encoder follows</source>
        <translation>Wem der Encoder folgt</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Each token hears its neighbours.</source>
        <translation>Jedes Token hört seine Nachbarn.</translation>
    </message>
    <message>
        <source>Each mention is a node of its own.</source>
        <translation>Jede Erwähnung ist ein eigener Knoten.</translation>
    </message>
    <message>
        <source>A dashed edge goes to the node&apos;s first mention.</source>
        <translation>Eine gestrichelte Kante führt zur ersten Erwähnung des Knotens.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::EntryModel</name>
    <message>
        <source>no graph</source>
        <translation>kein Graph</translation>
    </message>
    <message>
        <source>too long for the model</source>
        <translation>zu lang für das Modell</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::EntryPanel</name>
    <message>
        <source>%1 · edited</source>
        <translation>%1 · bearbeitet</translation>
    </message>
    <message>
        <source>%1 · cannot be used</source>
        <translation>%1 · unbrauchbar</translation>
    </message>
    <message>
        <source>Open an AMR file to list its entries.</source>
        <translation>Öffnen Sie eine AMR-Datei, um ihre Einträge aufzulisten.</translation>
    </message>
    <message>
        <source>No entry matches. Widen the filter.</source>
        <translation>Kein Eintrag passt. Erweitern Sie den Filter.</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtern …</translation>
    </message>
    <message>
        <source>Which entries to show</source>
        <translation>Welche Einträge gezeigt werden</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Mit Hinweis</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>Ohne Hinweis</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>%1 · system: %2</source>
        <translation>%1 · System: %2</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ExercisePanel</name>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>✓ Right. %1</source>
        <translation>✓ Richtig. %1</translation>
    </message>
    <message>
        <source>✗ Not yet. %1</source>
        <translation>✗ Noch nicht. %1</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Click a node, or choose it here</source>
        <translation>Einen Knoten anklicken oder hier wählen</translation>
    </message>
    <message>
        <source>Choose a node first.</source>
        <translation>Wählen Sie zuerst einen Knoten.</translation>
    </message>
    <message>
        <source>It is another node.</source>
        <translation>Es ist ein anderer Knoten.</translation>
    </message>
    <message>
        <source>Type of error</source>
        <translation>Fehlertyp</translation>
    </message>
    <message>
        <source>Drag over the words, and choose the type</source>
        <translation>Über die Wörter ziehen und den Typ wählen</translation>
    </message>
    <message>
        <source>The words are right; now the type.</source>
        <translation>Die Wörter stimmen; nun der Typ.</translation>
    </message>
    <message>
        <source>Mark the words that are at fault, and no others.</source>
        <translation>Markieren Sie die fehlerhaften Wörter und keine anderen.</translation>
    </message>
    <message>
        <source>Try another answer.</source>
        <translation>Versuchen Sie eine andere Antwort.</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>The graph still says something else.</source>
        <translation>Der Graph sagt noch etwas anderes.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Explainer</name>
    <message>
        <source>The model was stopped. Choose a sentence to ask it again.</source>
        <translation>Das Modell wurde angehalten. Wählen Sie einen Satz, um es erneut zu fragen.</translation>
    </message>
    <message>
        <source>Asking the model…</source>
        <translation>Das Modell wird gefragt …</translation>
    </message>
    <message>
        <source>What the model does with a sentence appears here once it has seen one.</source>
        <translation>Was das Modell mit einem Satz macht, erscheint hier, sobald es einen gesehen hat.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Exporter</name>
    <message>
        <source>Exporting: %1 of %2</source>
        <translation>Export: %1 von %2</translation>
    </message>
    <message>
        <source>The export was stopped</source>
        <translation>Der Export wurde angehalten</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft …</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>Abbildung kopiert</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FilterBar</name>
    <message>
        <source>Filter: words, flag:under, concept:want, size&gt;20, (w / want :ARG1 (x / *)), sort:-chrf …</source>
        <translation>Filter: Wörter, flag:under, concept:want, size&gt;20, (w / want :ARG1 (x / *)), sort:-chrf …</translation>
    </message>
    <message>
        <source>Worst First</source>
        <translation>Schlechteste zuerst</translation>
    </message>
    <message>
        <source>A Beats B</source>
        <translation>A schlägt B</translation>
    </message>
    <message>
        <source>Right but Low</source>
        <translation>Richtig, aber niedrig</translation>
    </message>
    <message>
        <source>Flagged sentences, those with the most and surest flags first</source>
        <translation>Sätze mit Hinweisen, die mit den meisten und sichersten zuerst</translation>
    </message>
    <message>
        <source>Where system A&apos;s chrF++ exceeds B&apos;s by most</source>
        <translation>Wo chrF++ von System A das von B am meisten übertrifft</translation>
    </message>
    <message>
        <source>No flags, yet a low BLEU: probably the metric&apos;s fault</source>
        <translation>Kein Hinweis, aber niedriges BLEU: wohl ein Fehler der Metrik</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Filters kept in this session</source>
        <translation>In dieser Sitzung gespeicherte Filter</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>System %1</source>
        <translation>System %1</translation>
    </message>
    <message>
        <source>The system whose sentences and flags are listed and filtered</source>
        <translation>Das System, dessen Sätze und Hinweise aufgelistet und gefiltert werden</translation>
    </message>
    <message>
        <source>The baseline of differences and significance</source>
        <translation>Die Vergleichsbasis für Unterschiede und Signifikanz</translation>
    </message>
    <message>
        <source>&amp;Forget This Filter</source>
        <translation>Diesen Filter &amp;vergessen</translation>
    </message>
    <message>
        <source>&amp;Save This Filter…</source>
        <translation>Diesen Filter &amp;speichern …</translation>
    </message>
    <message>
        <source>Save Filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Sein Name:</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FilterEdit</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>&lt;table cellspacing=&apos;3&apos; style=&apos;white-space: pre&apos;&gt;&lt;tr&gt;&lt;td&gt;sheep &quot;little prince&quot;&lt;td&gt;words anywhere in the entry or its sentences&lt;tr&gt;&lt;td&gt;concept:want-* role:ARG2&lt;td&gt;also id: text: reference: tag: note:&lt;tr&gt;&lt;td&gt;(w / want :ARG* (x / *))&lt;td&gt;a graph pattern&lt;tr&gt;&lt;td&gt;size&amp;gt;20 depth:3..5&lt;td&gt;also reentrancies, length, flags, confidence, expressed&lt;tr&gt;&lt;td&gt;bleu&amp;lt;20 chrf-diff&amp;gt;10&lt;td&gt;also chrf, meteor; bleu@name for another system&lt;tr&gt;&lt;td&gt;flag:under lost:very&lt;td&gt;also over, confusion, any, none, accepted, dismissed&lt;tr&gt;&lt;td&gt;has:negation error:name&lt;td&gt;also number, date, coordination, reentrancy&lt;tr&gt;&lt;td&gt;-has:name sort:-trouble&lt;td&gt;a minus turns a term or an order round&lt;/table&gt;</source>
        <translation>&lt;table cellspacing=&apos;3&apos; style=&apos;white-space: pre&apos;&gt;&lt;tr&gt;&lt;td&gt;sheep &quot;little prince&quot;&lt;td&gt;Wörter irgendwo im Eintrag oder seinen Sätzen&lt;tr&gt;&lt;td&gt;concept:want-* role:ARG2&lt;td&gt;auch id: text: reference: tag: note:&lt;tr&gt;&lt;td&gt;(w / want :ARG* (x / *))&lt;td&gt;ein Graphmuster&lt;tr&gt;&lt;td&gt;size&amp;gt;20 depth:3..5&lt;td&gt;auch reentrancies, length, flags, confidence, expressed&lt;tr&gt;&lt;td&gt;bleu&amp;lt;20 chrf-diff&amp;gt;10&lt;td&gt;auch chrf, meteor; bleu@name für ein anderes System&lt;tr&gt;&lt;td&gt;flag:under lost:very&lt;td&gt;auch over, confusion, any, none, accepted, dismissed&lt;tr&gt;&lt;td&gt;has:negation error:name&lt;td&gt;auch number, date, coordination, reentrancy&lt;tr&gt;&lt;td&gt;-has:name sort:-trouble&lt;td&gt;ein Minus kehrt Bedingung oder Reihenfolge um&lt;/table&gt;</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>Einträge: %1</translation>
    </message>
    <message>
        <source>Entries: %1 of %2</source>
        <translation>Einträge: %1 von %2</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FindingDelegate</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>accepted · %1%</source>
        <translation>bestätigt · %1 %</translation>
    </message>
    <message>
        <source>dismissed · %1%</source>
        <translation>verworfen · %1 %</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FindingsList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Flags appear here once there is a graph and a sentence.</source>
        <translation>Hinweise erscheinen hier, sobald es einen Graphen und einen Satz gibt.</translation>
    </message>
    <message>
        <source>Flags appear here once the model has seen this entry. Generate starts it.</source>
        <translation>Hinweise erscheinen hier, sobald das Modell diesen Eintrag gesehen hat. „Erzeugen“ startet es.</translation>
    </message>
    <message>
        <source>The model cannot take this entry: %1.</source>
        <translation>Das Modell kann diesen Eintrag nicht verarbeiten: %1.</translation>
    </message>
    <message>
        <source>No flags. The strongest finding has %1%; raise the sensitivity to see it.</source>
        <translation>Keine Hinweise. Der stärkste Befund hat %1 %; erhöhen Sie die Empfindlichkeit, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>No flags: nothing was found lost, added or confused.</source>
        <translation>Keine Hinweise: Nichts Verlorenes, Hinzugefügtes oder Verwechseltes gefunden.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FindingsPanel</name>
    <message>
        <source>Further right flags less certain findings too. The default is from %1%.</source>
        <translation>Weiter rechts werden auch weniger sichere Befunde gemeldet. Voreingestellt ist ab %1 %.</translation>
    </message>
    <message>
        <source>flags from %1%</source>
        <translation>Hinweise ab %1 %</translation>
    </message>
    <message>
        <source>Se&amp;nsitivity</source>
        <translation>E&amp;mpfindlichkeit</translation>
    </message>
    <message>
        <source>&amp;Accept Flag</source>
        <translation>&amp;Bestätigen</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Dismiss Flag</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>%1 (%2); once more withdraws it</source>
        <translation>%1 (%2); noch einmal nimmt es zurück</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Generation</name>
    <message>
        <source>Downloading the model, once: %1 of %2 MB</source>
        <translation>Das Modell wird einmalig geladen: %1 von %2 MB</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Das Modell wird geladen …</translation>
    </message>
    <message>
        <source>Asking the model…</source>
        <translation>Das Modell wird gefragt …</translation>
    </message>
    <message>
        <source>Checking: %1 of %2</source>
        <translation>Prüfen: %1 von %2</translation>
    </message>
    <message>
        <source>Generating: %1 of %2</source>
        <translation>Erzeugen: %1 von %2</translation>
    </message>
    <message>
        <source>Checking the sentence…</source>
        <translation>Der Satz wird geprüft …</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt …</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>This graph cannot be drawn: %1.</source>
        <translation>Dieser Graph lässt sich nicht zeichnen: %1.</translation>
    </message>
    <message>
        <source>Open an AMR file, drop one here, or paste PENMAN text.</source>
        <translation>Öffnen Sie eine AMR-Datei, ziehen Sie eine hierher oder fügen Sie PENMAN-Text ein.</translation>
    </message>
    <message>
        <source>This graph cannot be read.

Line %1, column %2 of the entry: %3.

Mend it in the PENMAN panel. In its file, the entry starts at line %4.</source>
        <translation>Dieser Graph lässt sich nicht lesen.

Zeile %1, Spalte %2 des Eintrags: %3.

Korrigieren Sie ihn im Bereich PENMAN. In seiner Datei beginnt der Eintrag in Zeile %4.</translation>
    </message>
    <message>
        <source>This entry has no graph. Write one in the PENMAN panel.</source>
        <translation>Dieser Eintrag hat keinen Graphen. Schreiben Sie einen im Bereich PENMAN.</translation>
    </message>
    <message>
        <source>%1 (node %2)</source>
        <translation>%1 (Knoten %2)</translation>
    </message>
    <message>
        <source>Attention from the whole sentence: %1</source>
        <translation>Aufmerksamkeit des ganzen Satzes: %1</translation>
    </message>
    <message>
        <source>A re-entrancy: this node is written out elsewhere.</source>
        <translation>Eine Reentranz: Dieser Knoten ist an anderer Stelle ausgeschrieben.</translation>
    </message>
    <message>
        <source>Not expressed by %1</source>
        <translation>Von %1 nicht ausgedrückt</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::HeadGrid</name>
    <message>
        <source>Attention heads</source>
        <translation>Aufmerksamkeitsköpfe</translation>
    </message>
    <message>
        <source>Layer %1, head %2</source>
        <translation>Schicht %1, Kopf %2</translation>
    </message>
    <message>
        <source>Layers down, heads across. Click one to show it.</source>
        <translation>Zeilen: Schichten. Spalten: Köpfe. Klick zeigt einen.</translation>
    </message>
    <message>
        <source>%1. Click it again to go back.</source>
        <translation>%1. Ein weiterer Klick führt zurück.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::HeatLegend</name>
    <message>
        <source>Each word spreads one unit of attention over the graph. A node that one word expresses gets about 1; a node with none was probably left out.</source>
        <translation>Jedes Wort verteilt eine Einheit Aufmerksamkeit über den Graphen. Ein Knoten, den ein Wort ausdrückt, erhält etwa 1; einer ohne wurde wohl ausgelassen.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::LearnPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>This lesson cannot be read</source>
        <translation>Diese Lektion lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>The models have not seen this page yet. Run this, and reload the lessons:
amrlens lessons update &quot;%1&quot;</source>
        <translation>Die Modelle haben diese Seite noch nicht gesehen. Führen Sie dies aus und laden Sie die Lektionen neu:
amrlens lessons update &quot;%1&quot;</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::LinearisationView</name>
    <message>
        <source>Linearisation</source>
        <translation>Linearisierung</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::LossChart</name>
    <message>
        <source>Loss by step</source>
        <translation>Verlust je Schritt</translation>
    </message>
    <message>
        <source>The loss is drawn here as the model learns.</source>
        <translation>Der Verlust wird hier gezeichnet, während das Modell lernt.</translation>
    </message>
    <message>
        <source>Dev, lowest %L1 at step %L2</source>
        <translation>Dev, am niedrigsten %L1 bei Schritt %L2</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::MarksPanel</name>
    <message>
        <source>Tags, separated by commas</source>
        <translation>Tags, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>A note on this entry</source>
        <translation>Eine Notiz zu diesem Eintrag</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ModelManager</name>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen …</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
    <message>
        <source>A Hugging Face name: owner/model</source>
        <translation>Ein Name bei Hugging Face: Eigentümer/Modell</translation>
    </message>
    <message>
        <source>Down&amp;load</source>
        <translation>Herunter&amp;laden</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>&amp;Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Add &amp;Checkpoint File…</source>
        <translation>&amp;Checkpoint-Datei hinzufügen …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A model&apos;s folder</source>
        <translation>Der Ordner eines Modells</translation>
    </message>
    <message>
        <source>A checkpoint</source>
        <translation>Ein Checkpoint</translation>
    </message>
    <message>
        <source>Checkpoints (*.pt *.ckpt *.bin *.safetensors);;All files (*)</source>
        <translation>Checkpoints (*.pt *.ckpt *.bin *.safetensors);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Stopped. A download goes on from here the next time.</source>
        <translation>Angehalten. Ein Download geht beim nächsten Mal hier weiter.</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Heruntergeladen</translation>
    </message>
    <message>
        <source>Not downloaded</source>
        <translation>Nicht heruntergeladen</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>Das Modell wird geprüft …</translation>
    </message>
    <message>
        <source>%1 is ready to use.</source>
        <translation>%1 ist einsatzbereit.</translation>
    </message>
    <message>
        <source>Remove a Model</source>
        <translation>Ein Modell entfernen</translation>
    </message>
    <message>
        <source>Take %1 off the list?</source>
        <translation>%1 von der Liste nehmen?</translation>
    </message>
    <message>
        <source>Also delete its files from the Hugging Face cache</source>
        <translation>Auch seine Dateien aus dem Cache von Hugging Face löschen</translation>
    </message>
    <message>
        <source>Its files stay where they are.</source>
        <translation>Seine Dateien bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>&amp;Download This Model</source>
        <translation>Dieses Modell &amp;herunterladen</translation>
    </message>
    <message>
        <source>&amp;Use This Model</source>
        <translation>Dieses Modell &amp;verwenden</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ModelPanel</name>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>Stattdessen</translation>
    </message>
    <message>
        <source>Double-click a token to make the model write it and go on from there</source>
        <translation>Ein Doppelklick auf ein Token lässt das Modell es schreiben und von dort fortfahren</translation>
    </message>
    <message>
        <source>The search&apos;s score and sentence. Double-click one to see its flags.</source>
        <translation>Wert der Suche und Satz. Ein Doppelklick zeigt dessen Hinweise.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Köpfe</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>N-best</source>
        <translation>N-beste</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>%1 von „%2“</translation>
    </message>
    <message>
        <source>%1

%2 tokens; ␣ is a space inside one.</source>
        <translation>%1

%2 Tokens; ␣ ist ein Leerzeichen in einem Token.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::NodeSearch</name>
    <message>
        <source>Find a node…</source>
        <translation>Knoten suchen …</translation>
    </message>
    <message>
        <source>A concept, variable or role; Enter goes to the next</source>
        <translation>Ein Konzept, eine Variable oder eine Rolle; die Eingabetaste geht zum nächsten</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::OverviewPage</name>
    <message>
        <source>What the charts show</source>
        <translation>Was die Diagramme zeigen</translation>
    </message>
    <message>
        <source>How sentences are scored</source>
        <translation>Wie Sätze bewertet werden</translation>
    </message>
    <message>
        <source>As sacreBLEU</source>
        <translation>Wie sacreBLEU</translation>
    </message>
    <message>
        <source>As the paper</source>
        <translation>Wie der Artikel</translation>
    </message>
    <message>
        <source>The paper scores in lower case, after JAMR&apos;s tokenisation</source>
        <translation>Der Artikel bewertet in Kleinschreibung, nach der Tokenisierung von JAMR</translation>
    </message>
    <message>
        <source>Charts of</source>
        <translation>Diagramme für</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>scoring, %1 to go</source>
        <translation>Bewertung läuft, noch %1</translation>
    </message>
    <message>
        <source>%1 have a reference and every system&apos;s sentence</source>
        <translation>%1 haben eine Referenz und den Satz jedes Systems</translation>
    </message>
    <message>
        <source>%1 have every system&apos;s flags</source>
        <translation>%1 haben die Hinweise jedes Systems</translation>
    </message>
    <message>
        <source>* differs from B at p &lt; %1 by bootstrap and by randomisation</source>
        <translation>* weicht mit p &lt; %1 von B ab, nach Bootstrap und Randomisierung</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::PenmanEditor</name>
    <message>
        <source>PENMAN</source>
        <translation>PENMAN</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::PenmanPanel</name>
    <message>
        <source>Apply and Generate</source>
        <translation>Anwenden und erzeugen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the entry as it was read</source>
        <translation>Zum Eintrag zurückkehren, wie er gelesen wurde</translation>
    </message>
    <message>
        <source>Error in line %1, column %2: %3</source>
        <translation>Fehler in Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Warning in line %1, column %2: %3</source>
        <translation>Warnung in Zeile %1, Spalte %2: %3</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ProgressStrip</name>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Model: %1 · %2</source>
        <translation>Modell: %1 · %2</translation>
    </message>
    <message>
        <source>This session cannot be written. Use Save Session As to work on a copy.</source>
        <translation>Diese Sitzung ist nicht beschreibbar. Mit „Sitzung speichern unter“ arbeiten Sie an einer Kopie.</translation>
    </message>
    <message>
        <source>Saved as you work, in an unnamed session</source>
        <translation>Wird laufend gespeichert, in einer unbenannten Sitzung</translation>
    </message>
    <message>
        <source>Saved as you work</source>
        <translation>Wird laufend gespeichert</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ReconstructionView</name>
    <message>
        <source>Recovered roles</source>
        <translation>Rekonstruierte Rollen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>Im Graphen</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Rekonstruiert</translation>
    </message>
    <message>
        <source>Recovered distances</source>
        <translation>Rekonstruierte Abstände</translation>
    </message>
    <message>
        <source>This needs a model with reconstruction heads, and a graph of up to %1 variables.</source>
        <translation>Dafür braucht es ein Modell mit Rekonstruktionsköpfen und einen Graphen mit bis zu %1 Variablen.</translation>
    </message>
    <message>
        <source>no edge</source>
        <translation>keine Kante</translation>
    </message>
    <message>
        <source>Roles: %1 of %2 recovered, %3 invented</source>
        <translation>Rollen: %1 von %2 rekonstruiert, %3 erfunden</translation>
    </message>
    <message>
        <source>Distances: %1 of %2 recovered; the true one is in brackets</source>
        <translation>Abstände: %1 von %2 rekonstruiert; der wahre steht in Klammern</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ScoreView</name>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>Ihr Satz</translation>
    </message>
    <message>
        <source>Type a sentence and press Enter to score it</source>
        <translation>Einen Satz eingeben und mit der Eingabetaste bewerten</translation>
    </message>
    <message>
        <source>the reference</source>
        <translation>die Referenz</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ScoresTable</name>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>%1%2 ± %3</source>
        <translation>%1%2 ± %3</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>95-%-Intervall: %1 bis %2</translation>
    </message>
    <message>
        <source>
Difference from %1: %2 to %3
Paired bootstrap: p = %4
Approximate randomisation: p = %5</source>
        <translation>
Unterschied zu %1: %2 bis %3
Gepaarter Bootstrap: p = %4
Approximative Randomisierung: p = %5</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Under-translation flags for each 100 graphs</source>
        <translation>Hinweise auf Auslassung je 100 Graphen</translation>
    </message>
    <message>
        <source>Over-translation flags for each 100 graphs</source>
        <translation>Hinweise auf Hinzufügung je 100 Graphen</translation>
    </message>
    <message>
        <source>Semantic confusion flags for each 100 graphs</source>
        <translation>Hinweise auf Verwechslung je 100 Graphen</translation>
    </message>
    <message>
        <source>The share of graphs with any flag</source>
        <translation>Der Anteil der Graphen mit einem Hinweis</translation>
    </message>
    <message>
        <source>The share of nodes that no flag finds lost or replaced</source>
        <translation>Der Anteil der Knoten, die kein Hinweis als verloren oder ersetzt meldet</translation>
    </message>
    <message>
        <source>%1  (A)</source>
        <translation>%1  (A)</translation>
    </message>
    <message>
        <source>%1  (B)</source>
        <translation>%1  (B)</translation>
    </message>
    <message>
        <source>No system yet. Generate, or import a file of outputs.</source>
        <translation>Noch kein System. Erzeugen Sie Sätze oder importieren Sie eine Datei mit Ausgaben.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::SentencePanel</name>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>Ihrer</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>Ihr Satz</translation>
    </message>
    <message>
        <source>Type a sentence and press Enter to check it against the graph</source>
        <translation>Einen Satz eingeben und mit der Eingabetaste am Graphen prüfen</translation>
    </message>
    <message>
        <source>Use as Prefix</source>
        <translation>Als Anfang nutzen</translation>
    </message>
    <message>
        <source>Make the model start with these words (Shift+Enter)</source>
        <translation>Das Modell mit diesen Wörtern beginnen lassen (Umschalt+Eingabe)</translation>
    </message>
    <message>
        <source>Show this sentence&apos;s heat and flags</source>
        <translation>Aufmerksamkeit und Hinweise dieses Satzes zeigen</translation>
    </message>
    <message>
        <source>No sentence yet.</source>
        <translation>Noch kein Satz.</translation>
    </message>
    <message>
        <source>before edit</source>
        <translation>vorher</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::SentenceView</name>
    <message>
        <source>(no words)</source>
        <translation>(keine Wörter)</translation>
    </message>
    <message>
        <source>(no sentence)</source>
        <translation>(kein Satz)</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StatusLine</name>
    <message>
        <source>Downloading: %L1 of %L2 MB</source>
        <translation>Download: %L1 von %L2 MB</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>Das Modell wird geprüft …</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StepView</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Beam search</source>
        <translation>Strahlsuche</translation>
    </message>
    <message>
        <source>Coverage so far</source>
        <translation>Abdeckung bisher</translation>
    </message>
    <message>
        <source>The search shows for the model&apos;s own sentence.</source>
        <translation>Die Suche wird für den eigenen Satz des Modells gezeigt.</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Stepper</name>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StudyDialog</name>
    <message>
        <source>By default the file&apos;s name</source>
        <translation>Voreingestellt ist der Dateiname</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Up to four, with commas between them</source>
        <translation>Bis zu vier, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Offer the automatic flags as su&amp;ggestions</source>
        <translation>Die automatischen Hinweise als &amp;Vorschläge anbieten</translation>
    </message>
    <message>
        <source>New Study</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Which of two sentences is better</source>
        <translation>Welcher von zwei Sätzen besser ist</translation>
    </message>
    <message>
        <source>Meaning and fluency, from 0 to 100</source>
        <translation>Bedeutung und Flüssigkeit, von 0 bis 100</translation>
    </message>
    <message>
        <source>Errors, marked on words and on the graph</source>
        <translation>Fehler, an Wörtern und am Graphen markiert</translation>
    </message>
    <message>
        <source>Create…</source>
        <translation>Anlegen …</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>F&amp;rage</translation>
    </message>
    <message>
        <source>&amp;Systems</source>
        <translation>&amp;Systeme</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Entries to draw</source>
        <translation>Zu ziehende &amp;Einträge</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>Start&amp;wert</translation>
    </message>
    <message>
        <source>&amp;Annotators</source>
        <translation>&amp;Personen</translation>
    </message>
    <message>
        <source>Ann&amp;otators an entry</source>
        <translation>Pers&amp;onen je Eintrag</translation>
    </message>
    <message>
        <source>&amp;Practice items</source>
        <translation>Ü&amp;bungsaufgaben</translation>
    </message>
    <message>
        <source>Own &amp;labels</source>
        <translation>Eigene &amp;Kategorien</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>Save the Study</source>
        <translation>Die Studie speichern</translation>
    </message>
    <message>
        <source>amrlens studies (*.amrstudy)</source>
        <translation>amrlens-Studien (*.amrstudy)</translation>
    </message>
    <message>
        <source>Tick at least one system.</source>
        <translation>Wählen Sie mindestens ein System.</translation>
    </message>
    <message>
        <source>Drawing the items…</source>
        <translation>Die Aufgaben werden gezogen …</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StudyWindow</name>
    <message>
        <source>Merged. New judgements: %L1</source>
        <translation>Zusammengeführt. Neue Urteile: %L1</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Studie</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Answer</source>
        <translation>Letzte Antwort &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Write &amp;Annotators&apos; Files…</source>
        <translation>Dateien der &amp;Personen schreiben …</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>A folder for each annotator&apos;s file and page</source>
        <translation>Ein Ordner für Datei und Seite jeder Person</translation>
    </message>
    <message>
        <source>&amp;Merge Returned Files…</source>
        <translation>&amp;Rückläufe zusammenführen …</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Annotators&apos; files and results (*.amrstudy *.json);;All files (*)</source>
        <translation>Dateien und Ergebnisse der Personen (*.amrstudy *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Export Answers…</source>
        <translation>Antworten &amp;exportieren …</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Writing the annotators&apos; files…</source>
        <translation>Die Dateien der Personen werden geschrieben …</translation>
    </message>
    <message>
        <source>Files written to %1: %2. Send each annotator theirs, or its page for a browser, and keep this study to yourself.</source>
        <translation>Nach %1 geschriebene Dateien: %2. Senden Sie jeder Person ihre Datei oder die Seite für den Browser, und behalten Sie diese Studie für sich.</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>WMT MQM (*.tsv)</source>
        <translation>WMT MQM (*.tsv)</translation>
    </message>
    <message>
        <source>Export Answers</source>
        <translation>Antworten exportieren</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Nach %1 exportiert</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::TrainingDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Use This Model</source>
        <translation>Dieses Modell &amp;verwenden</translation>
    </message>
    <message>
        <source>Fine-Tune a Model</source>
        <translation>Ein Modell nachtrainieren</translation>
    </message>
    <message>
        <source>Start &amp;from</source>
        <translation>&amp;Ausgehen von</translation>
    </message>
    <message>
        <source>Training &amp;graphs</source>
        <translation>Trainings&amp;graphen</translation>
    </message>
    <message>
        <source>An AMR file whose entries have ::snt</source>
        <translation>Eine AMR-Datei, deren Einträge ::snt haben</translation>
    </message>
    <message>
        <source>&amp;Dev graphs</source>
        <translation>&amp;Dev-Graphen</translation>
    </message>
    <message>
        <source>Optional; otherwise %1% of the training sentences are set aside</source>
        <translation>Optional; sonst werden %1 % der Trainingssätze beiseitegelegt</translation>
    </message>
    <message>
        <source>Save &amp;in</source>
        <translation>Speichern &amp;in</translation>
    </message>
    <message>
        <source>A new folder; its name becomes the model&apos;s</source>
        <translation>Ein neuer Ordner; sein Name wird der des Modells</translation>
    </message>
    <message>
        <source>&amp;Epochs</source>
        <translation>&amp;Epochen</translation>
    </message>
    <message>
        <source>Notes and skipped entries</source>
        <translation>Meldungen und übersprungene Einträge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Saving a checkpoint…</source>
        <translation>Ein Checkpoint wird gespeichert …</translation>
    </message>
    <message>
        <source>Stopped. With the same settings it goes on from here, also after a restart.</source>
        <translation>Angehalten. Mit denselben Einstellungen geht es hier weiter, auch nach einem Neustart.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>An AMR file</source>
        <translation>Eine AMR-Datei</translation>
    </message>
    <message>
        <source>Reading the graphs and loading the model…</source>
        <translation>Die Graphen werden gelesen und das Modell geladen …</translation>
    </message>
    <message>
        <source>Skipped line %1 of %2: %3</source>
        <translation>Zeile %1 von %2 übersprungen: %3</translation>
    </message>
    <message>
        <source>It is not in the list of models: %1</source>
        <translation>Es steht nicht in der Liste der Modelle: %1</translation>
    </message>
    <message>
        <source>Done. With no dev graphs, the last weights were kept.</source>
        <translation>Fertig. Ohne Dev-Graphen wurden die letzten Gewichte behalten.</translation>
    </message>
    <message>
        <source>Done. The weights with the lowest dev loss were kept.</source>
        <translation>Fertig. Die Gewichte mit dem niedrigsten Dev-Verlust wurden behalten.</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>noch weniger als eine Minute</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>noch etwa %L1 min</translation>
    </message>
    <message>
        <source>Step %L1 of %L2, %L3 pairs a second, %4</source>
        <translation>Schritt %L1 von %L2, %L3 Paare pro Sekunde, %4</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::WalkPanel</name>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>Linearisation</source>
        <translation>Linearisierung</translation>
    </message>
    <message>
        <source>Encoders</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::WordPicker</name>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>The sentence is empty.</source>
        <translation>Der Satz ist leer.</translation>
    </message>
</context>
</TS>
