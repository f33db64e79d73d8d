// One annotator's assignment. `data` has the shapes of model/study/json.h, and so has what is saved.
const {design, items, graphs} = data;
const $ = (id) => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const NONE = -1, TIE = 2, IDLE_LIMIT = 300000;
const blank = () => ({given: false, preferred: 0, meaning: 0, fluency: 0, marks: [], comment: ""});

// Judgements. Each has a key of its own, so that two tabs cannot overwrite each other's.
const prefix = `amrlens/${design.id}/${design.owner}/`;
const judgements = new Map(data.judgements.map((judgement) => [judgement.id, judgement]));
const undoable = [];
let isUnsaved = false;

function withStorage(work) {
  try {
    work();
  } catch {
    isUnsaved = true;
    $("warning").textContent = "This browser does not keep your answers. Use Save Results before you close the page.";
  }
}

function recall() {
  withStorage(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))
    .map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => a.time - b.time)
    .forEach((judgement) => judgements.set(judgement.id, judgement)));
}

function standing() {
  const all = [...judgements.values()];
  const replaced = new Set(all.flatMap((judgement) => judgement.replaces));
  return all.filter((judgement) => !replaced.has(judgement.id));
}

const answers = () => new Map(standing().filter(({answer}) => answer.given).map(({item, answer}) => [item, answer]));

function record(answer) {
  const judgement = {
    id: [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    annotator: design.owner,
    item: item().number,
    replaces: standing().filter((earlier) => earlier.item === item().number).map(({id}) => id),
    answer,
    milliseconds: Math.min(Math.round(performance.now() - shownAt), IDLE_LIMIT),
    time: Math.floor(Date.now() / 1000),
  };
  judgements.set(judgement.id, judgement);
  withStorage(() => localStorage.setItem(prefix + judgement.id, JSON.stringify(judgement)));
}

function results() {
  recall();
  return JSON.stringify({study: design.id, judgements: [...judgements.values()]});
}

// The item that shows, and what is picked in it.
let index = 0, shownAt = 0, draft = blank(), anchor = NONE, cursor = NONE, isReviewing = false;
const item = () => items[index];
const places = () => graphs[item().graph].places;
const pickedPlace = () => places()[$("place").selectedIndex - 1] ?? {node: NONE, edge: NONE};
const pickedWords = () => anchor === NONE ? {begin: 0, end: 0} : {begin: Math.min(anchor, cursor), end: Math.max(anchor, cursor) + 1};

function placeOf(mark) {
  const words = item().sentences[0].words.slice(mark.words.begin, mark.words.end).join("").trim();
  const place = places().find(({node, edge}) => node === mark.node && edge === mark.edge)?.text;
  return [place, words && `“${words}”`].filter(Boolean).join(" · ") || "the whole sentence";
}

function describe(answer) {
  const marks = answer.marks.map((mark) => `${design.labels[mark.label]}, ${mark.major ? "major" : "minor"}: ${placeOf(mark)}`);
  return {
    preference: ["sentence 1", "sentence 2", "a tie"][answer.preferred],
    rating: `meaning ${answer.meaning}, fluency ${answer.fluency}`,
    marking: marks.join("; ") || "no error",
  }[design.protocol];
}

function showGraph() {
  const {svg, boxes} = graphs[item().graph];
  if (!svg) return $("graph").replaceChildren(make("pre", {}, item().graph));
  $("graph").innerHTML = svg;
  if (design.protocol !== "marking") return;
  boxes.forEach((box, node) => {
    const rect = $("graph").firstChild.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "rect"));
    Object.entries({...box, rx: 14, class: "node"}).forEach(([name, value]) => rect.setAttribute(name, value));
    rect.onclick = () => {
      $("place").selectedIndex = pickedPlace().node === node ? 0 : 1 + places().findIndex((it) => it.node === node && it.edge === NONE);
      showPicked();
    };
  });
}

