// The list of controls, as they are bound now and as this keyboard prints them.

/** @param {Core} core */
function listControls(core) {
  const rows = [];
  for (let player = 0; player < core.playerCount; player++)
    for (const [action, { title }] of core.actions.entries()) {
      const keys = core.keysOf(player, action);
      if (!keys.length) continue;
      const [term, meaning] = ["dt", "dd"].map((tag) => document.createElement(tag));
      const whose = translate(", player {number}").replace("{number}", `${player + 1}`);
      term.textContent = title + (core.playerCount > 1 ? whose : "");
      meaning.textContent = keys.join(` ${translate("or")} `);
      rows.push(term, meaning);
    }
  element("bindings").replaceChildren(...rows);
}

/**
 * The first five are every game's, and the rest have the names that the maker gave them.
 * @param {string} name
 * @param {number} action
 */
function actionTitle(name, action) {
  const directions = [translate("Left"), translate("Right"), translate("Up"), translate("Down")];
  const builtIn = [...directions, translate("Jump")];
  return builtIn[action] ?? name.replace(/^./u, (letter) => letter.toUpperCase());
}
