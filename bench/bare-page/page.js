import { createElement } from "react";
import { createRoot } from "react-dom/client";

const root = createRoot(document.getElementById("root"));
void import("trivial/remote").then(({ default: Remote }) => root.render(createElement(Remote)));
