"""Compares `amrlens score` with sacreBLEU and, given its folder, with the METEOR 1.5 jar, sentence by sentence.

With several outputs files it also prints both programs' significance tests, which draw different random numbers.
"""

import argparse
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from common import amrlens
from sacrebleu.metrics import BLEU, CHRF
from sacrebleu.significance import PairedTest

TOLERANCE = 0.01


def lines(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def score(references: Path, outputs: list[Path], *options: str | Path) -> list[Any]:
    files = [part for file in outputs for part in ("--outputs", str(file))]
    return amrlens("score", "--references", references, *files, *options)


def agrees(name: str, ours: dict[str, Any], corpus: float, sentences: list[float]) -> bool:
    gaps = [abs(row[name] - theirs) for row, theirs in zip(ours["sentences"], sentences, strict=True)]
    differing = [line for line, gap in enumerate(gaps, 1) if gap > TOLERANCE]
    print(
        f"{ours['system']} {name}: corpus {ours[name]:.4f}, off by {abs(ours[name] - corpus):.1e}; "
        f"{len(differing)} of {len(gaps)} sentences differ, by {max(gaps):.1e} at most",
        *differing[:10],
    )
    return not differing and abs(ours[name] - corpus) <= TOLERANCE


def agrees_with_sacrebleu(references: Path, outputs: Path) -> bool:
    (ours,) = score(references, [outputs], "--metric", "bleu", "--metric", "chrf++", "--sentences")
    targets, hypotheses = lines(references), lines(outputs)
    results = []
    for name, for_corpus, for_sentence in (
        ("bleu", BLEU(force=True), BLEU(effective_order=True)),
        ("chrf++", CHRF(word_order=2), CHRF(word_order=2)),
    ):
        sentences = [for_sentence.sentence_score(h, [r]).score for h, r in zip(hypotheses, targets, strict=True)]
        results.append(agrees(name, ours, for_corpus.corpus_score(hypotheses, [targets]).score, sentences))
    return all(results)


def agrees_with_jar(references: Path, outputs: Path, folder: Path, table: Path | None) -> bool:
    command: list[str | Path] = ["java", "-Xmx2G", "-jar", folder / "meteor-1.5.jar", outputs, references, "-norm"]
    command += ["-a", table] if table else ["-m", "exact stem synonym"]
    report = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    *sentences, corpus = [100 * float(value) for value in re.findall(r"(?m)^(?:Segment \d+|Final) score:(.*)", report)]
    options: list[str | Path] = ["--paraphrases", table] if table else []
    (ours,) = score(references, [outputs], "--metric", "meteor", "--sentences", *options)
    print("with" if table else "without", "paraphrases:", end=" ")
    return agrees("meteor", ours, corpus, sentences)


def print_speed_and_significance(references: Path, outputs: list[Path]) -> None:
    """Our time includes starting the program and reading the files; sacreBLEU's includes neither."""
    start = time.perf_counter()
    ours = score(references, outputs, "--metric", "bleu", "--metric", "chrf++")
    our_time = time.perf_counter() - start

    targets, systems = [lines(references)], [(str(file), lines(file)) for file in outputs]
    start = time.perf_counter()
    metrics = {"bleu": BLEU(force=True, references=targets), "chrf++": CHRF(word_order=2, references=targets)}
    if len(systems) == 1:
        for metric in metrics.values():
            metric.corpus_score(systems[0][1], None)
    tests = [PairedTest(systems, metrics, None, kind)()[1] for kind in ("bs", "ar") if len(systems) > 1]
    their_time = time.perf_counter() - start

    for name, key in (("bleu", "BLEU"), ("chrf++", "chrF2++")):
        for index, system in enumerate(ours[1:], 1):
            mine = system["significance"][name]
            bootstrap, randomisation = (test[key][index] for test in tests)
            print(
                f"{system['system']} {name}, ours and sacreBLEU's: "
                f"±{(mine['interval'][1] - mine['interval'][0]) / 2:.2f} ±{bootstrap.ci:.2f}, "
                f"bootstrap p {mine['bootstrap_p']:.4f} {bootstrap.p_value:.4f}, "
                f"randomisation p {mine['randomisation_p']:.4f} {randomisation.p_value:.4f}"
            )
    print(f"speed: {our_time:.3f} s against {their_time:.3f} s, {their_time / our_time:.1f} times as fast")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("references", type=Path, help="one sentence on each line")
    parser.add_argument("outputs", type=Path, nargs="+")
    parser.add_argument("--meteor", type=Path, help="the folder of meteor-1.5.jar and, if any, data/paraphrase-en.gz")
    parser.add_argument("--no-speed", action="store_true", help="skip timing and significance, which need much memory")
    arguments = parser.parse_args()

    results = [agrees_with_sacrebleu(arguments.references, file) for file in arguments.outputs]
    if arguments.meteor:
        table = arguments.meteor.resolve() / "data/paraphrase-en.gz"
        for paraphrases in [None, table] if table.exists() else [None]:
            results += [
                agrees_with_jar(arguments.references, f, arguments.meteor, paraphrases) for f in arguments.outputs
            ]
    if not arguments.no_speed:
        print_speed_and_significance(arguments.references, arguments.outputs)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
