/* oxlint-disable react/no-danger -- all that is inserted is the bundled CSS and the output of `renderTable` */
import type { EmbedRenderer } from "@quiniela/site";
import { Spoken } from "@quiniela/ui";
import { renderToStaticMarkup } from "react-dom/server";
import { tableTexts } from "../table/table-texts";
import { BrandBand } from "./brand-band";
import { PublicTable, WidgetFrame, WidgetView } from "./widget-view";

const ROW_END = "</tr>";

const embed: EmbedRenderer = {
  renderTable: (table, language) =>
    renderToStaticMarkup(
      <>
        <BrandBand brand={table.brand} />
        <PublicTable table={table} language={language} />
      </>,
    ),

  renderPage(options, content) {
    const pool = "table" in content && content.pool;
    const title = [tableTexts[options.language]["standings.title"], pool].filter(Boolean).join(" · ");
    const page = (
      <html
        lang={options.language}
        style={{ colorScheme: options.theme === "auto" ? "light dark" : options.theme }}
      >
        <head>
          <meta charSet="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{title}</title>
          <style dangerouslySetInnerHTML={{ __html: BUNDLED_CSS }} />
        </head>
        <body style={{ maxWidth: "42rem", margin: "0 auto" }}>
          <main>
            <Spoken as="h1">{title}</Spoken>
            {"table" in content ? (
              <WidgetFrame
                options={options}
                dangerouslySetInnerHTML={{ __html: firstRows(content.table, options.top) }}
              />
            ) : (
              <WidgetView options={options} state={content} />
            )}
          </main>
        </body>
      </html>
    );
    return `<!doctype html>${renderToStaticMarkup(page)}`;
  },
};

export default embed;

/** Cuts a drawn table short. Names in it are escaped, so a row's end tag is never anything else. */
function firstRows(table: string, count: number | undefined): string {
  if (count === undefined) return table;
  const headAndRows = table.split(ROW_END);
  const closingTags = headAndRows.splice(-1);
  return [...headAndRows.slice(0, count + 1), ...closingTags].join(ROW_END);
}
