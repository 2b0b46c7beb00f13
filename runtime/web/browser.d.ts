// What the page adds to the browser.
interface Window {
  jumpwire: ReturnType<typeof start>;
}

// What only some browsers have.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
