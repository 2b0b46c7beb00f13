// The maker's translations of what the page says. runtime/shell/language.h describes the table.

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

function languageTable() {
  return bytesOf(element("language").textContent ?? "");
}

/** @param {string} english */
function translate(english) {
  const texts = new TextDecoder().decode(languageTable()).split("\0");
  const place = texts.findIndex((text, index) => index % 2 === 0 && text === english);
  return place < 0 ? english : texts[place + 1];
}
