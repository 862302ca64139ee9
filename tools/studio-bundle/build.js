// Bundles the studio's third-party code, icons and typeface, with their licences.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const PAGE = "../../src/panosmith/studio/page";
const PACKAGES = [
  "@photo-sphere-viewer/core",
  "three",
  "lucide-static",
  "@fontsource-variable/inter",
];
const read = (path) => readFileSync(path, "utf8");

function licence(name) {
  const { version } = JSON.parse(read(`node_modules/${name}/package.json`));
  return `${name} ${version}\n\n${read(`node_modules/${name}/LICENSE`).trim()}\n`;
}

function symbol(name) {
  const shapes = read(`node_modules/lucide-static/icons/${name}.svg`).match(
    /<svg[^>]*>(.*)<\/svg>/s,
  )[1];
  return `<symbol id="${name}" viewBox="0 0 24 24">${shapes.replace(/\s*\n\s*/g, " ")}</symbol>`;
}

// A classic script that carries its licences, because the exported HTML viewer holds it inline.
buildSync({
  entryPoints: ["entry.js"],
  outfile: `${PAGE}/vendor/sphere-kit.js`,
  globalName: "SphereKit",
  bundle: true,
  minify: true,
  legalComments: "none",
  banner: { js: `/*!\n${PACKAGES.slice(0, 2).map(licence).join("\n")}*/` },
});

const used = [...read(`${PAGE}/index.html`).matchAll(/icons\.svg#([\w-]+)/g)].map(
  (found) => found[1],
);
const symbols = [...new Set(used)].sort().map(symbol).join("\n");
writeFileSync(
  `${PAGE}/vendor/icons.svg`,
  `<svg xmlns="http://www.w3.org/2000/svg">\n${symbols}\n</svg>\n`,
);

copyFileSync(
  "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  `${PAGE}/vendor/inter.woff2`,
);
writeFileSync(`${PAGE}/vendor/LICENSES.txt`, PACKAGES.map(licence).join(`\n${"-".repeat(72)}\n\n`));
