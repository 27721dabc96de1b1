import "@quiniela/ui/global.css";
import "./opening.css";
import { connect } from "@quiniela/client";
import { ignoreSecondTaps } from "@quiniela/ui";
import { createRoot } from "react-dom/client";
import { App } from "./app";
import { createShell } from "./create-shell";
import { installApp } from "./install-app";
import { deviceStorage } from "./session/device-storage";

const root = document.getElementById("root");
const connection = connect(location.origin, { drafts: localStorage, replica: deviceStorage });
if (root) createRoot(root).render(<App shell={createShell(connection)} />);
ignoreSecondTaps();
installApp();
