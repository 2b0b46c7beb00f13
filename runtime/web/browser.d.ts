// What the page adds to the browser.
interface Window {
  jumpwire: ReturnType<typeof start>;
}
