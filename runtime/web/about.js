// The list of controls, as they are bound now and as this keyboard prints them.

/** @param {Core} core */
function listControls(core) {
  const rows = [];
  for (let player = 0; player < core.playerCount; player++)
    for (const [action, { name }] of core.actions.entries()) {
      const keys = core.keysOf(player, action);
      if (!keys.length) continue;
      const [term, meaning] = ["dt", "dd"].map((tag) => document.createElement(tag));
      term.textContent = titled(name) + (core.playerCount > 1 ? `, player ${player + 1}` : "");
      meaning.textContent = keys.join(" or ");
      rows.push(term, meaning);
    }
  element("bindings").replaceChildren(...rows);
}

/** @param {string} name */
function titled(name) {
  return name.replace(/^./u, (letter) => letter.toUpperCase());
}
