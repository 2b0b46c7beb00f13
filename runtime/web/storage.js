// Saved games in the browser's storage, in base64. storage.c is the other side of these calls.

/** A browser may refuse even a look at its storage, and refuses an item that does not fit. */
class SavedGames {
  /** @param {Streams} streams */
  constructor(streams) {
    this.streams = streams;
  }

  imports() {
    return { storage: { read: this.read.bind(this), write: this.write.bind(this) } };
  }

  /** @param {number} address */
  bytesFrom(address) {
    return new Uint8Array(this.streams.memory.buffer, address >>> 0);
  }

  /** @param {number} key */
  itemName(key) {
    const bytes = this.bytesFrom(key);
    return `jumpwire.${String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)))}`;
  }

  /**
   * @param {number} key
   * @param {number} address
   * @param {number} room
   */
  read(key, address, room) {
    try {
      const letters = atob(localStorage.getItem(this.itemName(key)) ?? "");
      if (letters.length <= room)
        this.bytesFrom(address).set(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
      return letters.length;
    } catch {
      return 0;
    }
  }

  /**
   * @param {number} key
   * @param {number} address
   * @param {number} size
   */
  write(key, address, size) {
    const bytes = this.bytesFrom(address).subarray(0, size);
    const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    try {
      if (size) localStorage.setItem(this.itemName(key), btoa(letters));
      else localStorage.removeItem(this.itemName(key));
      return true;
    } catch {
      return false;
    }
  }
}
