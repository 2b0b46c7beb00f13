// The list of controls, as they are bound now and as this keyboard prints them.

/** @param {Core} core */
function listControls(core) {
  const rows = [];
  for (let player = 0; player < core.playerCount; player++)
    for (const [action, { title, isOffered }] of core.actions.entries()) {
      const keys = core.keysOf(player, action);
      if (!keys.length || !isOffered) continue;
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
 * @param {number} jumpUse
 */
function actionTitle(name, action, jumpUse) {
  const directions = [translate("Left"), translate("Right"), translate("Up"), translate("Down")];
  const jump = jumpUse === JUMP_CONFIRMS ? translate("Confirm") : translate("Jump");
  return [...directions, jump][action] ?? name.replace(/^./u, (letter) => letter.toUpperCase());
}
