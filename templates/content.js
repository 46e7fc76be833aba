// A field of a question as nodes, for the playtest page and the audit's.

/**
 * A run is its text, and then the elements that style it; or, for a formula or a picture, its place
 * in `inserts`. Those are markup that Cardsmith drew. A user's text only ever becomes a text node.
 */
function nodesOf(runs, inserts) {
  return runs.map(([text, ...tags]) => {
    if (typeof tags[0] === "number") {
      return Object.assign(document.createElement("template"), { innerHTML: inserts[tags[0]] }).content;
    }
    return tags.reduce((inner, tag) => {
      const outer = document.createElement(tag);
      outer.append(inner);
      return outer;
    }, text);
  });
}
