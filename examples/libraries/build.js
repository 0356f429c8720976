// Bundles each library's source in src/, and writes a page for it in dist/.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const sources = readdirSync("src").filter((file) => /\.jsx?$/.test(file) && file !== "data.js");
await build({
  entryPoints: sources.map((file) => `src/${file}`),
  outdir: "dist",
  bundle: true,
  minify: true,
  jsx: "automatic",
  logLevel: "error",
  define: {
    __VUE_OPTIONS_API__: "true",
    __VUE_PROD_DEVTOOLS__: "false",
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
  },
});
for (const name of sources.map((file) => file.split(".")[0])) {
  const style = existsSync(`dist/${name}.css`) ? `<link rel="stylesheet" href="${name}.css">` : "";
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${name}</title>${style}<div id="app"></div><script src="${name}.js"></script>`;
  writeFileSync(`dist/${name}.html`, page);
}
