// Pointing at a word, node or flag lights everything in its entry that shares a node with it.
const nodesOf = (element) => element.dataset.nodes.split(" ").filter((node) => node !== "" && node !== "-1");

document.addEventListener("mouseover", (event) => {
  for (const element of document.querySelectorAll(".lit")) element.classList.remove("lit");
  const pointed = event.target.closest("[data-nodes]");
  if (!pointed) return;
  const nodes = nodesOf(pointed);
  for (const element of pointed.closest("article").querySelectorAll("[data-nodes]")) {
    if (element === pointed || nodesOf(element).some((node) => nodes.includes(node))) element.classList.add("lit");
  }
});
