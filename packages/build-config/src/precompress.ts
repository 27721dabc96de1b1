import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { type Compiler, rspack } from "@rspack/core";

const COMPRESSIBLE = /\.(js|css|json|svg|html)$/;

/** Emits a `.br` and a `.gz` beside each text file, so that no request pays for compression. */
export function precompress(compiler: Compiler): void {
  if (compiler.options.mode !== "production") return;
  compiler.hooks.thisCompilation.tap("precompress", (compilation) => {
    // The federation's manifest is among the reports.
    const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT + 1;
    compilation.hooks.processAssets.tapPromise({ name: "precompress", stage }, async () => {
      const emit = (file: string, bytes: Buffer) =>
        compilation.emitAsset(file, new rspack.sources.RawSource(bytes));
      const assets = compilation.getAssets().filter(({ name }) => COMPRESSIBLE.test(name));
      await Promise.all(
        assets.map(async ({ name, source }) => {
          emit(`${name}.br`, await promisify(brotliCompress)(source.buffer()));
          emit(`${name}.gz`, await promisify(gzip)(source.buffer(), { level: 9 }));
        }),
      );
    });
  });
}
