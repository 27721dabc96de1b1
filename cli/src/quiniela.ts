import { oldNodeAdvice } from "./old-node-advice.js";

const advice = oldNodeAdvice(process.versions.node);
if (advice) {
  console.error(advice);
  process.exitCode = 1;
} else {
  // A file of its own, because an old Node would fail to load it before it could be told what to do.
  void import(/* webpackChunkName: "program" */ "./program").then(({ runProgram }) => runProgram());
}
