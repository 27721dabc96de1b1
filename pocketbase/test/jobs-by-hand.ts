/** Stops the server's timer, so that no job starts in the middle of a test, and adds a route that runs one. */
export const JOBS_BY_HAND = {
  "server/hooks/jobs.pb.js": `routerAdd("POST", "/test/jobs/{id}", (event) => {
  event.app.cron().jobs().find((job) => job.id() === event.request.pathValue("id")).run();
  event.noContent(204);
});
$app.onServe().bindFunc((event) => {
  event.next();
  event.app.cron().stop();
});`,
};

/** Resolves once the job is done. */
export function runJob(rig, id) {
  return rig.admin.send(`/test/jobs/${id}`, { method: "POST", requestKey: null });
}
