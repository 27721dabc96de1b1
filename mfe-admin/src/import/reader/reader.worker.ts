import { createReader, type Request } from "./create-reader";

const serve = createReader((reply) => postMessage(reply));

addEventListener("message", ({ data }: MessageEvent<Request>) => serve(data));
