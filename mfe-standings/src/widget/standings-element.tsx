import { languageOfTag } from "@quiniela/domain";
import { parseWidgetOptions, standingsQueryOf, WIDGET_OPTIONS } from "@quiniela/site";
import { createRoot } from "react-dom/client";
import type { WatchTable } from "./pool-tables";
import { type WidgetState, WidgetView } from "./widget-view";

export function standingsElement(watchTable: WatchTable, css: string): CustomElementConstructor {
  // Unlike a style element, a constructed sheet needs nothing from the site's Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);

  return class extends HTMLElement {
    static readonly observedAttributes = WIDGET_OPTIONS;

    readonly #root;
    #unwatch: (() => void) | undefined;

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      this.#root = createRoot(shadow);
    }

    connectedCallback(): void {
      this.#update();
    }

    disconnectedCallback(): void {
      this.#update();
    }

    attributeChangedCallback(): void {
      this.#update();
    }

    #update(): void {
      const pageLanguage = languageOfTag(this.parentElement?.closest("[lang]")?.getAttribute("lang") ?? "");
      const options = parseWidgetOptions((option) => this.getAttribute(option), pageLanguage);
      const draw = (state: WidgetState) => this.#root.render(<WidgetView options={options} state={state} />);
      const query = String(new URLSearchParams(standingsQueryOf(options)));

      // The new watch begins before the old one ends, so that a change of theme keeps the table and the connection.
      const unwatchLast = this.#unwatch;
      this.#unwatch = this.isConnected && !options.invalid ? watchTable(query, draw) : undefined;
      unwatchLast?.();
      if (options.invalid) draw({ problem: options.invalid });
    }
  };
}