function showPicked() {
  const covers = ({begin, end}, word) => begin <= word && word < end;
  document.querySelectorAll(".sentence span").forEach((span, word) => {
    span.classList.toggle("picked", covers(pickedWords(), word));
    span.classList.toggle("marked", draft.marks.some((mark) => covers(mark.words, word)));
  });
  document.querySelectorAll("rect.node").forEach((rect, node) => {
    rect.classList.toggle("picked", pickedPlace().node === node);
    rect.classList.toggle("marked", draft.marks.some((mark) => mark.node === node));
  });
}

function showMarks() {
  $("marks").replaceChildren(...draft.marks.map((mark, place) => {
    const label = make("select", {ariaLabel: "Label", onchange: () => mark.label = label.selectedIndex},
      ...design.labels.map((name, i) => new Option(name, i, false, i === mark.label)));
    return make("li", {}, label, make("span", {}, placeOf(mark), mark.suggested ? " (suggested)" : ""),
      make("label", {}, make("input", {type: "checkbox", checked: mark.major, onchange: () => mark.major = !mark.major}), " major"),
      make("input", {type: "text", value: mark.comment, placeholder: "Comment", ariaLabel: "Comment on the mark",
        oninput: ({target}) => mark.comment = target.value}),
      make("button", {onclick: () => { draft.marks.splice(place, 1); showMarks(); }}, "Remove"));
  }));
  if (design.protocol === "marking" && !isReviewing) $("submit").textContent = draft.marks.length ? "Next (Enter)" : "No Errors (Enter)";
  showPicked();
}

function showProgress() {
  const count = answers().size;
  Object.assign($("progress"), {value: count, max: items.length});
  $("position").textContent = `${item().practice ? "Practice: " : ""}${index + 1} of ${items.length}`;
  $("undo").disabled = !undoable.length;
  if (count === items.length && !isReviewing)
    $("feedback").textContent = "All items are answered. Use Save Results, and send that file to the organiser.";
}

function show(wanted) {
  index = Math.max(0, Math.min(wanted, items.length - 1));
  draft = structuredClone(answers().get(item().number) ?? {...blank(), marks: item().sentences[0].flags});
  anchor = cursor = NONE;
  isReviewing = false;
  showGraph();
  $("sentences").replaceChildren(...item().sentences.map(({words}, place) => make("p", {className: "sentence"},
    design.protocol === "preference" ? make("b", {}, place + 1) : "", ...words.map((word) => make("span", {}, word)))));
  if (design.protocol === "marking") {
    document.querySelectorAll(".sentence span").forEach((span, word) => {
      span.onmousedown = (event) => { event.preventDefault(); document.activeElement.blur(); anchor = cursor = word; showPicked(); };
      span.onmouseenter = (event) => { if (event.buttons && anchor !== NONE) { cursor = word; showPicked(); } };
    });
  }
  $("place").replaceChildren(new Option("No node or edge"), ...places().map(({text}) => new Option(text)));
  [...$("preference").children].forEach((button, i) => button.ariaPressed = draft.given && draft.preferred === i);
  for (const name of ["meaning", "fluency"]) {
    $(name).value = draft.given ? draft[name] : "";
    $(name).previousElementSibling.value = draft.given ? draft[name] : 50;
  }
  $("comment").value = draft.comment;
  $("feedback").textContent = "";
  Object.assign($("submit"), {textContent: "Next (Enter)", hidden: design.protocol === "preference" && !draft.given});
  showMarks();
  showProgress();
  document.activeElement.blur();
  if (design.protocol === "rating") $("meaning").select();
  shownAt = performance.now();
}

function goOn() {
  const done = answers();
  const open = [...items.keys()].filter((i) => !done.has(items[i].number));
  show(open.find((i) => i > index) ?? open[0] ?? index + 1);
}

