import { setFlagsFromString } from "node:v8";
import { oldNodeAdvice } from "./old-node-advice.js";

/** V8 would let its heap grow at the first rush, by some 50 MB, and keep them. */
const DOOR_HEAP = "--semi-space-growth-factor=1 --heap-growing-percent=30";

const advice = oldNodeAdvice(process.versions.node);
if (advice) {
  console.error(advice);
  process.exitCode = 1;
} else {
  if (process.argv[2] === "serve") setFlagsFromString(DOOR_HEAP);
  // A file of its own, because an old Node would fail to load it before it could be told what to do.
  void import(/* webpackChunkName: "program" */ "./program").then(({ runProgram }) => runProgram());
}
