import { poolTables } from "./pool-tables";
import { standingsElement } from "./standings-element";

const TAG = "quiniela-standings";

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement)) {
  throw new Error('Load widget.js without type="module": it finds the pool by its own address.');
}

// Each snippet pasted on a page brings its own script tag.
if (!customElements.get(TAG)) {
  customElements.define(TAG, standingsElement(poolTables(new URL(".", script.src)), BUNDLED_CSS));
}
