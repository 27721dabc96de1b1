import { poolTables } from "./pool-tables";
import { standingsElement } from "./standings-element";

const TAG = "quiniela-standings";

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement)) {
  throw new Error('Load widget.js without type="module": it finds the pool by its own address.');
}

// A copy on a static host is told where its pool is.
const poolUrl = new URL(script.dataset.pool ?? ".", script.src);

// Each snippet pasted on a page brings its own script tag.
if (!customElements.get(TAG)) {
  customElements.define(TAG, standingsElement(poolTables(poolUrl), BUNDLED_CSS));
}
