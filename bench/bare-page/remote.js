import { createElement } from "react";

export default function Remote() {
  return createElement("input", { "aria-label": "Goals", "data-goals": true });
}
