import { remoteConfig } from "@quiniela/build-config";

export default remoteConfig(import.meta.url, "jornadas");
