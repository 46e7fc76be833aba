// Files that are dropped on the page, or chosen.

/** Calls `take` with [path, File] pairs when files or folders are dropped on the element. */
export function onDrop(element, take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element.classList.add("over");
  });
  element.addEventListener("dragleave", (event) => element.contains(event.relatedTarget) || element.classList.remove("over"));
  element.addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element.classList.remove("over");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    take((await Promise.all(items.map((item) => filesIn(item.webkitGetAsEntry(), item.getAsFile())))).flat());
  });
}

async function filesIn(entry, file) {
  if (!entry) return [[file.name, file]];
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [[entry.fullPath, file ?? (await new Promise((...settle) => entry.file(...settle)))]];
  const [reader, inside] = [entry.createReader(), []];
  for (let some; (some = await new Promise((...settle) => reader.readEntries(...settle))).length; ) inside.push(...some);
  return (await Promise.all(inside.map((each) => filesIn(each)))).flat();
}

/** An input that gives `take` the same pairs. */
export function fileInput(attributes, take) {
  const input = document.importNode(document.getElementById("file-input").content.firstChild);
  for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value === true ? "" : value);
  input.addEventListener("change", () => {
    const chosen = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
    input.value = "";
    if (chosen.length) take(chosen);
  });
  return input;
}
