export const BINARY_NAME = process.platform === "win32" ? "pocketbase.exe" : "pocketbase";