function submit() {
  if (isReviewing) return goOn();
  if (design.protocol === "preference" && !draft.given) return;
  if (design.protocol === "rating") {
    const missing = [$("meaning"), $("fluency")].find((field) => field.value === "" || !field.checkValidity());
    if (missing) return missing.select();
    Object.assign(draft, {meaning: $("meaning").valueAsNumber, fluency: $("fluency").valueAsNumber});
  }
  undoable.push([index, answers().get(item().number) ?? blank()]);
  record(structuredClone({...draft, given: true, comment: $("comment").value}));
  if (!item().practice) return goOn();
  isReviewing = true;
  $("feedback").textContent = `Expected: ${describe(item().expected)}\n${item().expected.comment}`.trim();
  Object.assign($("submit"), {textContent: "Go On (Enter)", hidden: false});
  showProgress();
}

function undo() {
  if (!undoable.length) return;
  const [place, earlier] = undoable.pop();
  show(place);
  record(earlier);
  show(place);
}

function prefer(preferred) {
  if (isReviewing) return;
  Object.assign(draft, {given: true, preferred});
  submit();
}

function addMark(label) {
  const {node, edge} = pickedPlace();
  draft.marks.push({label, major: true, words: pickedWords(), node, edge, comment: "", suggested: false});
  anchor = cursor = NONE;
  $("place").selectedIndex = 0;
  document.activeElement.blur();
  showMarks();
}

function onMarkingKey({key, shiftKey, target}) {
  const last = draft.marks.at(-1);
  const step = {ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1}[key];
  const count = item().sentences[0].words.length;
  if (/^[1-9]$/.test(key) && key <= design.labels.length) addMark(key - 1);
  else if (step && target.tagName === "SELECT") return false;
  else if (key === "ArrowUp" || key === "ArrowDown") $("place").selectedIndex = Math.max(0, Math.min($("place").selectedIndex + step, places().length));
  else if (step && count) {
    cursor = Math.max(0, Math.min(cursor + step, count - 1));
    anchor = shiftKey && anchor !== NONE ? anchor : cursor;
  } else if (key === "Escape") { anchor = cursor = NONE; $("place").selectedIndex = 0; }
  else if (key.toLowerCase() === "m" && last) last.major = !last.major;
  else if (key === "Delete") draft.marks.pop();
  else return false;
  showMarks();
  return true;
}

document.onkeydown = (event) => {
  const isTyping = event.target.type === "text";
  if (event.repeat && !event.key.startsWith("Arrow") && !isTyping) return;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (event.key !== "z" || isTyping) return;
    undo();
  } else if (event.key === "Enter" && event.target.tagName !== "BUTTON") {
    if (isTyping) event.target.blur();
    else submit();
  } else if (event.key === "PageUp" || event.key === "PageDown") show(index + (event.key === "PageUp" ? -1 : 1));
  else if (isTyping) return;
  else if (design.protocol === "preference" && /^[012]$/.test(event.key)) prefer(event.key === "0" ? TIE : event.key - 1);
  else if (design.protocol !== "marking" || !onMarkingKey(event)) return;
  event.preventDefault();
};

document.title = $("title").textContent = `${design.title} · ${design.owner}`;
$("instructions").textContent = design.instructions;
$("question").textContent = {
  preference: "Which sentence says better what the graph says?",
  rating: "Rate the sentence from 0 to 100.",
  marking: "Mark each error, on the words, on the graph, or both.",
}[design.protocol];
$(design.protocol).hidden = false;
$("preference").append(...["1  The First", "2  The Second", "0  A Tie"].map((name, i) => make("button", {onclick: () => prefer(i)}, name)));
$("labels").append(...design.labels.map((name, i) => make("button", {onclick: () => addMark(i)}, `${i + 1}  ${name}`)));
for (const field of [$("meaning"), $("fluency")]) {
  const slider = field.previousElementSibling;
  slider.oninput = () => field.value = slider.value;
  field.oninput = () => slider.value = field.value;
}
$("place").onchange = showPicked;
$("previous").onclick = () => show(index - 1);
$("next").onclick = () => show(index + 1);
$("undo").onclick = undo;
$("submit").onclick = submit;
$("save").onclick = () => {
  make("a", {href: URL.createObjectURL(new Blob([results()])), download: `${design.owner}-results.json`}).click();
};
window.onbeforeunload = (event) => { if (isUnsaved) event.preventDefault(); };
recall();
index = NONE;
goOn();
